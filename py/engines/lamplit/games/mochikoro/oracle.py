"""The complete Mochikoro solver. It shares no reasoning with anything else."""

from typing import NamedTuple

from lamplit.core.grid import lowest_bit
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks, slots_marked
from lamplit.core.search import Facts, Verdict, search
from lamplit.core.work import Meter
from lamplit.games.mochikoro.model import DARK, PALE, Puzzle


def solve(puzzle: Puzzle, budget: Budget, fixed_marks: Marks | None = None) -> Job[Verdict]:
    """Count the puzzle's solutions, or those that keep some marks, up to two."""
    return search(_Space(puzzle), budget, fixed_marks)


class _Island(NamedTuple):
    """Every way to lay out the island of one number."""

    layouts: list[tuple[int, int]]  # a pale body and its dark rim
    reach: int  # the cells that any layout depends on


class _Space:
    """Asks of each cell: is it dark?"""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.meter = Meter(puzzle.grid.size)
        self.grid = puzzle.grid.counting_on(self.meter)
        self.questions = self.grid.everything
        self.islands: list[_Island] = []

    def start(self) -> Job[Facts | None]:
        areas = self.puzzle.areas
        # This also bounds the number of layouts that are listed next.
        if sum(areas.values()) > self.grid.size:
            return None
        for cell, area in areas.items():
            self.islands.append(self._lay_out(cell, area))
            if self.meter.should_pause_after(20 * len(self.islands[-1].layouts) + 10 * area):
                yield
        return (yield from self._propagate(0, self.puzzle.numbered, changed=self.questions))

    def extend(self, facts: Facts, yes: int, no: int) -> Job[Facts | None]:
        return self._propagate(facts[0] | yes, facts[1] | no, changed=yes | no)

    def answers(self, marks: Marks) -> Facts:
        return slots_marked(marks, DARK), slots_marked(marks, PALE)

    def marks(self, yes: int) -> Marks:
        return tuple(DARK if yes >> cell & 1 else PALE for cell in range(self.grid.size))

    def _lay_out(self, cell: int, area: int) -> _Island:
        grid = self.grid
        row, col = grid.row_col(cell)
        other_numbers = self.puzzle.numbered ^ (1 << cell)
        too_close = grid.spread(other_numbers)
        layouts = []
        reach = 1 << cell
        for height in range(1, min(area, grid.height) + 1):
            width, remainder = divmod(area, height)
            if remainder or width > grid.width:
                continue
            shape = grid.rectangle(0, 0, height, width)
            for top in range(max(0, row - height + 1), min(row, grid.height - height) + 1):
                for left in range(max(0, col - width + 1), min(col, grid.width - width) + 1):
                    body = shape << grid.cell(top, left)
                    if not body & too_close:
                        covered = grid.spread(body)
                        layouts.append((body, covered ^ body))
                        reach |= covered
        return _Island(layouts, reach)

    def _propagate(self, dark: int, pale: int, changed: int) -> Job[Facts | None]:
        while changed:
            known = dark | pale
            operations = 100 + len(self.islands)
            for layouts, reach in self.islands:
                if reach & changed:
                    # With no layout left these stay full, which is a contradiction below.
                    always_body = always_rim = reach
                    operations += 3 * len(layouts) + 4
                    for body, rim in layouts:
                        if not (body & dark or rim & pale):
                            always_body &= body
                            always_rim &= rim
                    pale |= always_body
                    dark |= always_rim
            if self.meter.should_pause_after(operations):
                yield
            dark, pale = self._complete_blocks(dark, pale)
            if dark & pale:
                return None
            # Flooding is the dearest check, so it waits until the rest has no more to say.
            if dark | pale == known:
                dark |= self._out_of_reach(dark, pale) | self._mysteries_sharing(pale)
                if dark & pale:
                    return None
            changed = (dark | pale) ^ known
        return dark, pale

    def _complete_blocks(self, dark: int, pale: int) -> Facts:
        """Apply the rules on 2×2 blocks: never four dark, and never exactly three pale.

        The second is the same as saying that every island is a rectangle.
        """
        width, corners = self.grid.width, self.grid.block_corners
        # Each shift brings one cell of every block to the block's top left. They go clockwise.
        shifts = (0, 1, width + 1, width)
        darks = (dark, dark >> 1, dark >> width + 1, dark >> width)
        pales = (pale, pale >> 1, pale >> width + 1, pale >> width)
        for here, shift in enumerate(shifts):
            side, across, other_side = here - 1, here - 2, here - 3
            dark_across, pale_across = darks[across] & corners, pales[across] & corners
            both_sides_dark = darks[side] & darks[other_side]
            both_sides_pale = pales[side] & pales[other_side]
            pale |= (both_sides_dark & dark_across | both_sides_pale & pale_across) << shift
            one_side_each = pales[side] & darks[other_side] | darks[side] & pales[other_side]
            dark |= (both_sides_pale & dark_across | one_side_each & pale_across) << shift
        return dark, pale

    def _out_of_reach(self, dark: int, pale: int) -> int:
        """Return the cells that the one network of islands cannot extend to."""
        if not pale:
            return 0
        not_dark = self.grid.everything & ~dark
        return not_dark & ~self.grid.flood(lowest_bit(pale), not_dark, corners=True)

    def _mysteries_sharing(self, pale: int) -> int:
        """Return a question mark that is on another one's island, or 0."""
        unchecked = self.puzzle.mysteries
        while unchecked:
            mystery = lowest_bit(unchecked)
            unchecked ^= mystery
            if sharing := self.grid.flood(mystery, pale) & unchecked:
                return sharing
        return 0
