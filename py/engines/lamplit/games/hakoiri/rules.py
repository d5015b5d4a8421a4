"""Hakoiri's rules: what each tool does, what breaks a board, and what wins it."""

from collections.abc import Iterator

from lamplit.core.errors import MoveError
from lamplit.core.grid import bits, mask_of
from lamplit.core.marks import (
    BrokenRule,
    Edits,
    Intent,
    Marks,
    like_the_first,
    slots_marked,
    unknown_tool,
)
from lamplit.core.messages import gettext, listed, ngettext
from lamplit.games.hakoiri.model import (
    CIRCLE,
    EMPTY,
    NOTE_BITS,
    SHAPE_IDS,
    SHAPES,
    SOME_SHAPE,
    SQUARE,
    TRIANGLE,
    UNDECIDED,
    Puzzle,
    allows,
    entry,
    forbidden_by,
)
from lamplit.games.hakoiri.wording import SHAPE_NAMES

_ENTRY_TOOLS = {name: shape for shape, name in SHAPE_IDS.items()} | {
    "empty": EMPTY,
    "erase": UNDECIDED,
}
_NOTE_TOOLS = {f"note-{name}": NOTE_BITS[shape] for shape, name in SHAPE_IDS.items()} | {
    "note-shape": SOME_SHAPE
}
_TWINS_TOUCH = {
    CIRCLE: gettext("Two circles touch. Equal shapes never share a side or a corner."),
    SQUARE: gettext("Two squares touch. Equal shapes never share a side or a corner."),
    TRIANGLE: gettext("Two triangles touch. Equal shapes never share a side or a corner."),
}


def play(puzzle: Puzzle, marks: Marks, intent: Intent) -> Edits:
    """Return the marks that a tool leaves in its cells, and any notes that it tidies away."""
    if intent.manner == "stroke":
        return _stroke(puzzle, marks, intent)
    edits = {}
    for cell in intent.cells:
        if puzzle.givens[cell]:
            raise MoveError("given", gettext("That shape is given, so it cannot be changed."))
        edits[cell] = _new_mark(marks[cell], intent)
        if not allows(puzzle, cell, edits[cell]):
            raise MoveError(
                "given", gettext("A question mark stands for a shape, so it cannot be Empty.")
            )
    return _tidied_notes(puzzle, marks, edits) | edits if intent.tidies else edits


def looks_finished(_puzzle: Puzzle, marks: Marks) -> bool:
    """Tell whether every cell is decided."""
    return all(entry(mark) != UNDECIDED for mark in marks)


def _stroke(puzzle: Puzzle, marks: Marks, intent: Intent) -> Edits:
    """Do to each cell of a drag what is done to the first, and pass over those unlike it."""
    cells = [cell for cell in intent.cells if not puzzle.givens[cell]]
    cells = like_the_first(
        cells, lambda cell: entry(marks[cell]), laid=_ENTRY_TOOLS.get(intent.tool)
    )
    if not cells:
        return {}
    first, note = _new_mark(marks[cells[0]], intent), _NOTE_TOOLS.get(intent.tool)
    if note is not None:
        return {cell: marks[cell] & ~note | first & note for cell in cells}
    return {cell: first for cell in cells if allows(puzzle, cell, first)}


def _tidied_notes(puzzle: Puzzle, marks: Marks, edits: Edits) -> Edits:
    tidied: Edits = {}
    for cell, shape in edits.items():
        for other in bits(forbidden_by(puzzle, cell)) if shape in SHAPES else ():
            if marks[other] & NOTE_BITS[shape]:
                tidied[other] = tidied.get(other, marks[other]) & ~NOTE_BITS[shape]
    return tidied


def _new_mark(mark: int, intent: Intent) -> int:
    if intent.tool in _ENTRY_TOOLS:
        is_repeat = intent.manner == "tap" and mark == _ENTRY_TOOLS[intent.tool]
        return UNDECIDED if is_repeat else _ENTRY_TOOLS[intent.tool]
    if intent.tool not in _NOTE_TOOLS:
        raise unknown_tool(intent)
    if entry(mark):
        raise MoveError("decided", gettext("Notes go in undecided cells. Erase this one first."))
    return mark ^ _NOTE_TOOLS[intent.tool]


def broken_rules(puzzle: Puzzle, marks: Marks) -> list[BrokenRule]:
    """Return every rule that is broken already."""
    placed = {shape: slots_marked(marks, shape) for shape in SHAPES}
    empty = slots_marked(marks, EMPTY)
    return [
        *_touching_twins(puzzle, placed),
        *_faulty_rooms(puzzle, placed, empty),
        *_stranded_shapes(puzzle, sum(placed.values()), empty),
    ]


def is_won(puzzle: Puzzle, marks: Marks) -> bool:
    """Tell whether every cell is decided and no rule is broken."""
    return looks_finished(puzzle, marks) and not broken_rules(puzzle, marks)


def _touching_twins(puzzle: Puzzle, placed: dict[int, int]) -> Iterator[BrokenRule]:
    for shape, cells in placed.items():
        touching = mask_of(
            cell
            for cell in bits(cells)
            if (puzzle.grid.spread_with_corners(1 << cell) & cells).bit_count() > 1
        )
        if touching:
            yield BrokenRule("equal-shapes-touch", _TWINS_TOUCH[shape], touching)


def _faulty_rooms(puzzle: Puzzle, placed: dict[int, int], empty: int) -> Iterator[BrokenRule]:
    undecided = ~(sum(placed.values()) | empty)
    for room in puzzle.rooms:
        repeated = [shape for shape in SHAPES if (placed[shape] & room).bit_count() > 1]
        for shape in repeated:
            text = gettext(
                "A room has more than one {shape}. It holds one of each shape.",
                shape=SHAPE_NAMES[shape],
            )
            yield BrokenRule("shape-repeated-in-room", text, placed[shape] & room)
        missing = [SHAPE_NAMES[shape] for shape in SHAPES if not placed[shape] & room]
        # A repeat that crowds another shape out is one mistake, and is reported once.
        if not repeated and len(missing) > (room & undecided).bit_count():
            if len(missing) == len(SHAPES):
                text = gettext(
                    "A room has no space left for its three shapes. It holds one of each shape."
                )
            else:
                # Translators: {shapes} is like "circle", or "circle and square".
                text = ngettext(
                    "A room has no space left for its {shapes}. It holds one of each shape.",
                    "A room has no space left for its {shapes}. It holds one of each shape.",
                    len(missing),
                    shapes=listed(missing),
                )
            yield BrokenRule("room-lacks-shape", text, room & empty)


def _stranded_shapes(puzzle: Puzzle, shapes: int, empty: int) -> Iterator[BrokenRule]:
    if stranded := puzzle.grid.stranded(shapes, within=puzzle.grid.everything & ~empty):
        text = gettext("Some shapes are cut off. All shapes form one group through shared sides.")
        yield BrokenRule("shapes-divided", text, stranded)
