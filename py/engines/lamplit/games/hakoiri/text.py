"""A Hakoiri board in characters."""

from lamplit.core.marks import Marks
from lamplit.games.hakoiri.model import CIRCLE, EMPTY, SQUARE, TRIANGLE, Puzzle

_GIVENS = {CIRCLE: "●", SQUARE: "■", TRIANGLE: "▲"}
_ENTRIES = {CIRCLE: "○", SQUARE: "□", TRIANGLE: "△", EMPTY: "·"}
# Indexed by the walls that meet: 1 from above, 2 from the right, 4 from below, 8 from the left.
_JUNCTIONS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


def draw_text(puzzle: Puzzle, marks: Marks) -> str:
    """Draw the rooms in box lines, with solid givens and hollow entries."""
    grid = puzzle.grid

    def room(row: int, col: int) -> int:
        return puzzle.room_of[grid.cell(row, col)] if grid.contains(row, col) else 0

    def wall_above(row: int, col: int) -> bool:
        return room(row, col) != room(row - 1, col)

    def wall_left(row: int, col: int) -> bool:
        return room(row, col) != room(row, col - 1)

    lines = []
    for row in range(grid.height + 1):
        border = inside = ""
        for col in range(grid.width + 1):
            above, left = wall_above(row, col), wall_left(row, col)
            meeting = wall_left(row - 1, col) + 2 * above + 4 * left + 8 * wall_above(row, col - 1)
            border += _JUNCTIONS[meeting] + ("───" if above else "   ")
            symbol = _symbol(puzzle, marks, grid.cell(row, col)) if room(row, col) else " "
            inside += f"{'│' if left else ' '} {symbol} "
        lines += [border.rstrip(), inside.rstrip()]
    return "\n".join(lines).rstrip()


def _symbol(puzzle: Puzzle, marks: Marks, cell: int) -> str:
    if puzzle.givens[cell]:
        return _GIVENS[puzzle.givens[cell]]
    return _ENTRIES.get(marks[cell], "?" if puzzle.mysteries >> cell & 1 else " ")
