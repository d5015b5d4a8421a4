"""How a Mochikoro board looks and reads."""

from lamplit.core import scene
from lamplit.core.marks import Marks
from lamplit.core.scene import CELL, Backdrop, Point, Shape, Target, cell_targets
from lamplit.games.mochikoro.model import DARK, PALE, UNDECIDED, Puzzle

_STATES = {UNDECIDED: "undecided", DARK: "dark", PALE: "pale"}


def backdrop(puzzle: Puzzle) -> Backdrop:
    """Draw the bare board and the numbers."""
    grid = puzzle.grid
    centres = {cell: scene.centre(grid, cell) for cell in puzzle.numbers}
    below: list[Shape] = [
        scene.path("canvas", scene.whole_board(grid)),
        scene.path("ivory", scene.squares(grid, puzzle.numbered)),
    ]
    above: list[Shape] = [
        scene.path("ruling", scene.grid_lines(grid)),
        *(scene.number(puzzle.numbers[cell], at) for cell, at in centres.items()),
    ]
    return scene.backdrop(grid, below, above)


def targets(puzzle: Puzzle) -> list[Target]:
    """List every cell."""
    return cell_targets(puzzle.grid, fixed=puzzle.numbered)


def draw(puzzle: Puzzle, marks: Marks) -> list[Shape]:
    """Draw the player's dark and pale cells."""
    shapes: list[Shape] = []
    for cell, mark in enumerate(marks):
        if mark and cell not in puzzle.numbers:
            shapes += draw_mark(mark, scene.centre(puzzle.grid, cell), CELL)
    return shapes


def draw_mark(mark: int, at: Point, side: int) -> list[Shape]:
    """Draw a dark or a pale tile. The dot tells pale from undecided without colour."""
    tile = scene.square(at, side)
    if mark == DARK:
        return [scene.path("ebony", tile)]
    return [scene.path("ivory", tile), scene.path("dot", scene.circle(at, 5))]


def labels(puzzle: Puzzle, marks: Marks) -> list[str]:
    """Name each cell by its place and what it holds."""
    names = []
    for cell, mark in enumerate(marks):
        state = _STATES[mark]
        if cell in puzzle.numbers:
            state = f"number {puzzle.numbers[cell] or 'unknown'}, pale"
        names.append(f"{puzzle.grid.titles[cell]}: {state}")
    return names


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
