"""Techniques that follow from equal shapes never touching."""

from collections.abc import Iterator, Sequence

from lamplit.core.grid import bits
from lamplit.core.messages import gettext, ngettext
from lamplit.core.reasoning import Deduction, Scan
from lamplit.core.sentence import CELL, Mention, Sentence, marked, these, this
from lamplit.games.hakoiri.model import CIRCLE, EMPTY, SQUARE, TRIANGLE
from lamplit.games.hakoiri.position import Position, other_shapes
from lamplit.games.hakoiri.sketches import places_of
from lamplit.games.hakoiri.wording import ROOM, SHAPE, SHAPE_NAMES, SHAPE_NOUNS, one_of_each


def no_touching(position: Position) -> Iterator[Deduction]:
    """Rule a written shape out of the cells around it."""
    board = position.board
    for shape, places in position.places.items():
        for cell in bits(position.written[shape] & position.grid.spread_with_corners(places)):
            board.meter.count(15)
            around = board.touching[cell] & places
            sentence = Sentence(
                gettext("Equal shapes never touch, so {written} rules out a {shape} in {cells}."),
                written=this(SHAPE_NOUNS[shape], 1 << cell),
                shape=SHAPE_NAMES[shape],
                cells=marked(CELL, around),
            )
            yield position.deduce(
                board.writing(shape, 1 << cell), board.layer(shape, around), sentence
            )


def none_touching(shapes: int, cells: int) -> Sentence:
    """Say the same of several shapes at once."""
    return Sentence(
        gettext(
            "Equal shapes never touch, so each of {shapes} rules out its own kind next to it, "
            "in {cells}."
        ),
        shapes=these(SHAPE, shapes),
        cells=marked(CELL, cells),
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

    premises = culprits = 0
    for shape in other_shapes(*left):
        premises |= position.why_not(shape, here)
        culprits |= position.written[shape] & (
            room if shape in had else position.board.rivals(cell)
        )
    if left:
        premises |= position.why_filled(here)
    eliminated = position.board.writing(left[0] if left else EMPTY, here)
    sentence = _why_last_option(marked(CELL, here), had, barred, left)
    return position.deduce(premises, eliminated, sentence, culprits | (room if had else 0))


def _why_last_option(
    cell: Mention, had: Sequence[int], barred: Sequence[int], left: Sequence[int]
) -> Sentence:
    """Give the shapes that a cell's room has, those that it cannot be, and any that is left."""
    arguments: dict[str, object] = {"cell": cell}
    if had:
        arguments["had"] = one_of_each(*had)
    if barred:
        arguments["barred"] = one_of_each(*barred, is_choice=True)
    if not left:
        if not barred:
            # Translators: {had} is like "a circle and a square".
            text = gettext("{cell} is in a room that already has {had}, so the cell is Empty.")
        elif had:
            # Translators: {barred} is like "a circle or a square", and {had} like "a triangle".
            text = gettext(
                "{cell} cannot be {barred}, and its room has {had}, so the cell is Empty."
            )
        else:
            text = gettext("{cell} cannot be {barred}, so the cell is Empty.")
        return Sentence(text, **arguments)
    if not barred:
        text = gettext("{cell} is in a room that already has {had}.")
    elif had:
        text = gettext("{cell} cannot be {barred}, and its room has {had}.")
    else:
        text = gettext("{cell} cannot be {barred}.")
    conclusion = gettext("The cell must hold a shape, so it is a {shape}.")
    return Sentence(text, conclusion, shape=SHAPE_NAMES[left[0]], **arguments)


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
                gettext(
                    "{filled} touch each other, so they use up all three shapes. "
                    "{cell} touches them all, so it is Empty."
                ),
                filled=these(CELL, filled),
                cell=marked(CELL, cell),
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
                sentence = Sentence(
                    gettext(
                        "Wherever the {shape} of {room} goes, it touches {cells}, "
                        "so no {shape} can go there."
                    ),
                    shape=SHAPE_NAMES[shape],
                    room=this(ROOM, room),
                    cells=marked(CELL, cells),
                )
                premises = position.why_not(shape, room ^ homes)
                deduction = position.deduce(premises, board.layer(shape, cells), sentence)
                yield deduction._replace(sketch=places_of(position.grid, shape, homes))


def beside_a_room(position: Position) -> Scan:
    """Empty a cell that touches all three shapes of another room, wherever they go."""
    for room in position.unfinished_rooms():
        yield None
        homes = room & position.usable
        if cells := position.board.rivals_of_all(homes) & position.loose & ~room:
            sentence = Sentence(
                ngettext(
                    "{cells} touches every cell where {room} can have a shape, and so touches a "
                    "circle, a square and a triangle. It is Empty.",
                    "{cells} touch every cell where {room} can have a shape, and so each touches a "
                    "circle, a square and a triangle. They are Empty.",
                    cells.bit_count(),
                ),
                room=this(ROOM, room),
                cells=marked(CELL, cells),
            )
            premises = position.why_unusable(room ^ homes)
            yield position.deduce(premises, position.board.writing(EMPTY, cells), sentence)
