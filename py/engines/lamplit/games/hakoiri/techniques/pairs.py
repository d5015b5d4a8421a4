"""Techniques for two or three filled cells that must all differ, and so use up shapes."""

from collections.abc import Iterator
from functools import partial

from lamplit.core.grid import bits, mask_of
from lamplit.core.messages import Message, gettext, ngettext
from lamplit.core.reasoning import Aside, Deduction, Scan
from lamplit.core.sentence import CELL, Sentence, marked, these, this
from lamplit.games.hakoiri.model import EMPTY, SHAPES
from lamplit.games.hakoiri.position import Position, other_shapes
from lamplit.games.hakoiri.sketches import places_of, supposing
from lamplit.games.hakoiri.wording import OTHER, SECOND_CELL, SHAPE_NAMES, THIRD_CELL, one_of_each

_ONE_OF_EACH = gettext("{trio} all touch or share rooms, so they hold one of each shape.")


def room_pair(position: Position) -> Scan:
    """Keep two shapes from the rest of a room, when two filled cells can take only those."""
    for third, limited in position.limited_to_two():
        for room in position.unfinished_rooms():
            pair = limited & room
            if pair.bit_count() == 2:
                yield None
                one, other = other_shapes(third)
                text = gettext(
                    "{pair} must be their room’s {shape} and {other} in some order, "
                    "so neither shape can go in {cells}.",
                    shape=SHAPE_NAMES[one],
                    other=SHAPE_NAMES[other],
                )
                yield from _pair_takes_both(position, pair, third, room ^ pair, text)


def touching_pair(position: Position) -> Scan:
    """Keep two shapes from around two touching filled cells that can take only those."""
    board = position.board
    for third, limited in position.limited_to_two():
        for cell in bits(limited):
            yield None
            for other in bits(_later(cell, limited & board.touching[cell])):
                yield None
                pair = 1 << cell | 1 << other
                # Translators: {shapes} is like "a circle and a square".
                text = gettext(
                    "{pair} touch, so they are {shapes} in some order. "
                    "Either shape in {cells} would touch its equal or share its room.",
                    shapes=one_of_each(*other_shapes(third)),
                )
                yield from _pair_takes_both(position, pair, third, board.rivals_of_all(pair), text)


def _pair_takes_both(
    position: Position, pair: int, third: int, rivals: int, text: Message
) -> Iterator[Deduction]:
    eliminated = cells = 0
    for shape in other_shapes(third):
        cells |= rivals & position.places[shape]
        eliminated |= position.board.layer(shape, rivals & position.places[shape])
    if cells:
        sentence = Sentence(
            text,
            pair=these(CELL, pair),
            cells=marked(CELL, cells),
        )
        premises = position.why_filled(pair) | position.why_not(third, pair)
        yield position.deduce(premises, eliminated, sentence)


def trio(position: Position) -> Scan:
    """Three filled rivals hold one of each shape, just as a room does."""
    for first in bits(position.filled & position.open):
        yield None
        for members in _trios_from(position, first):
            yield None
            yield from _use_trio(position, members)


def _use_trio(position: Position, members: int) -> Iterator[Deduction]:
    board = position.board
    if crowded := board.rivals_of_all(members) & position.loose:
        sentence = Sentence(
            _ONE_OF_EACH,
            ngettext(
                "That leaves no shape for {cells}, so it is Empty.",
                "That leaves no shape for {cells}, so they are Empty.",
                crowded.bit_count(),
            ),
            trio=these(CELL, members),
            cells=marked(CELL, crowded),
        )
        yield position.deduce(position.why_filled(members), board.writing(EMPTY, crowded), sentence)
    for shape in SHAPES:
        homes = members & position.places[shape]
        if homes.bit_count() != 2:
            continue
        if cells := board.rivals_of_all(homes) & position.places[shape]:
            sentence = Sentence(
                _ONE_OF_EACH,
                gettext("Wherever their {shape} goes, it rules out a {shape} in {cells}."),
                shape=SHAPE_NAMES[shape],
                trio=these(CELL, members),
                cells=marked(CELL, cells),
            )
            premises = position.why_filled(members) | position.why_not(shape, members ^ homes)
            deduction = position.deduce(premises, board.layer(shape, cells), sentence)
            yield deduction._replace(sketch=places_of(position.grid, shape, homes))


def _trios_from(position: Position, first: int) -> Iterator[int]:
    board = position.board
    rivals = _later(first, position.filled & position.open & board.rivals(first))
    for second in bits(rivals):
        for third in bits(_later(second, rivals & board.rivals(second))):
            members = mask_of((first, second, third))
            if members & ~board.room_of[first]:
                yield members


def either_way(position: Position) -> Scan:
    """Whichever of two shapes a hinge cell takes, one of two rivals is left with the third."""
    board = position.board
    limited = dict(position.limited_to_two())
    for shape, hinges in limited.items():
        one, other = other_shapes(shape)
        for hinge in bits(hinges):
            yield None
            for left in bits(limited[one] & board.rivals(hinge)):
                for right in bits(limited[other] & board.rivals(hinge)):
                    yield None
                    wings = 1 << left | 1 << right
                    if cells := board.rivals_of_all(wings) & position.places[shape]:
                        sentence = Sentence(
                            # Translators: {first} and {second} are shapes too.
                            gettext(
                                "If {hinge} is a {first}, {right} is a {shape}. If it is a "
                                "{second}, {left} is. Either way, no {shape} can go in {cells}."
                            ),
                            first=SHAPE_NAMES[one],
                            second=SHAPE_NAMES[other],
                            shape=SHAPE_NAMES[shape],
                            hinge=this(CELL, 1 << hinge),
                            right=this(SECOND_CELL, 1 << right),
                            left=this(THIRD_CELL, 1 << left),
                            cells=marked(CELL, cells),
                        )
                        premises = (
                            position.why_filled(wings | 1 << hinge)
                            | position.why_not(shape, 1 << hinge)
                            | position.why_not(one, 1 << left)
                            | position.why_not(other, 1 << right)
                        )
                        deduction = position.deduce(premises, board.layer(shape, cells), sentence)
                        forced = {one: 1 << right, other: 1 << left}
                        parts = partial(_both_ways, position, shape, 1 << hinge, forced, cells)
                        yield deduction._replace(parts=parts)


def _both_ways(
    position: Position, shape: int, hinge: int, forced: dict[int, int], cells: int
) -> list[Aside]:
    """Show each shape of the hinge with the wing that it forces, and then what they share."""
    grid, wings = position.grid, sum(forced.values())
    parts = [
        Aside(
            Sentence(
                gettext("If {hinge} is a {first}, {wing} cannot be one too, so it is a {shape}."),
                first=SHAPE_NAMES[first],
                shape=SHAPE_NAMES[shape],
                hinge=this(CELL, hinge),
                wing=this(OTHER[CELL], wing),
            ),
            sketch=supposing(grid, {first: hinge, shape: wing}),
        )
        for first, wing in forced.items()
    ]
    ending = Sentence(
        gettext(
            "Either way, one of {wings} is a {shape}. A {shape} in {cells} would touch it or share "
            "its room, so none goes there."
        ),
        shape=SHAPE_NAMES[shape],
        wings=these(CELL, wings),
        cells=marked(CELL, cells),
    )
    return [*parts, Aside(ending, hinge)]


def _later(cell: int, cells: int) -> int:
    """Return the cells that come after this one, so that no set is met twice."""
    return cells >> cell + 1 << cell + 1
