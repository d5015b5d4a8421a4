"""What Mochikoro's tools do."""

from lamplit.core.errors import MoveError
from lamplit.core.marks import Edits, Intent, Marks, unknown_tool
from lamplit.games.mochikoro.model import DARK, PALE, UNDECIDED, Puzzle

_TOOLS = {"dark": DARK, "pale": PALE, "clear": UNDECIDED}


def play(puzzle: Puzzle, _marks: Marks, intent: Intent) -> Edits:
    """Colour a stroke's cells, passing over any numbers on the way."""
    if intent.tool not in _TOOLS:
        raise unknown_tool(intent)
    mark = _TOOLS[intent.tool]
    edits = {cell: mark for cell in intent.cells if cell not in puzzle.numbers}
    if not edits and mark != PALE:
        raise MoveError("given", "A numbered cell is always pale.")
    return edits
