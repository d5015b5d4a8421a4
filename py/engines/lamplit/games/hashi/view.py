"""How a Hashi board looks and reads: a sea chart."""

from lamplit.core import scene
from lamplit.core.grid import Grid
from lamplit.core.marks import Marks
from lamplit.core.scene import CELL, Backdrop, Point, Shape
from lamplit.core.sentence import counted
from lamplit.games.hashi.model import NO_BRIDGE, Puzzle, bridges_at, bridges_in
from lamplit.games.hashi.navigation import slots_toward

_ISLAND_RADIUS = 43
_CROWDED_ISLAND_RADIUS = 35  # leaves room for a bridge between islands that share a side
_SHALLOWS_WIDTH = 10
_MARGIN = 10
DOUBLE_BRIDGE_OFFSET = 11
_CELLS_PER_WAVE = 5
_ACROSS = {1: "─", 2: "═"}
_DOWN = {1: "│", 2: "║"}
# A character is about twice as tall as it is wide.
_COLUMNS_PER_CELL, _LINES_PER_CELL = 4, 2


def backdrop(puzzle: Puzzle) -> Backdrop:
    """Draw the sea and the numbers."""
    grid = puzzle.grid
    centres = {island: scene.centre(grid, island) for island in puzzle.numbers}
    radius = _island_radius(puzzle)
    shallows = [scene.circle(at, radius + _SHALLOWS_WIDTH) for at in centres.values()]
    below: list[Shape] = [
        scene.path("sea", scene.whole_board(grid, _MARGIN)),
        scene.path("graticule", _graticule(grid)),
        *_compass_rose(grid),
        scene.path("waves", *_waves(puzzle)),
        scene.path("shallows", *shallows),
    ]
    above: list[Shape] = [
        scene.number(puzzle.numbers[island], at) for island, at in centres.items()
    ]
    return {**scene.backdrop(grid, below, above), "margin": _MARGIN, "reach": 2 * radius}


def draw(puzzle: Puzzle, marks: Marks) -> list[Shape]:
    """Draw the bridges, then the islands over their ends."""
    grid = puzzle.grid
    shapes: list[Shape] = []
    for link, mark in zip(puzzle.links, marks, strict=True):
        start, end = scene.centre(grid, link.first), scene.centre(grid, link.second)
        if mark == NO_BRIDGE:
            shapes += draw_no_bridge(start, end)
        elif mark:
            shapes.append(draw_bridges(start, end, mark))
    radius = _island_radius(puzzle)
    for island, number in puzzle.numbers.items():
        paint = "land spent" if bridges_at(puzzle, marks, island) == number else "land"
        shapes.append(scene.path(paint, scene.circle(scene.centre(grid, island), radius)))
    return shapes


def draw_bridges(start: Point, end: Point, bridges: int) -> Shape:
    """Draw one or two bridges between two points."""
    offsets = [0] if bridges == 1 else [-DOUBLE_BRIDGE_OFFSET, DOUBLE_BRIDGE_OFFSET]
    lines = []
    for offset in offsets:
        right, down = (offset, 0) if start[0] == end[0] else (0, offset)
        lines.append(
            scene.line((start[0] + right, start[1] + down), (end[0] + right, end[1] + down))
        )
    return scene.path("span", *lines)


def draw_no_bridge(start: Point, end: Point) -> list[Shape]:
    """Draw a cross between two points, on a faint line that shows which link is meant."""
    x, y = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
    cross = f"M{x - 11} {y - 11}l22 22m0 -22l-22 22"
    return [scene.path("barred-line", scene.line(start, end)), scene.path("barred", cross)]


def labels(puzzle: Puzzle, marks: Marks) -> list[str]:
    """Name each island by its number, its place, its bridges and what it still needs."""
    return [
        f"Island {puzzle.numbers[island] or 'of unknown number'}, "
        f"{puzzle.grid.describe(island)}: "
        f"{_bridges_label(puzzle, marks, island)}{_need_label(puzzle, marks, island)}"
        for island in puzzle.slots_at
    ]


def _bridges_label(puzzle: Puzzle, marks: Marks, island: int) -> str:
    total = counted(bridges_at(puzzle, marks, island), "bridge")
    ways = [
        f"{'none' if marks[slot] == NO_BRIDGE else marks[slot]} {direction}"
        for direction, slot in slots_toward(puzzle, island).items()
        if marks[slot]
    ]
    return f"{total} ({', '.join(ways)})" if ways else total


def _need_label(puzzle: Puzzle, marks: Marks, island: int) -> str:
    number = puzzle.numbers[island]
    if number is None:
        return ""
    needed = number - bridges_at(puzzle, marks, island)
    if needed == 0:
        return ", full"
    return f", needs {needed}" if needed > 0 else f", {-needed} too many"


def _island_radius(puzzle: Puzzle) -> int:
    return _ISLAND_RADIUS if all(link.water for link in puzzle.links) else _CROWDED_ISLAND_RADIUS


def _graticule(grid: Grid) -> str:
    """Outline lines through the cells' centres, which show what is in line with what."""
    across = [f"M0 {row * CELL + CELL // 2}H{grid.width * CELL}" for row in range(grid.height)]
    down = [f"M{col * CELL + CELL // 2} 0V{grid.height * CELL}" for col in range(grid.width)]
    return "".join(across + down)


def _compass_rose(grid: Grid) -> list[Shape]:
    x, y = grid.width * CELL // 2, grid.height * CELL // 2
    radius = min(x, y) * 3 // 4
    waist, diagonal = radius // 9, radius * 4 // 10
    points = []
    for right, down in ((0, -1), (1, 0), (0, 1), (-1, 0)):
        # The diagonal that lies clockwise of this point of the compass.
        slant_right, slant_down = right - down, down + right
        tip = (x + right * radius, y + down * radius)
        points.append(
            scene.polygon([(x, y), tip, (x + slant_right * waist, y + slant_down * waist)])
        )
        tip = (x + slant_right * diagonal, y + slant_down * diagonal)
        points.append(scene.polygon([(x, y), tip, (x - down * waist, y + right * waist)]))
    rings = [scene.circle((x, y), radius * tenths // 10) for tenths in (7, 8)]
    return [scene.path("watermark", *points), scene.path("watermark-line", *rings)]


def _waves(puzzle: Puzzle) -> list[str]:
    """Outline a scatter of waves, only where no bridge can ever be."""
    grid = puzzle.grid
    busy = set(puzzle.numbers).union(*(link.water for link in puzzle.links))
    outlines = []
    for cell in range(grid.size):
        row, col = grid.row_col(cell)
        if cell not in busy and (2 * row + col) % _CELLS_PER_WAVE == 0:
            x, y = scene.centre(grid, cell)
            outlines.append(f"M{x - 24} {y + 22}q8 8 16 0q8 8 16 0q8 8 16 0")
    return outlines


def draw_text(puzzle: Puzzle, marks: Marks) -> str:
    """Draw islands as numbers in brackets, and bridges as single or double lines."""
    grid = puzzle.grid

    def place(cell: int) -> tuple[int, int]:
        row, col = grid.row_col(cell)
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
