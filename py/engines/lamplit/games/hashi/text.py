"""A Hashi board in characters."""

from lamplit.core.marks import Marks
from lamplit.games.hashi.model import Puzzle, bridges_in

_ACROSS = {1: "─", 2: "═"}
_DOWN = {1: "│", 2: "║"}
# A character is about twice as tall as it is wide.
_COLUMNS_PER_CELL, _LINES_PER_CELL = 4, 2


def draw_text(puzzle: Puzzle, marks: Marks) -> str:
    """Draw islands as numbers in brackets, and bridges as single or double lines."""
    grid = puzzle.grid

    def place(cell: int) -> tuple[int, int]:
        row, col = grid.position(cell)
        return row * _LINES_PER_CELL, col * _COLUMNS_PER_CELL + 1

    last_line, last_column = place(grid.size - 1)
    canvas = [[" "] * (last_column + 2) for _ in range(last_line + 1)]
    for line, column in map(place, range(grid.size)):
        canvas[line][column] = "·"
    for link, bridges in zip(puzzle.links, marks, strict=True):
        if not bridges_in(bridges):
            continue
        (top, left), (bottom, right) = place(link.first), place(link.second)
        for column in range(left, right):
            canvas[top][column] = _ACROSS[bridges]
        for line in range(top, bottom):
            canvas[line][left] = _DOWN[bridges]
    for island, number in puzzle.numbers.items():
        line, column = place(island)
        canvas[line][column - 1 : column + 2] = f"({number or '?'})"
    return "\n".join("".join(line).rstrip() for line in canvas)
