"""What Hashi's tools do."""

from lamplit.core.errors import MoveError
from lamplit.core.marks import Edits, Intent, Marks, unknown_tool
from lamplit.games.hashi.model import MAX_BRIDGES, Puzzle


def play(puzzle: Puzzle, marks: Marks, intent: Intent) -> Edits:
    """Cycle the link between two islands: none, single, double, none."""
    if intent.tool != "cycle":
        raise unknown_tool(intent)
    slot = puzzle.slot_between(*intent.cells) if len(intent.cells) == 2 else None
    if slot is None:
        message = "A bridge joins two islands that see each other in a straight line."
        raise MoveError("no-link", message)
    bridges = (marks[slot] + 1) % (MAX_BRIDGES + 1)
    if not marks[slot] and any(marks[other] for other in puzzle.crossings[slot]):
        raise MoveError("crossing", "That bridge would cross another, and bridges never cross.")
    return {slot: bridges}
