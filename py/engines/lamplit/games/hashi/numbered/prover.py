"""A second Hashi solver, which works island by island and shares no logic with the oracle.

Every seeded puzzle must be proved unique here too, so one solver's bug cannot pass a bad one.
"""

from collections.abc import Iterator
from itertools import product

from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks
from lamplit.core.search import Verdict
from lamplit.games.hashi.model import MAX_BRIDGES, Puzzle

Settled = dict[int, int]  # slot -> its bridges, for the links decided so far


def prove(puzzle: Puzzle, budget: Budget) -> Job[Verdict]:
    """Count the solutions of a fully numbered puzzle, at one step for each island filled."""
    solutions: list[Marks] = []
    stack: list[tuple[Settled, list[int]]] = [({}, list(puzzle.slots_at))]
    while stack and len(solutions) < 2 and not budget.exhausted:
        budget.spend()
        yield
        settled, waiting = stack.pop()
        if not _can_all_join(puzzle, settled):
            continue
        if not waiting:
            solutions.append(tuple(settled[slot] for slot in range(len(puzzle.links))))
            continue
        island, ways = _tightest_island(puzzle, settled, waiting)
        others = [other for other in waiting if other != island]
        stack += [(settled | way, others) for way in ways]
    return Verdict.of(solutions, searched_all=not stack)


def _tightest_island(
    puzzle: Puzzle, settled: Settled, waiting: list[int]
) -> tuple[int, list[Settled]]:
    """Return the island that can be filled in the fewest ways, and those ways."""
    options = []
    for island in waiting:
        ways = list(_ways_to_fill(puzzle, settled, island))
        if len(ways) <= 1:
            return island, ways
        options.append((island, ways))
    return min(options, key=lambda option: len(option[1]))


def _ways_to_fill(puzzle: Puzzle, settled: Settled, island: int) -> Iterator[Settled]:
    open_slots = [slot for slot in puzzle.slots_at[island] if slot not in settled]
    choices = []
    for slot in open_slots:
        is_blocked = any(settled.get(other) for other in puzzle.crossings[slot])
        wanted_there = _still_needs(puzzle, settled, puzzle.links[slot].other_end(island))
        most = 0 if is_blocked else min(MAX_BRIDGES, wanted_there)
        choices.append(range(most + 1))
    needed = _still_needs(puzzle, settled, island)
    for bridges in product(*choices):
        if sum(bridges) == needed:
            yield dict(zip(open_slots, bridges, strict=True))


def _still_needs(puzzle: Puzzle, settled: Settled, island: int) -> int:
    number = puzzle.numbers[island]
    if number is None:
        raise ValueError("the prover needs a number on every island")
    return number - sum(settled.get(slot, 0) for slot in puzzle.slots_at[island])


def _can_all_join(puzzle: Puzzle, settled: Settled) -> bool:
    reached = {min(puzzle.numbers)}
    frontier = list(reached)
    while frontier:
        for slot in puzzle.slots_at[frontier.pop()]:
            if settled.get(slot) != 0:
                new = set(puzzle.links[slot].ends) - reached
                reached |= new
                frontier += new
    return len(reached) == len(puzzle.numbers)
