"""Techniques that look at one room: it holds one of each shape, and nothing else."""

from collections.abc import Iterator

from lamplit.core.reasoning import Deduction
from lamplit.core.sentence import Sentence, in_words, marked, these, this
from lamplit.games.hakoiri.model import EMPTY, SHAPE_NAMES, SHAPES
from lamplit.games.hakoiri.position import Position, other_shapes
from lamplit.games.hakoiri.wording import are_empty, hold_shapes


def finished_room(position: Position) -> Iterator[Deduction]:
    """Empty the rest of a room that has its three shapes."""
    for room in position.unfinished_rooms():
        if (room & position.shapes).bit_count() == len(SHAPES):
            rest = room & position.unwritten
            sentence = Sentence(
                f"{{room}} has all three shapes, so {are_empty(rest)}.",
                room=this("room", room),
                cells=marked("cell", rest),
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
                name = SHAPE_NAMES[shape]
                sentence = Sentence(
                    f"{{room}} has only one place left for its {name}, so {{cell}} is a {name}.",
                    room=this("room", room),
                    cell=marked("cell", place),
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
            count = in_words(needed)
            sentence = Sentence(
                f"{{room}} needs {count} {'more ' if needed < len(SHAPES) else ''}shapes and has "
                f"only {count} cells for them, so {hold_shapes(loose)}.",
                room=this("room", room),
                cells=marked("cell", loose),
            )
            premises = position.why_unusable(room & ~position.usable)
            yield position.deduce(premises, position.board.layer(EMPTY, loose), sentence)


def all_spoken_for(position: Position) -> Iterator[Deduction]:
    """Empty the rest of a room once three of its cells are known to hold shapes."""
    for room in position.unfinished_rooms():
        filled, rest = room & position.filled, room & position.loose
        if rest and filled.bit_count() == len(SHAPES):
            sentence = Sentence(
                f"{{filled}} must hold their room’s three shapes, so {are_empty(rest)}.",
                filled=these("cell", filled),
                cells=marked("cell", rest),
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
                    f"The {SHAPE_NAMES[one]} and the {SHAPE_NAMES[other]} of {{room}} fit only in "
                    "{cells}, so those cells hold them, in some order.",
                    room=this("room", room),
                    cells=marked("cell", homes),
                )
                rest = room ^ homes
                premises = position.why_not(one, rest) | position.why_not(other, rest)
                yield position.deduce(premises, eliminated, sentence)
