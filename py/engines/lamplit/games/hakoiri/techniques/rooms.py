"""Techniques that look at one room: it holds one of each shape, and nothing else."""

from collections.abc import Iterator

from lamplit.core.messages import gettext, ngettext
from lamplit.core.reasoning import Deduction
from lamplit.core.sentence import CELL, Sentence, marked, these, this
from lamplit.games.hakoiri.model import EMPTY, SHAPES
from lamplit.games.hakoiri.position import Position, other_shapes
from lamplit.games.hakoiri.wording import ROOM, SHAPE_NAMES


def finished_room(position: Position) -> Iterator[Deduction]:
    """Empty the rest of a room that has its three shapes."""
    for room in position.unfinished_rooms():
        if (room & position.shapes).bit_count() == len(SHAPES):
            rest = room & position.unwritten
            sentence = Sentence(
                ngettext(
                    "{room} has all three shapes, so {cells} is Empty.",
                    "{room} has all three shapes, so {cells} are Empty.",
                    rest.bit_count(),
                ),
                room=this(ROOM, room),
                cells=marked(CELL, rest),
            )
            yield position.deduce(
                position.why_written(room), position.board.writing(EMPTY, rest), sentence
            )


def last_place(position: Position) -> Iterator[Deduction]:
    """Write a shape in the only cell of its room that can take it."""
    for room in position.unfinished_rooms():
        for shape, places in position.places.items():
            place = places & room
            if place.bit_count() == 1:
                sentence = Sentence(
                    gettext(
                        "{room} has only one place left for its {shape}, so {cell} is a {shape}."
                    ),
                    shape=SHAPE_NAMES[shape],
                    room=this(ROOM, room),
                    cell=marked(CELL, place),
                )
                premises = position.why_not(shape, room ^ place)
                yield position.deduce(premises, position.board.writing(shape, place), sentence)


def just_enough_cells(position: Position) -> Iterator[Deduction]:
    """Fill a room's open cells when there are only as many as it has shapes missing."""
    for room in position.unfinished_rooms():
        loose = room & position.loose
        if not loose or (room & position.usable).bit_count() != len(SHAPES):
            continue
        needed = (room & position.open).bit_count()
        if needed > 1:
            if needed < len(SHAPES):
                text = ngettext(
                    "{room} needs two more shapes and has only two cells for them, "
                    "so {cells} must hold a shape.",
                    "{room} needs two more shapes and has only two cells for them, "
                    "so {cells} must hold shapes.",
                    loose.bit_count(),
                )
            else:
                text = ngettext(
                    "{room} needs three shapes and has only three cells for them, "
                    "so {cells} must hold a shape.",
                    "{room} needs three shapes and has only three cells for them, "
                    "so {cells} must hold shapes.",
                    loose.bit_count(),
                )
            sentence = Sentence(text, room=this(ROOM, room), cells=marked(CELL, loose))
            premises = position.why_unusable(room & ~position.usable)
            yield position.deduce(premises, position.board.layer(EMPTY, loose), sentence)


def all_spoken_for(position: Position) -> Iterator[Deduction]:
    """Empty the rest of a room once three of its cells are known to hold shapes."""
    for room in position.unfinished_rooms():
        filled, rest = room & position.filled, room & position.loose
        if rest and filled.bit_count() == len(SHAPES):
            sentence = Sentence(
                ngettext(
                    "{filled} must hold their room’s three shapes, so {cells} is Empty.",
                    "{filled} must hold their room’s three shapes, so {cells} are Empty.",
                    rest.bit_count(),
                ),
                filled=these(CELL, filled),
                cells=marked(CELL, rest),
            )
            yield position.deduce(
                position.why_filled(filled), position.board.writing(EMPTY, rest), sentence
            )


def two_homes(position: Position) -> Iterator[Deduction]:
    """Reserve two cells for the two shapes that fit nowhere else in their room."""
    board = position.board
    for room in position.unfinished_rooms():
        for third in SHAPES:
            one, other = other_shapes(third)
            homes = position.places[one] & room
            if homes.bit_count() != 2 or homes != position.places[other] & room:
                continue
            eliminated = board.layer(third, homes & position.places[third])
            eliminated |= board.layer(EMPTY, homes & position.loose)
            if eliminated:
                sentence = Sentence(
                    gettext(
                        "The {shape} and the {other} of {room} fit only in {cells}, "
                        "so those cells hold them, in some order."
                    ),
                    shape=SHAPE_NAMES[one],
                    other=SHAPE_NAMES[other],
                    room=this(ROOM, room),
                    cells=marked(CELL, homes),
                )
                rest = room ^ homes
                premises = position.why_not(one, rest) | position.why_not(other, rest)
                yield position.deduce(premises, eliminated, sentence)
