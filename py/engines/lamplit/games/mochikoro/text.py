"""A Mochikoro board in characters."""

from lamplit.core.marks import Marks
from lamplit.games.mochikoro.model import DARK, UNDECIDED, Puzzle


def draw_text(puzzle: Puzzle, marks: Marks) -> str:
    """Draw dark cells solid, undecided ones as dots and pale ones blank."""
    figures = {cell: str(number or "?") for cell, number in puzzle.numbers.items()}
    cell_width = max([3, *map(len, figures.values())])

    def draw_cell(cell: int) -> str:
        if marks[cell] == DARK:
            return "█" * cell_width
        return figures.get(cell, "·" if marks[cell] == UNDECIDED else "").center(cell_width)

    edge = "─" * cell_width * puzzle.grid.width
    rows = ["│" + "".join(map(draw_cell, row)) + "│" for row in puzzle.grid.rows()]
    return "\n".join([f"┌{edge}┐", *rows, f"└{edge}┘"])
