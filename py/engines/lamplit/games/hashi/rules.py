"""What breaks a Hashi board, and what wins it."""

from collections.abc import Iterator

from lamplit.core.grid import mask_of
from lamplit.core.marks import BrokenRule, Marks
from lamplit.games.hashi.model import Puzzle, bridges_at, bridges_in, joined_groups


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
                yield BrokenRule("bridges-cross", "Bridges never cross each other.", ends)


def _overloads(puzzle: Puzzle, marks: Marks) -> Iterator[BrokenRule]:
    for island, number in puzzle.numbers.items():
        bridges = bridges_at(puzzle, marks, island)
        if number is not None and bridges > number:
            text = f"This {number} has {bridges} bridges. An island has only as many as its number."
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
        text = "A group of islands has closed itself off. All islands form one group."
        yield BrokenRule("group-closed-off", text, mask_of(group))
