"""Hakoiri puzzles to order: plant an answer, give enough of it away, then take back all we can."""

from lamplit.core.grid import Grid, bits
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks, slots_marked
from lamplit.core.prng import Random
from lamplit.core.reasoning import Grade
from lamplit.core.search import Status
from lamplit.core.setting import Setter
from lamplit.games.hakoiri import oracle
from lamplit.games.hakoiri.model import EMPTY, UNDECIDED, Puzzle
from lamplit.games.hakoiri.planting import Rooms, move_wall, plant
from lamplit.games.hakoiri.reasoner import Reasoner
from lamplit.logic.proof import exhaust, prove

_WALL_MOVES = 4  # tried for each given that cannot simply be taken back
_GIVENS_TO_REWORK = 4
_MOST_GIVEN_PERCENT = {Grade.EASY: 26, Grade.MEDIUM: 22, Grade.HARD: 20, Grade.EXPERT: 20}
_MOST_WHAT_IFS = 3
_LONGEST_WHAT_IF = 8
_STEPS_FOR_WHAT_IFS = 6_000
_STEPS_FOR_UNIQUENESS = 500


def draft(size: int, grade: Grade, random: Random, budget: Budget) -> Job[Puzzle | None]:
    """Return a puzzle with few givens that needs this grade's techniques, or None."""
    grid = Grid(size, size)
    planted = yield from plant(grid, random, budget)
    if planted is None:
        return None
    work = _Draft(grid, *planted, min(grade, Grade.HARD), random, budget)
    yield from work.choose_givens()
    yield from work.trade_givens_for_walls()
    if grade is Grade.EXPERT:
        if not (yield from work.take_back_for_what_ifs()):
            return None
    elif grade > Grade.EASY and not (yield from work.left_open(Grade(grade - 1))):
        return None
    is_sparse = 100 * work.givens.bit_count() <= _MOST_GIVEN_PERCENT[grade] * grid.size
    return work.puzzle() if is_sparse and (yield from work.has_a_way_in()) else None


class _Draft:
    """An answer, with walls and givens that change for as long as they still lead to it."""

    def __init__(
        self, grid: Grid, rooms: Rooms, answer: Marks, tier: Grade, random: Random, budget: Budget
    ) -> None:
        self.grid = grid
        self.rooms = rooms
        self.answer = answer
        self.empty = slots_marked(answer, EMPTY)
        self.givens = 0
        self.tier = tier
        self.random = random
        self.budget = budget

    def puzzle(self) -> Puzzle:
        """Return the puzzle as it stands."""
        shown = [UNDECIDED] * self.grid.size
        for cell in bits(self.givens):
            shown[cell] = self.answer[cell]
        return Puzzle(self.grid, self.rooms, tuple(shown))

    def left_open(self, tier: Grade) -> Job[int]:
        """Return the cells that the techniques up to a tier leave unwritten."""
        puzzle = self.puzzle()
        reasoner = Reasoner(puzzle)
        left = yield from exhaust(reasoner, reasoner.candidates(puzzle.givens), self.budget, tier)
        return reasoner.board.cells(UNDECIDED, left)

    def choose_givens(self) -> Job[None]:
        """Add a given wherever the reasoning stalls, then drop those that later ones replace."""
        reasoner = Reasoner(self.puzzle())
        board = reasoner.board
        candidates = reasoner.candidates(self.puzzle().givens)
        stalls: list[tuple[int, int]] = []  # the candidates at each stall, and the cell given
        while not self.budget.exhausted:
            candidates = yield from exhaust(reasoner, candidates, self.budget, self.tier)
            hidden = board.cells(UNDECIDED, candidates) & ~self.empty
            if not hidden:
                break
            cell = self.random.choice(list(bits(hidden)))
            stalls.append((candidates, cell))
            candidates &= ~board.writing(self.answer[cell], 1 << cell)

        # Going backwards, each trial can start from its stall and not from the bare board.
        ruled_out = 0
        for candidates, cell in reversed(stalls):
            left = yield from exhaust(reasoner, candidates & ~ruled_out, self.budget, self.tier)
            if board.cells(UNDECIDED, left):
                self.givens |= 1 << cell
                ruled_out |= board.writing(self.answer[cell], 1 << cell)

    def trade_givens_for_walls(self) -> Job[None]:
        """Remove a few more givens, where moving walls makes up for them."""
        for cell in self.random.shuffled(bits(self.givens))[:_GIVENS_TO_REWORK]:
            rooms = self.rooms
            self.givens ^= 1 << cell
            if not (yield from self._solve_by_moving_walls()):
                self.givens ^= 1 << cell
                self.rooms = rooms

    def _solve_by_moving_walls(self) -> Job[bool]:
        """Move walls where the reasoning stalls, and keep each move that gets it further."""
        stalled = yield from self.left_open(self.tier)
        tries = _WALL_MOVES
        for cell in self.random.shuffled(bits(stalled & self.empty)):
            rooms = self.rooms
            moved = move_wall(self.grid, rooms, cell, self.random)
            if moved is None:
                continue
            self.rooms = moved
            left = yield from self.left_open(self.tier)
            if left.bit_count() < stalled.bit_count():
                stalled = left
            else:
                self.rooms = rooms
            tries -= 1
            if not stalled or not tries:
                break
        return not stalled

    def take_back_for_what_ifs(self) -> Job[bool]:
        """Remove one given that a few short what-ifs can make up for, if there is one."""
        for cell in self.random.shuffled(bits(self.givens)):
            self.givens ^= 1 << cell
            if (yield from self._needs_short_what_ifs()):
                return True
            self.givens ^= 1 << cell
        return False

    def _needs_short_what_ifs(self) -> Job[bool]:
        puzzle = self.puzzle()
        verdict = yield from oracle.solve(puzzle, Budget(_STEPS_FOR_UNIQUENESS, self.budget))
        if verdict.status is not Status.UNIQUE:
            return False
        reasoner = Reasoner(puzzle)
        allowance = Budget(_STEPS_FOR_WHAT_IFS, self.budget)
        proof = yield from prove(reasoner, reasoner.candidates(puzzle.givens), allowance)
        chains = [len(step.refutation.chain) for step in proof.steps if step.refutation]
        return (
            proof.is_complete
            and 0 < len(chains) <= _MOST_WHAT_IFS
            and max(chains) <= _LONGEST_WHAT_IF
        )

    def has_a_way_in(self) -> Job[bool]:
        """Tell whether the easy techniques alone write the first few marks."""
        unwritten = yield from self.left_open(Grade.EASY)
        written = self.grid.everything & ~unwritten & ~self.givens
        return written.bit_count() >= self.grid.width // 2


_ALL_GRADES = tuple(Grade)

SETTER = Setter(grades=dict.fromkeys(range(4, 11), _ALL_GRADES), draft=draft, steps=400_000)
