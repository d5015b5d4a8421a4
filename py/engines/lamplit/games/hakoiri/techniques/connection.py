"""Techniques that follow from all shapes forming one group."""

from collections.abc import Iterator

from lamplit.core.grid import bits
from lamplit.core.reasoning import Deduction, Scan
from lamplit.core.sentence import Sentence, marked, these, they_are, this
from lamplit.games.hakoiri.model import EMPTY, SHAPE_NAMES
from lamplit.games.hakoiri.position import Position, other_shapes
from lamplit.games.hakoiri.techniques.regions import (
    Resident,
    narrows,
    resident,
    smallest_first,
    why_fenced,
)


def cut_off(position: Position) -> Scan:
    """Empty a region that cannot be joined to the shapes."""
    for region in smallest_first(position, position.usable):
        yield None
        if not region & position.filled and (
            outsider := resident(position, position.usable ^ region)
        ):
            them = "it" if region.bit_count() == 1 else "them"
            sentence = Sentence(
                "A shape in {cells} could never join the others, since no cell beside "
                f"{them} can hold a shape. So {they_are(region)} Empty.",
                cells=marked("cell", region),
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
                f"{joining.phrase} must join the other shapes, and its only way out is {{cell}}, "
                "so that cell holds a shape.",
                resident=joining.mention,
                cell=marked("cell", exits),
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
    return Resident(premises, "{resident}", this("group", group))


def bottleneck(position: Position) -> Scan:
    """Fill a cell that is the only link between two parts of the board that both have shapes."""
    for index in bits(narrows(position)):
        yield None
        cell = 1 << index
        for side in smallest_first(position, position.usable ^ cell)[:-1]:
            insider = resident(position, side, near=cell)
            outsider = insider and resident(position, position.usable ^ cell ^ side)
            if insider and outsider:
                beyond = outsider.mention
                if beyond.noun == insider.mention.noun:
                    beyond = this(f"other {beyond.noun}", beyond.cells)
                sentence = Sentence(
                    f"All shapes must connect, and every path from {insider.phrase} to "
                    f"{outsider.phrase.format(resident='{beyond}')} runs through {{cell}}. "
                    "So that cell holds a shape.",
                    resident=insider.mention,
                    beyond=beyond,
                    cell=marked("cell", cell),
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
            name = SHAPE_NAMES[shape]
            sentence = Sentence(
                f"To join the others, {insider.phrase} needs a {name} in "
                f"{'one of ' if road.bit_count() > 1 else ''}{{road}}. "
                f"A {name} in {{cell}} would touch it or share its room, so none goes there.",
                resident=insider.mention,
                road=these("gap", road),
                cell=marked("cell", cell),
            )
            premises = insider.premises | outsider.premises | why_fenced(position, side)
            for other in other_shapes(shape):
                premises |= position.why_not(other, road)
            yield position.deduce(premises, position.board.layer(shape, cell), sentence)
            return
