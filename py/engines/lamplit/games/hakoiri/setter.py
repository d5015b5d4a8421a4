"""Hakoiri puzzles to order: plant an answer, give enough of it away, and take back all we can."""

from lamplit.core.grid import Grid, bits
from lamplit.core.jobs import Budget, Job
from lamplit.core.prng import Random
from lamplit.core.reasoning import Grade
from lamplit.games.hakoiri.drafting import Draft
from lamplit.games.hakoiri.model import EMPTY, Puzzle
from lamplit.games.hakoiri.planting import plant
from lamplit.games.hakoiri.reasoner import Reasoner
from lamplit.logic.proof import prove

_MOST_GIVEN_PERCENT = {Grade.EASY: 25, Grade.MEDIUM: 21, Grade.HARD: 21, Grade.EXPERT: 23}
_TRADES = 2  # givens that we try to replace by walls, below expert
_WHAT_IF_STEPS_PER_CELL = 150


def draft(size: int, grade: Grade, random: Random, budget: Budget) -> Job[Puzzle | None]:
    """Return a puzzle with few givens that needs this grade's techniques, or None."""
    work = yield from _fullest_planting(Grid(size, size), random, budget)
    if work is None:
        return None
    yield from work.choose_givens(min(grade, Grade.HARD))
    most_givens = _MOST_GIVEN_PERCENT[grade] * size * size // 100
    if work.givens.bit_count() > most_givens + 1:
        return None  # too far off to be worth polishing
    if grade is Grade.EXPERT:
        has_grade = yield from _thin_until_expert(work)
    else:
        has_grade = yield from _thin_within(work, grade)
    if has_grade and work.givens.bit_count() <= most_givens and (yield from _has_a_way_in(work)):
        return work.puzzle()
    return None


def _fullest_planting(grid: Grid, random: Random, budget: Budget) -> Job[Draft | None]:
    """Plant several answers. The one with most shapes has least slack, so needs fewest givens."""
    plantings = []
    # A small board has so few full answers that being choosy would make its puzzles alike.
    for _ in range(max(1, 3 * (grid.width - 4))):
        if planted := (yield from plant(grid, random, budget)):
            plantings.append(planted)
    if not plantings:
        return None
    rooms, answer = min(plantings, key=lambda planted: planted[1].count(EMPTY))
    return Draft(grid, rooms, answer, random, budget)


def _thin_within(work: Draft, grade: Grade) -> Job[bool]:
    """Drop a few givens without passing a grade, and tell whether that grade is needed."""
    for cell in work.random.shuffled(bits(work.givens))[:_TRADES]:
        before = work.rooms, work.givens
        if (yield from work.trade_given_for_walls(cell)) and (yield from work.left_open(grade)):
            work.rooms, work.givens = before
    return grade is Grade.EASY or bool((yield from work.left_open(Grade(grade - 1))))


def _thin_until_expert(work: Draft) -> Job[bool]:
    """Drop givens until fair what-ifs are needed, and tell whether that came about."""
    for cell in work.random.shuffled(bits(work.givens)):
        before = work.rooms, work.givens
        traded = yield from work.trade_given_for_walls(cell)
        if traded and (yield from work.left_open(Grade.HARD)):
            if (yield from _what_ifs_are_fair(work.puzzle(), work.budget)):
                return True
            work.rooms, work.givens = before
    return False


def _has_a_way_in(work: Draft) -> Job[bool]:
    """Tell whether the easy techniques alone write the first few marks."""
    unwritten = yield from work.left_open(Grade.EASY)
    written = work.grid.everything & ~unwritten & ~work.givens
    return written.bit_count() >= work.grid.width // 2


def _what_ifs_are_fair(puzzle: Puzzle, budget: Budget) -> Job[bool]:
    """Tell whether a few short what-ifs are enough."""
    reasoner = Reasoner(puzzle)
    allowance = Budget(_WHAT_IF_STEPS_PER_CELL * puzzle.grid.size, budget)
    proof = yield from prove(reasoner, reasoner.candidates(puzzle.givens), allowance)
    return proof.is_fair
