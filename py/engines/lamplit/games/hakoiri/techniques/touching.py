"""Techniques that follow from equal shapes never touching."""

from collections.abc import Iterator

from lamplit.core.grid import bits
from lamplit.core.reasoning import Deduction, Scan
from lamplit.core.sentence import Sentence, marked, these, this
from lamplit.games.hakoiri.model import CIRCLE, EMPTY, SHAPE_NAMES, SQUARE, TRIANGLE
from lamplit.games.hakoiri.position import Position, other_shapes
from lamplit.games.hakoiri.wording import a_shape


def no_touching(position: Position) -> Iterator[Deduction]:
    """Rule a written shape out of the cells around it."""
    board = position.board
    for shape, places in position.places.items():
        name = SHAPE_NAMES[shape]
        for cell in bits(position.written[shape] & position.grid.spread_with_corners(places)):
            board.meter.count(15)
            around = board.touching[cell] & places
            sentence = Sentence(
                f"Equal shapes never touch, so {{shape}} rules out a {name} in {{cells}}.",
                shape=this(name, 1 << cell),
                cells=marked("cell", around),
            )
            yield position.deduce(
                board.writing(shape, 1 << cell), board.layer(shape, around), sentence
            )


def none_touching(shapes: int, cells: int) -> Sentence:
    """Say the same of several shapes at once."""
    return Sentence(
        "Equal shapes never touch, so each of {shapes} rules out its own kind next to it, "
        "in {cells}.",
        shapes=these("shape", shapes),
        cells=marked("cell", cells),
    )


def last_option(position: Position) -> Iterator[Deduction]:
    """Write the only thing that a cell can still be."""
    circles, squares, triangles = (position.places[shape] for shape in (CIRCLE, SQUARE, TRIANGLE))
    with_a_choice = circles & squares | circles & triangles | squares & triangles
    with_one_shape = position.filled & position.open & ~with_a_choice
    with_no_shape = position.unwritten & ~position.open & ~position.filled
    for cell in bits(with_one_shape | with_no_shape):
        yield _write_last_option(position, cell)


def _write_last_option(position: Position, cell: int) -> Deduction:
    here, room = 1 << cell, position.board.room_of[cell]
    left = position.shapes_for(here)
    missing = position.missing(room)
    had = other_shapes(*missing)
    barred = [shape for shape in missing if shape not in left]
    if not barred:
        reason = f"{{cell}} is in a room that already has {a_shape(had)}"
    elif had:
        reason = f"{{cell}} cannot be {a_shape(barred, 'or')}, and its room has {a_shape(had)}"
    else:
        reason = f"{{cell}} cannot be {a_shape(barred, 'or')}"

    premises = culprits = 0
    for shape in other_shapes(*left):
        premises |= position.why_not(shape, here)
        culprits |= position.written[shape] & (
            room if shape in had else position.board.rivals(cell)
        )
    if left:
        premises |= position.why_filled(here)
        template = f"{reason}. The cell must hold a shape, so it is {a_shape(left)}."
    else:
        template = f"{reason}, so the cell is Empty."
    eliminated = position.board.writing(left[0] if left else EMPTY, here)
    return position.deduce(
        premises, eliminated, Sentence(template, cell=marked("cell", here)), culprits
    )


def three_in_a_block(position: Position) -> Iterator[Deduction]:
    """Empty the fourth cell of a 2×2 block: there are not four different shapes."""
    grid = position.grid
    offsets = (0, 1, grid.width, grid.width + 1)
    for fourth in offsets:
        corners = grid.block_corners & position.loose >> fourth
        for offset in offsets:
            if offset != fourth:
                corners &= position.filled >> offset
        for corner in bits(corners):
            cell = 1 << corner + fourth
            filled = grid.blocks(1 << corner) ^ cell
            sentence = Sentence(
                "{filled} touch each other, so they use up all three shapes. "
                "{cell} touches them all, so it is Empty.",
                filled=these("cell", filled),
                cell=marked("cell", cell),
            )
            yield position.deduce(
                position.why_filled(filled), position.board.writing(EMPTY, cell), sentence
            )


def touches_every_place(position: Position) -> Scan:
    """Rule a shape out of the cells that touch all of its places in another room."""
    board = position.board
    for room in position.unfinished_rooms():
        yield None
        for shape, places in position.places.items():
            homes = places & room
            if homes and (cells := board.rivals_of_all(homes) & places & ~room):
                name = SHAPE_NAMES[shape]
                sentence = Sentence(
                    f"Wherever the {name} of {{room}} goes, it touches {{cells}}, "
                    f"so no {name} can go there.",
                    room=this("room", room),
                    cells=marked("cell", cells),
                )
                premises = position.why_not(shape, room ^ homes)
                yield position.deduce(premises, board.layer(shape, cells), sentence)
