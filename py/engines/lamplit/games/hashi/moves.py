"""What Hashi's tools do, and what they cost in a scored run."""

from lamplit.core.errors import MoveError
from lamplit.core.marks import Edits, Intent, Marks, unknown_tool
from lamplit.games.hashi.model import MAX_BRIDGES, NO_BRIDGE, Puzzle, bridges_in


def play(puzzle: Puzzle, marks: Marks, intent: Intent) -> Edits:
    """Use a tool on the link between two islands, or on all the links of one."""
    if intent.tool not in ("cycle", "no-bridge", "remove"):
        raise unknown_tool(intent)
    if len(intent.cells) == 1 and intent.tool != "cycle":
        slots = puzzle.slots_at.get(intent.cells[0], [])
        if intent.tool == "remove":
            return dict.fromkeys(slots, 0)
        return {slot: NO_BRIDGE for slot in slots if not marks[slot]}

    slot = puzzle.slot_between(*intent.cells) if len(intent.cells) == 2 else None
    if slot is None:
        message = "A bridge joins two islands that see each other in a straight line."
        raise MoveError("no-link", message)
    if intent.tool == "cycle":
        return {slot: _cycled(puzzle, marks, slot)}
    return {slot: NO_BRIDGE if intent.tool == "no-bridge" and marks[slot] != NO_BRIDGE else 0}


def placements(before: int, after: int) -> int:
    """Count the bridges added. Taking any away is free."""
    return max(0, bridges_in(after) - bridges_in(before))


def par(puzzle: Puzzle) -> int:
    """Count the bridges of the answer: each has two ends."""
    return sum(number or 0 for number in puzzle.numbers.values()) // 2


def _cycled(puzzle: Puzzle, marks: Marks, slot: int) -> int:
    bridges = bridges_in(marks[slot])
    if not bridges and any(bridges_in(marks[other]) for other in puzzle.crossings[slot]):
        raise MoveError("crossing", "That bridge would cross another, and bridges never cross.")
    return (bridges + 1) % (MAX_BRIDGES + 1)
