"""Numbering the `?` islands of a draft, so that it has one solution.

They get the counts of one answer. Wherever a second solution fits those, the answer is changed.
"""

from lamplit.core.game import AnyGame
from lamplit.core.grid import bits
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks, edited
from lamplit.core.prng import Random
from lamplit.core.search import Status, default_budget
from lamplit.games.hashi.graded.answers import with_link_changed
from lamplit.games.hashi.model import NO_BRIDGE, Puzzle, bridges_at
from lamplit.logic.draft_analysis import quick_verdict

_SHUFFLES_PER_LINK = 3
_MOST_CHANGES = 400
_FAILURES_TO_REACH_FURTHER = 6


def number_islands(
    game: AnyGame, draft: Puzzle, random: Random, budget: Budget
) -> Job[Puzzle | None]:
    """Return the draft with every island numbered and just one solution, or None."""
    first = (yield from game.solve(draft, default_budget())).solution
    if first is None:
        return None
    answer = yield from _shuffled(draft, list(first), random)
    failures = 0
    for _ in range(_MOST_CHANGES):
        puzzle = _numbered(draft, answer)
        verdict = yield from quick_verdict(game, puzzle, budget)
        if verdict.status is Status.UNIQUE:
            return puzzle
        if budget.exhausted or None not in draft.numbers.values():
            break
        slot = random.choice(list(bits(verdict.disputed)) or range(len(answer)))
        reach = 1 + failures // _FAILURES_TO_REACH_FURTHER
        changed = yield from _changed_near(game, draft, answer, slot, reach, random, budget)
        failures = 0 if changed and _numbered(draft, changed) != puzzle else failures + 1
        answer = changed or answer
    return None


def _numbered(draft: Puzzle, answer: Marks) -> Puzzle:
    return Puzzle(draft.grid, {cell: bridges_at(draft, answer, cell) for cell in draft.numbers})


def _with_link_changed(
    draft: Puzzle, answer: list[int], slot: int, random: Random
) -> list[int] | None:
    """Change a link as the generator does, unless that alters one of the setter's numbers."""
    changed = with_link_changed(draft, answer, slot, random)
    if changed is None:
        return None
    slots = (each for each, bridges in enumerate(changed) if bridges != answer[each])
    islands = (island for each in slots for island in draft.links[each].ends)
    is_kept = all(draft.numbers[at] in (None, bridges_at(draft, changed, at)) for at in islands)
    return changed if is_kept else None


def _shuffled(draft: Puzzle, answer: list[int], random: Random) -> Job[list[int]]:
    """Vary an answer, since a solver's first is as plain as it can be."""
    for _ in range(_SHUFFLES_PER_LINK * len(answer)):
        yield
        answer = _with_link_changed(draft, answer, random.below(len(answer)), random) or answer
    return answer


def _changed_near(
    game: AnyGame,
    draft: Puzzle,
    answer: list[int],
    slot: int,
    reach: int,
    random: Random,
    budget: Budget,
) -> Job[list[int] | None]:
    """Return an answer that keeps the numbers of all islands but the `?` ones around a link."""
    if changed := _with_link_changed(draft, answer, slot, random):
        return changed
    islands = set(draft.links[slot].ends)
    for _ in range(reach):
        slots = {each for island in islands for each in draft.slots_at[island]}
        islands = {island for each in slots for island in draft.links[each].ends}
    numbers = _numbered(draft, answer).numbers | {cell: draft.numbers[cell] for cell in islands}
    target = random.choice(sorted(slots))
    # In a search, a mark of one bridge means "at least one".
    mark = random.choice(
        [NO_BRIDGE, 2] if answer[target] == 1 else [NO_BRIDGE if answer[target] else 1]
    )
    fixed = edited([0] * len(answer), {target: mark})
    solutions = (
        yield from quick_verdict(game, Puzzle(draft.grid, numbers), budget, fixed)
    ).solutions
    return list(random.choice(solutions)) if solutions else None
