"""Techniques that follow from all shapes forming one group."""

from collections.abc import Iterator

from lamplit.core.grid import bits
from lamplit.core.messages import gettext, ngettext
from lamplit.core.reasoning import Deduction, Scan
from lamplit.core.sentence import CELL, Sentence, marked, these, this
from lamplit.games.hakoiri.model import EMPTY
from lamplit.games.hakoiri.position import Position, other_shapes
from lamplit.games.hakoiri.sketches import places_of
from lamplit.games.hakoiri.techniques.regions import (
    Resident,
    narrows,
    resident,
    smallest_first,
    why_fenced,
)
from lamplit.games.hakoiri.wording import GAP, GROUP, OTHER, SHAPE_NAMES


def cut_off(position: Position) -> Scan:
    """Empty a region that cannot be joined to the shapes."""
    for region in smallest_first(position, position.usable):
        yield None
        if not region & position.filled and (
            outsider := resident(position, position.usable ^ region)
        ):
            sentence = Sentence(
                ngettext(
                    "A shape in {cells} could never join the others, "
                    "since no cell beside it can hold a shape. So it is Empty.",
                    "A shape in {cells} could never join the others, "
                    "since no cell beside them can hold a shape. So they are Empty.",
                    region.bit_count(),
                ),
                cells=marked(CELL, region),
            )
            premises = why_fenced(position, region) | outsider.premises
            yield position.deduce(premises, position.board.writing(EMPTY, region), sentence)


def only_way_out(position: Position) -> Scan:
    """Fill the one cell by which a group can still grow."""
    for group in position.grid.groups(position.filled):
        yield None
        exits = position.grid.spread(group) & position.loose
        if exits.bit_count() == 1 and (joining := _must_leave(position, group, exits)):
            sentence = Sentence(
                # Translators: {resident} is like "this group" or "the shape in this cell".
                gettext(
                    "{resident} must join the other shapes, and its only way out is {cell}, "
                    "so that cell holds a shape."
                ),
                resident=joining.phrase,
                cell=marked(CELL, exits),
            )
            yield position.deduce(joining.premises, position.board.layer(EMPTY, exits), sentence)


def _must_leave(position: Position, group: int, exits: int) -> Resident | None:
    """Describe a group, and why it needs an exit, if there is a shape elsewhere to join."""
    outsider = resident(position, position.usable & ~group)
    insider = resident(position, group, near=exits)
    if outsider is None or insider is None:
        return None
    premises = insider.premises | outsider.premises | why_fenced(position, group)
    if group.bit_count() == 1:
        return insider._replace(premises=premises)
    return Resident(premises, this(GROUP, group))


def bottleneck(position: Position) -> Scan:
    """Fill a cell that is the only link between two parts of the board that both have shapes."""
    for index in bits(narrows(position)):
        yield None
        cell = 1 << index
        for side in smallest_first(position, position.usable ^ cell)[:-1]:
            insider = resident(position, side, near=cell)
            outsider = insider and resident(position, position.usable ^ cell ^ side)
            if insider and outsider:
                noun = outsider.mention.noun
                if noun == insider.mention.noun:
                    outsider = outsider._replace(mention=this(OTHER[noun], outsider.mention.cells))
                sentence = Sentence(
                    gettext(
                        "All shapes must connect, and every path from {resident} to {beyond} runs "
                        "through {cell}. So that cell holds a shape."
                    ),
                    resident=insider.phrase,
                    beyond=outsider.phrase,
                    cell=marked(CELL, cell),
                )
                premises = insider.premises | outsider.premises | why_fenced(position, side)
                yield position.deduce(premises, position.board.layer(EMPTY, cell), sentence, side)
                break


def roadblock(position: Position) -> Scan:
    """Rule out a shape that would leave its rivals nothing to hold, and so cut the group."""
    board = position.board
    for shape, places in position.places.items():
        one, other = other_shapes(shape)
        reliant = places & position.loose & ~position.places[one] & ~position.places[other]
        for cell in bits(places if reliant else 0):
            yield None
            if emptied := board.rivals(cell) & reliant:
                yield from _blocks_road(position, shape, 1 << cell, emptied)


def _blocks_road(position: Position, shape: int, cell: int, emptied: int) -> Iterator[Deduction]:
    left = position.usable ^ emptied
    for side in smallest_first(position, left)[:-1]:
        insider = resident(position, side, near=emptied)
        outsider = insider and resident(position, left ^ side)
        if insider and outsider:
            road = emptied & position.grid.spread(side)
            sentence = Sentence(
                ngettext(
                    "{resident} can join the others only through {road}, where only a {shape} "
                    "fits. A {shape} in {cell} would touch that one or share its room, so none "
                    "goes there.",
                    "{resident} can join the others only through one of {road}, where only a "
                    "{shape} fits. A {shape} in {cell} would touch that one or share its room, so "
                    "none goes there.",
                    road.bit_count(),
                ),
                shape=SHAPE_NAMES[shape],
                resident=insider.phrase,
                road=these(GAP, road),
                cell=marked(CELL, cell),
            )
            premises = insider.premises | outsider.premises | why_fenced(position, side)
            for other in other_shapes(shape):
                premises |= position.why_not(other, road)
            deduction = position.deduce(premises, position.board.layer(shape, cell), sentence, side)
            yield deduction._replace(sketch=places_of(position.grid, shape, road, is_only_one=True))
            return
