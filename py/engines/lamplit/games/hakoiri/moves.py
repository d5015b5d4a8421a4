"""What Hakoiri's tools do."""

from lamplit.core.errors import MoveError
from lamplit.core.marks import Edits, Intent, Marks, unknown_tool
from lamplit.games.hakoiri.model import (
    ALL_NOTES,
    EMPTY,
    NOTE_BITS,
    SHAPE_NAMES,
    UNDECIDED,
    Puzzle,
    allows,
)

_ENTRY_TOOLS = {name: shape for shape, name in SHAPE_NAMES.items()} | {
    "empty": EMPTY,
    "erase": UNDECIDED,
}
_NOTE_TOOLS = {f"note-{name}": NOTE_BITS[shape] for shape, name in SHAPE_NAMES.items()}


def play(puzzle: Puzzle, marks: Marks, intent: Intent) -> Edits:
    """Return the marks that a tool leaves in its cells."""
    edits = {}
    for cell in intent.cells:
        if puzzle.givens[cell]:
            raise MoveError("given", "That shape is given, so it cannot be changed.")
        edits[cell] = _new_mark(marks[cell], intent)
        if not allows(puzzle, cell, edits[cell]):
            raise MoveError("given", "A question mark stands for a shape, so it cannot be Empty.")
    return edits


def _new_mark(mark: int, intent: Intent) -> int:
    if intent.tool in _ENTRY_TOOLS:
        return _ENTRY_TOOLS[intent.tool]
    if intent.tool not in _NOTE_TOOLS:
        raise unknown_tool(intent)
    if mark & ~ALL_NOTES:
        raise MoveError("decided", "Notes go in undecided cells. Erase this one first.")
    return mark ^ _NOTE_TOOLS[intent.tool]
