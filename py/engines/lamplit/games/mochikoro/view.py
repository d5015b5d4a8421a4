"""How a Mochikoro board looks and reads."""

from collections.abc import Iterable

from lamplit.core import scene
from lamplit.core.grid import bits, mask_of
from lamplit.core.marks import Marks, slots_marked
from lamplit.core.messages import Message, gettext, pgettext
from lamplit.core.scene import CELL, Backdrop, Point, Shape, Target, cell_targets
from lamplit.games.mochikoro.model import DARK, PALE, UNDECIDED, Puzzle, is_finished

# A four-pointed star in a cell's corner, drawn from its centre.
_GLINT = "m30 -45q2 13 15 15q-13 2 -15 15q-2 -13 -15 -15q13 -2 15 -15Z"
_STATES = {
    UNDECIDED: pgettext("cell", "undecided"),
    DARK: pgettext("cell", "dark"),
    PALE: pgettext("cell", "pale"),
}


def backdrop(puzzle: Puzzle) -> Backdrop:
    """Draw the bare board."""
    grid = puzzle.grid
    below: list[Shape] = [scene.path("canvas", scene.whole_board(grid))]
    above: list[Shape] = [scene.path("grout", scene.grid_lines(grid))]
    for cell in bits(puzzle.numbered):
        at = scene.centre(grid, cell)
        below.append(scene.path(scene.on_beat("ivory", grid, cell), scene.square(at, CELL)))
        above.append(scene.path(scene.on_beat("glint", grid, cell), f"M{at[0]} {at[1]}{_GLINT}"))
    return scene.backdrop(grid, below, above)


def targets(puzzle: Puzzle) -> list[Target]:
    """List every cell."""
    return cell_targets(puzzle.grid, fixed=puzzle.numbered)


def draw_slot(puzzle: Puzzle, cell: int, mark: int) -> list[Shape]:
    """Draw a cell that the player has made dark or pale."""
    if not mark or cell in puzzle.numbers:
        return []
    shapes = draw_mark(mark, scene.centre(puzzle.grid, cell), CELL)
    for shape in shapes:
        shape["paint"] = scene.on_beat(shape["paint"], puzzle.grid, cell)
    return shapes


def draw_number(puzzle: Puzzle, marks: Marks, cell: int) -> list[Shape]:
    """Draw a cell's number, if it has one."""
    if cell not in puzzle.numbers:
        return []
    at, is_spent = scene.centre(puzzle.grid, cell), is_finished(puzzle, marks, cell)
    return [scene.number(puzzle.numbers[cell], at, "on-ivory", is_spent=is_spent)]


def touched_cells(puzzle: Puzzle, marks: Marks, slots: Iterable[int]) -> int:
    """Return some cells, and the numbers of the islands that they touch."""
    changed, pale = mask_of(slots), slots_marked(marks, PALE)
    islands = puzzle.grid.flood(puzzle.grid.spread(changed) & pale, pale)
    return changed | islands & puzzle.numbered


def draw_mark(mark: int, at: Point, side: int) -> list[Shape]:
    """Draw a dark or a pale tile. The dot tells pale from undecided without colour."""
    tile = scene.square(at, side)
    if mark == DARK:
        return [scene.path("ebony", tile)]
    return [scene.path("ivory", tile), scene.path("dot on-ivory", scene.circle(at, 5))]


def label(puzzle: Puzzle, marks: Marks, cell: int) -> Message:
    """Name a cell by its place and what it holds."""
    state = _STATES[marks[cell]]
    if cell in puzzle.areas and is_finished(puzzle, marks, cell):
        state = pgettext("cell", "number {number}, pale, finished", number=puzzle.areas[cell])
    elif cell in puzzle.areas:
        state = pgettext("cell", "number {number}, pale", number=puzzle.areas[cell])
    elif cell in puzzle.numbers:
        state = pgettext("cell", "number unknown, pale")
    row, col = puzzle.grid.row_col(cell)
    return gettext("Row {row}, column {column}: {state}", row=row + 1, column=col + 1, state=state)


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
