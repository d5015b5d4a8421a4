"""Drafting a puzzle: draw an answer, then move and drop its numbers until the grade is right."""

from typing import NamedTuple

from lamplit.core.grid import Grid, bits
from lamplit.core.jobs import Budget, Job
from lamplit.core.prng import Random
from lamplit.core.reasoning import Grade
from lamplit.core.search import Status
from lamplit.games.mochikoro import oracle
from lamplit.games.mochikoro.answers import random_answer
from lamplit.games.mochikoro.model import Puzzle, starting_marks
from lamplit.games.mochikoro.reasoner import Reasoner
from lamplit.logic.proof import MOST_WHAT_IFS, exhaust, next_step

_TRIES_FOR_EACH_ISLAND = 5
_LONGEST_CHAIN = 6
_WHAT_IF_STEPS = 4_000

Numbering = dict[int, int]  # an island's cells -> the cell that shows its area


class _Draft(NamedTuple):
    """Numbers on an answer, and how far reasoning gets with them."""

    numbering: Numbering
    unsolved: int  # the cells that the techniques of the wanted grade leave undecided
    resisting: int  # the same for the grade below, once the wanted one leaves none


def draft(size: int, grade: Grade, random: Random, budget: Budget) -> Job[Puzzle | None]:
    """Return a puzzle that has this grade, or None if this answer does not lend itself."""
    grid = Grid(size, size)
    islands = yield from random_answer(grid, random, budget)
    if islands is None or not _is_handsome(grid, islands):
        return None
    workbench = _Workbench(grid, islands, grade, random, budget)
    best = yield from workbench.make_solvable()
    if best.unsolved:
        return None
    best = yield from workbench.drop_numbers(best)
    if grade is not Grade.EASY:
        best = yield from workbench.toughen(best)
        if not best.resisting:
            return None
    return workbench.puzzle(best.numbering)


def _is_handsome(grid: Grid, islands: list[int]) -> bool:
    """Refuse an answer that is one island, or from 5×5 up one that is mostly single cells."""
    if grid.width < 5:
        return len(islands) > 1
    areas = [island.bit_count() for island in islands]
    return len(set(areas)) >= 3 and 5 * areas.count(1) <= 2 * len(areas)


class _Workbench:
    """One answer, and the search for good numbers to put on it."""

    def __init__(
        self, grid: Grid, islands: list[int], grade: Grade, random: Random, budget: Budget
    ) -> None:
        self.grid = grid
        self.islands = islands
        self.grade = grade
        self.random = random
        self.budget = budget
        self.tries = _TRIES_FOR_EACH_ISLAND * len(islands)

    def puzzle(self, numbering: Numbering) -> Puzzle:
        numbers = {cell: island.bit_count() for island, cell in numbering.items()}
        return Puzzle(self.grid, dict(sorted(numbers.items())))

    def make_solvable(self) -> Job[_Draft]:
        """Number every island, and move the numbers that lie where reasoning stalls."""
        best = yield from self._judge({each: self._any_cell(each) for each in self.islands})
        for _ in range(self.tries // 2):
            if not best.unsolved or self.budget.exhausted:
                break
            near = self.grid.spread(best.unsolved)
            trial = yield from self._judge(self._with_one_moved(best.numbering, near))
            if trial.unsolved.bit_count() <= best.unsolved.bit_count():
                best = trial
        return best

    def drop_numbers(self, best: _Draft) -> Job[_Draft]:
        """Drop some of the numbers that are not needed, the more the harder the grade."""
        most_dropped = self.random.between(0, (len(self.islands) + self.grade) // 3)
        fewest_kept = max(2, len(self.islands) - most_dropped - (self.grid.width > 5))
        # A 1 gives its surroundings away, so the smallest numbers go first.
        for island in sorted(self.random.shuffled(self.islands), key=int.bit_count):
            if len(best.numbering) <= fewest_kept:
                break
            fewer = {each: cell for each, cell in best.numbering.items() if each != island}
            trial = yield from self._judge(fewer)
            if not trial.unsolved:
                best = trial
        return best

    def toughen(self, best: _Draft) -> Job[_Draft]:
        """Move numbers until the grade below stalls with a good part of the board to go."""
        for _ in range(self.tries):
            if 4 * best.resisting.bit_count() >= self.grid.size or self.budget.exhausted:
                break
            trial = yield from self._judge(self._with_one_moved(best.numbering, sum(self.islands)))
            if not trial.unsolved and trial.resisting.bit_count() >= best.resisting.bit_count():
                best = trial
        return best

    def _any_cell(self, island: int) -> int:
        return self.random.choice(list(bits(island)))

    def _with_one_moved(self, numbering: Numbering, near: int) -> Numbering:
        movable = [island for island in numbering if island & near and island.bit_count() > 1]
        island = self.random.choice(movable or list(numbering))
        elsewhere = island ^ 1 << numbering[island]
        return {**numbering, island: self._any_cell(elsewhere or island)}

    def _judge(self, numbering: Numbering) -> Job[_Draft]:
        puzzle = self.puzzle(numbering)
        reasoner = Reasoner(puzzle)
        candidates = reasoner.candidates(starting_marks(puzzle))
        resisting = 0
        if self.grade is not Grade.EASY:
            candidates = yield from exhaust(reasoner, candidates, self.budget, Grade.EASY)
            has_way_in = reasoner.look(candidates).dark != 0
            if not has_way_in and self.grid.width > 5:
                return _Draft(numbering, self.grid.everything, 0)
            below = Grade(self.grade - 1)
            candidates = yield from exhaust(reasoner, candidates, self.budget, below)
            resisting = reasoner.look(candidates).undecided
        if self.grade is Grade.EXPERT:
            candidates = yield from self._try_short_what_ifs(puzzle, reasoner, candidates)
        else:
            candidates = yield from exhaust(reasoner, candidates, self.budget, self.grade)
        return _Draft(numbering, reasoner.look(candidates).undecided, resisting)

    def _try_short_what_ifs(self, puzzle: Puzzle, reasoner: Reasoner, candidates: int) -> Job[int]:
        """Return the candidates that a few short what-ifs leave."""
        if reasoner.is_finished(reasoner.look(candidates)):
            return candidates
        # The oracle is far quicker than a what-if at noticing a second solution.
        verdict = yield from oracle.solve(puzzle, self.budget)
        if verdict.status is not Status.UNIQUE:
            return candidates
        for _ in range(MOST_WHAT_IFS):
            step = yield from next_step(reasoner, candidates, Budget(_WHAT_IF_STEPS, self.budget))
            if step is None or (step.refutation and len(step.refutation.chain) > _LONGEST_CHAIN):
                break
            candidates &= ~step.deduction.eliminated
            candidates = yield from exhaust(reasoner, candidates, self.budget, Grade.HARD)
        return candidates
