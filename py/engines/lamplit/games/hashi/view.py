"""How a Hashi board looks and reads: a sea chart."""

from lamplit.core import scene
from lamplit.core.grid import Grid
from lamplit.core.marks import Marks
from lamplit.core.scene import CELL, Layout, Point, Shape, Target
from lamplit.games.hashi.model import Puzzle, bridges_at
from lamplit.games.hashi.navigation import arrows, in_sight

_ISLAND_RADIUS = 43
_CROWDED_ISLAND_RADIUS = 35  # leaves room for a bridge between islands that share a side
_SHALLOWS_WIDTH = 10
_MARGIN = 10
_DOUBLE_BRIDGE_OFFSET = 11
_CELLS_PER_WAVE = 5


def layout(puzzle: Puzzle) -> Layout:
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
    sea = scene.layout(grid, below, above, _targets(puzzle))
    return {**sea, "margin": _MARGIN, "reach": 2 * radius}


def draw(puzzle: Puzzle, marks: Marks) -> list[Shape]:
    """Draw the bridges, then the islands over their ends."""
    grid = puzzle.grid
    shapes: list[Shape] = [
        draw_bridges(scene.centre(grid, link.first), scene.centre(grid, link.second), bridges)
        for link, bridges in zip(puzzle.links, marks, strict=True)
        if bridges
    ]
    radius = _island_radius(puzzle)
    for island, number in puzzle.numbers.items():
        paint = "land gilded" if bridges_at(puzzle, marks, island) == number else "land"
        shapes.append(scene.path(paint, scene.circle(scene.centre(grid, island), radius)))
    return shapes


def draw_bridges(start: Point, end: Point, bridges: int) -> Shape:
    """Draw one or two bridges between two points."""
    offsets = [0] if bridges == 1 else [-_DOUBLE_BRIDGE_OFFSET, _DOUBLE_BRIDGE_OFFSET]
    lines = []
    for offset in offsets:
        right, down = (offset, 0) if start[0] == end[0] else (0, offset)
        lines.append(
            scene.line((start[0] + right, start[1] + down), (end[0] + right, end[1] + down))
        )
    return scene.path("span", *lines)


def labels(puzzle: Puzzle, marks: Marks) -> list[str]:
    """Name each island by its number, its place and its bridges."""
    names = []
    for island in puzzle.slots_at:
        count = bridges_at(puzzle, marks, island)
        name = (
            f"Island {puzzle.numbers[island] or 'of unknown number'}, "
            f"{puzzle.grid.describe(island)}: {count} {'bridge' if count == 1 else 'bridges'}"
        )
        ways = []
        for direction, other in in_sight(puzzle, island).items():
            slot = puzzle.slot_between(island, other)
            if slot is not None and marks[slot]:
                ways.append(f"{marks[slot]} {direction}")
        names.append(f"{name} ({', '.join(ways)})" if ways else name)
    return names


def _island_radius(puzzle: Puzzle) -> int:
    return _ISLAND_RADIUS if all(link.water for link in puzzle.links) else _CROWDED_ISLAND_RADIUS


def _targets(puzzle: Puzzle) -> list[Target]:
    targets = []
    for island, steps in arrows(puzzle).items():
        target = scene.target(puzzle.grid, island, steps)
        target["links"] = {
            direction: scene.cell_name(puzzle.grid, other)
            for direction, other in in_sight(puzzle, island).items()
        }
        targets.append(target)
    return targets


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
        row, col = grid.position(cell)
        if cell not in busy and (2 * row + col) % _CELLS_PER_WAVE == 0:
            x, y = scene.centre(grid, cell)
            outlines.append(f"M{x - 24} {y + 22}q8 8 16 0q8 8 16 0q8 8 16 0")
    return outlines
