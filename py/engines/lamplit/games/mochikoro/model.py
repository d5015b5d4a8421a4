"""A Mochikoro puzzle and the marks that a player writes on it."""

from dataclasses import dataclass
from functools import cached_property

from lamplit.core.grid import Grid, mask_of
from lamplit.core.marks import Edits, Fit, Marks
from lamplit.formats.numbers import Numbers

UNDECIDED, DARK, PALE = range(3)


@dataclass(frozen=True)
class Puzzle:
    """Numbers on a grid. The slots are the cells."""

    grid: Grid
    numbers: Numbers  # each is its island's area

    @cached_property
    def numbered(self) -> int:
        """The mask of the cells that hold a number or a question mark."""
        return mask_of(self.numbers)

    @cached_property
    def areas(self) -> dict[int, int]:
        """The numbers that are known."""
        return {cell: area for cell, area in self.numbers.items() if area is not None}

    @cached_property
    def largest_area(self) -> int:
        """The largest number."""
        return max(self.areas.values(), default=0)

    @cached_property
    def mysteries(self) -> int:
        """The mask of the question marks."""
        return self.numbered ^ mask_of(self.areas)


def starting_marks(puzzle: Puzzle) -> Marks:
    """Return the board before any move: just the numbered cells, which are pale."""
    return tuple(PALE if cell in puzzle.numbers else UNDECIDED for cell in range(puzzle.grid.size))


def allows(puzzle: Puzzle, cell: int, mark: int) -> bool:
    """Tell whether a cell can ever hold this mark."""
    return mark == PALE if cell in puzzle.numbers else mark in (UNDECIDED, DARK, PALE)


def fit(mark: int, answer: int) -> Fit:
    """Compare a mark with a solution's."""
    if mark == UNDECIDED:
        return Fit.MISSING
    return Fit.RIGHT if mark == answer else Fit.WRONG


def fill_rest(_puzzle: Puzzle, marks: Marks) -> Edits:
    """Make every undecided cell pale."""
    return {cell: PALE for cell, mark in enumerate(marks) if mark == UNDECIDED}


def is_finished(puzzle: Puzzle, marks: Marks, number: int) -> bool:
    """Tell whether a number's island is a rectangle of its area, with only dark cells round it."""
    grid, area = puzzle.grid, puzzle.areas.get(number, 0)
    island = [number]
    for cell in island:
        for beside in grid.neighbours(cell):
            if marks[beside] == DARK or beside in island:
                continue
            if marks[beside] == UNDECIDED or beside in puzzle.numbers or len(island) >= area:
                return False
            island.append(beside)
    cells = mask_of(island)
    return len(island) == area and grid.bounding_box(cells) == cells
