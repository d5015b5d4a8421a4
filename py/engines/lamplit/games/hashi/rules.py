"""Hashi's rules: what each tool does, what breaks a board, and what wins it."""

from collections.abc import Iterator

from lamplit.core.errors import MoveError
from lamplit.core.grid import mask_of
from lamplit.core.marks import BrokenRule, Edits, Intent, Marks, unknown_tool
from lamplit.core.messages import gettext, ngettext
from lamplit.games.hashi.model import (
    AT_MOST_ONE,
    MAX_BRIDGES,
    NO_BRIDGE,
    Puzzle,
    bridges_at,
    bridges_in,
    joined_groups,
)


def play(puzzle: Puzzle, marks: Marks, intent: Intent) -> Edits:
    """Use a tool on the link between two islands, or on all the links of one."""
    if intent.tool not in ("cycle", "no-bridge", "at-most-one", "remove"):
        raise unknown_tool(intent)
    if len(intent.cells) == 1 and intent.tool in ("no-bridge", "remove"):
        return _around_island(marks, puzzle.slots_at.get(intent.cells[0], []), intent.tool)
    if len(intent.cells) == 1 and intent.tool == "at-most-one":
        raise MoveError("no-link", gettext("Select an island first, then move to its neighbour."))

    slot = puzzle.slot_between(*intent.cells) if len(intent.cells) == 2 else None
    if slot is None:
        message = gettext("A bridge joins two islands that see each other in a straight line.")
        raise MoveError("no-link", message)
    mark = marks[slot]
    # A finger may only have rested there.
    if intent.manner == "tap" and intent.tool == "no-bridge" and bridges_in(mark):
        raise MoveError("built", gettext("Remove the bridge before you rule it out."))
    if intent.tool == "cycle":
        return {slot: _cycled(puzzle, marks, slot)}
    if intent.tool == "at-most-one":
        return {slot: min(bridges_in(mark), 1) | ~mark & AT_MOST_ONE}
    return {slot: NO_BRIDGE if intent.tool == "no-bridge" and mark != NO_BRIDGE else 0}


def looks_finished(puzzle: Puzzle, marks: Marks) -> bool:
    """Tell whether every island has as many bridges as its number, or more."""
    numbers = puzzle.numbers.items()
    return all(bridges_at(puzzle, marks, island) >= (number or 1) for island, number in numbers)


def _around_island(marks: Marks, slots: list[int], tool: str) -> Edits:
    if tool == "remove":
        return dict.fromkeys(slots, 0)
    free = [slot for slot in slots if marks[slot] in (0, AT_MOST_ONE)]
    # With nothing left to cross out, the same press takes the crosses back.
    return dict.fromkeys(free, NO_BRIDGE) or {slot: 0 for slot in slots if marks[slot] == NO_BRIDGE}


def placements(before: int, after: int) -> int:
    """Count the bridges added. Taking any away is free."""
    return max(0, bridges_in(after) - bridges_in(before))


def par(puzzle: Puzzle) -> int:
    """Count the bridges of the answer: each has two ends."""
    return sum(number or 0 for number in puzzle.numbers.values()) // 2


def _cycled(puzzle: Puzzle, marks: Marks, slot: int) -> int:
    bridges = bridges_in(marks[slot])
    if not bridges and any(bridges_in(marks[other]) for other in puzzle.crossings[slot]):
        raise MoveError(
            "crossing", gettext("That bridge would cross another, and bridges never cross.")
        )
    if marks[slot] == AT_MOST_ONE:
        return AT_MOST_ONE + 1
    return (bridges + 1) % (MAX_BRIDGES + 1)


def broken_rules(puzzle: Puzzle, marks: Marks) -> list[BrokenRule]:
    """Return every rule that is broken already."""
    return [*_crossings(puzzle, marks), *_overloads(puzzle, marks), *_closed_groups(puzzle, marks)]


def is_won(puzzle: Puzzle, marks: Marks) -> bool:
    """Tell whether every number is met, by bridges that join all islands and cross nothing."""
    for island, number in puzzle.numbers.items():
        if number is not None and bridges_at(puzzle, marks, island) != number:
            return False
    return len(joined_groups(puzzle, marks)) == 1 and not broken_rules(puzzle, marks)


def _crossings(puzzle: Puzzle, marks: Marks) -> Iterator[BrokenRule]:
    for slot, link in enumerate(puzzle.links):
        for other in puzzle.crossings[slot]:
            if slot < other and bridges_in(marks[slot]) and bridges_in(marks[other]):
                ends = mask_of([*link.ends, *puzzle.links[other].ends])
                yield BrokenRule("bridges-cross", gettext("Bridges never cross each other."), ends)


def _overloads(puzzle: Puzzle, marks: Marks) -> Iterator[BrokenRule]:
    for island, number in puzzle.numbers.items():
        bridges = bridges_at(puzzle, marks, island)
        if number is not None and bridges > number:
            text = ngettext(
                "This {clue} has {count} bridge. An island has only as many as its number.",
                "This {clue} has {count} bridges. An island has only as many as its number.",
                bridges,
                clue=number,
            )
            yield BrokenRule("too-many-bridges", text, 1 << island)


def _closed_groups(puzzle: Puzzle, marks: Marks) -> Iterator[BrokenRule]:
    def is_full(island: int) -> bool:
        number = puzzle.numbers[island]
        return number is not None and bridges_at(puzzle, marks, island) >= number

    groups = joined_groups(puzzle, marks)
    closed = [group for group in groups if all(map(is_full, group))]
    # With every number met, the largest group is the one that the others have to join.
    if len(closed) == len(groups):
        closed.remove(max(closed, key=len))
    for group in closed:
        text = gettext("A group of islands has closed itself off. All islands form one group.")
        yield BrokenRule("group-closed-off", text, mask_of(group))
