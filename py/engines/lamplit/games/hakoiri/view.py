"""How a Hakoiri board looks and reads."""

from lamplit.core import scene
from lamplit.core.grid import bits, mask_of
from lamplit.core.marks import Marks
from lamplit.core.scene import CELL, Backdrop, Point, Shape, Target, cell_targets
from lamplit.games.hakoiri.model import (
    CIRCLE,
    EMPTY,
    SHAPE_NAMES,
    SHAPES,
    SQUARE,
    TRIANGLE,
    Puzzle,
    entry,
    notes,
)

_HUES = {CIRCLE: "lapis", SQUARE: "verdigris", TRIANGLE: "mulberry"}
NOTE_OFFSETS = {CIRCLE: (-20, -18), SQUARE: (20, -18), TRIANGLE: (0, 19)}
_GIVEN_RADIUS, _ENTRY_RADIUS, _NOTE_RADIUS = 27, 25, 11
_GIVENS = {CIRCLE: "●", SQUARE: "■", TRIANGLE: "▲"}
_ENTRIES = {CIRCLE: "○", SQUARE: "□", TRIANGLE: "△", EMPTY: "·"}
# Indexed by the walls that meet: 1 from above, 2 from the right, 4 from below, 8 from the left.
_JUNCTIONS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


def backdrop(puzzle: Puzzle) -> Backdrop:
    """Draw the paper, the rooms and the givens."""
    grid = puzzle.grid
    givens = {cell: shape for cell, shape in enumerate(puzzle.givens) if shape}
    below: list[Shape] = [
        scene.path("paper", scene.whole_board(grid)),
        scene.path("plinth", scene.squares(grid, mask_of(givens) | puzzle.mysteries)),
        scene.path("ruling", scene.grid_lines(grid)),
    ]
    for cell, shape in givens.items():
        outline = _outline(shape, scene.centre(grid, cell), _GIVEN_RADIUS)
        below.append(scene.path(f"solid {_HUES[shape]}", outline))
    walls = _walls(puzzle)
    above: list[Shape] = [scene.path("wall-edge", walls), scene.path("wall", walls)]
    return scene.backdrop(grid, below, above)


def targets(puzzle: Puzzle) -> list[Target]:
    """List every cell."""
    givens = (cell for cell, shape in enumerate(puzzle.givens) if shape)
    return cell_targets(puzzle.grid, fixed=mask_of(givens))


def draw(puzzle: Puzzle, marks: Marks) -> list[Shape]:
    """Draw the player's entries and notes."""
    shapes: list[Shape] = []
    for cell, mark in enumerate(marks):
        if mark and not puzzle.givens[cell]:
            shapes += draw_mark(mark, scene.centre(puzzle.grid, cell))
    for cell in bits(puzzle.mysteries):
        if not marks[cell]:
            shapes.append(scene.number(None, scene.centre(puzzle.grid, cell)))
    return shapes


def draw_mark(mark: int, at: Point) -> list[Shape]:
    """Draw one of the player's marks around a point."""
    if mark in SHAPES:
        return [scene.path(f"inked {_HUES[mark]}", _outline(mark, at, _ENTRY_RADIUS))]
    if mark == EMPTY:
        return [scene.path("dot", scene.circle(at, 6))]
    shapes: list[Shape] = []
    for shape in notes(mark):
        right, down = NOTE_OFFSETS[shape]
        outline = _outline(shape, (at[0] + right, at[1] + down), _NOTE_RADIUS)
        shapes.append(scene.path(f"pencilled {_HUES[shape]}", outline))
    return shapes


def labels(puzzle: Puzzle, marks: Marks) -> list[str]:
    """Name each cell by its place, its room and what it holds."""
    titles, room_numbers = puzzle.grid.titles, puzzle.room_numbers
    return [
        f"{titles[cell]}, room {room_numbers[cell] + 1}: {_contents(puzzle, cell, mark)}"
        for cell, mark in enumerate(marks)
    ]


def _contents(puzzle: Puzzle, cell: int, mark: int) -> str:
    if mark in SHAPES:
        return f"given {SHAPE_NAMES[mark]}" if puzzle.givens[cell] else SHAPE_NAMES[mark]
    if entry(mark) == EMPTY:
        return "empty"
    state = "a shape to choose" if puzzle.mysteries >> cell & 1 else "undecided"
    noted = " and ".join(SHAPE_NAMES[shape] for shape in notes(mark))
    return f"{state}, noted {noted}" if noted else state


def _outline(shape: int, at: Point, radius: int) -> str:
    """Outline a shape, in proportions that make the three look equally large."""
    if shape == CIRCLE:
        return scene.circle(at, radius)
    if shape == SQUARE:
        return scene.square(at, 2 * (radius * 9 // 10))
    x, y = at
    half_base, base = radius * 11 // 10, y + radius * 17 // 20
    return scene.polygon([(x, y - radius), (x + half_base, base), (x - half_base, base)])


def _walls(puzzle: Puzzle) -> str:
    grid = puzzle.grid
    outlines = [scene.whole_board(grid)]
    for cell in range(grid.size):
        row, col = grid.row_col(cell)
        if col and puzzle.wall_between(cell, cell - 1):
            outlines.append(f"M{col * CELL} {row * CELL}v{CELL}")
        if row and puzzle.wall_between(cell, cell - grid.width):
            outlines.append(f"M{col * CELL} {row * CELL}h{CELL}")
    return "".join(outlines)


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
