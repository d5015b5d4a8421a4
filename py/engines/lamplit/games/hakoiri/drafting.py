"""A Hakoiri puzzle in the making: a fixed answer, with walls and givens that still change."""

from lamplit.core.grid import Grid, bits, mask_of
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks, slots_marked
from lamplit.core.prng import Random
from lamplit.core.reasoning import Grade
from lamplit.core.search import Status
from lamplit.games.hakoiri import oracle
from lamplit.games.hakoiri.model import EMPTY, UNDECIDED, Puzzle
from lamplit.games.hakoiri.planting import Rooms, move_wall
from lamplit.games.hakoiri.reasoner import Reasoner
from lamplit.logic.proof import exhaust

_VERDICT_STEPS = 150
_VERDICTS_PER_TRADE = 4


class Draft:
    """Every change keeps the answer right, so a draft always has at least one solution."""

    def __init__(
        self, grid: Grid, rooms: Rooms, answer: Marks, random: Random, budget: Budget
    ) -> None:
        self.grid = grid
        self.rooms = rooms
        self.answer = answer
        self.empty = slots_marked(answer, EMPTY)
        self.givens = 0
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

    def choose_givens(self, tier: Grade) -> Job[None]:
        """Add a given wherever the reasoning stalls, then drop those that later ones replace."""
        reasoner = Reasoner(self.puzzle())
        board = reasoner.board
        candidates = reasoner.candidates(self.puzzle().givens)
        stalls: list[tuple[int, int]] = []  # the candidates at each stall, and the cell given
        while not self.budget.exhausted:
            candidates = yield from exhaust(reasoner, candidates, self.budget, tier)
            hidden = board.cells(UNDECIDED, candidates) & ~self.empty
            if not hidden:
                break
            cell = self.random.choice(list(bits(hidden)))
            stalls.append((candidates, cell))
            candidates &= ~board.writing(self.answer[cell], 1 << cell)

        # Going backwards, each trial can start from its stall and not from the bare board.
        ruled_out = 0
        for candidates, cell in reversed(stalls):
            left = yield from exhaust(reasoner, candidates & ~ruled_out, self.budget, tier)
            if board.cells(UNDECIDED, left):
                self.givens |= 1 << cell
                ruled_out |= board.writing(self.answer[cell], 1 << cell)

    def trade_given_for_walls(self, cell: int) -> Job[bool]:
        """Remove a given if a few moved walls keep the answer the only one, and tell whether."""
        rooms = self.rooms
        self.givens ^= 1 << cell
        for _ in range(_VERDICTS_PER_TRADE):
            self.budget.spend()
            verdict = yield from oracle.solve(self.puzzle(), Budget(_VERDICT_STEPS, self.budget))
            if verdict.status is Status.UNIQUE:
                return True
            disputed = mask_of(
                index
                for solution in verdict.solutions
                for index in bits(self.empty)
                if solution[index] != EMPTY
            )
            if not self._move_one_of(disputed):
                break
        self.givens ^= 1 << cell
        self.rooms = rooms
        return False

    def _move_one_of(self, cells: int) -> bool:
        """Move an empty cell to another room: a solution that filled it no longer adds up."""
        for cell in self.random.shuffled(bits(cells)):
            if moved := move_wall(self.grid, self.rooms, cell, self.random):
                self.rooms = moved
                return True
        return False
