"""How a Hashi board looks and reads: a sea chart."""

from collections.abc import Iterable

from lamplit.core import scene
from lamplit.core.game import Highlight
from lamplit.core.grid import Grid
from lamplit.core.marks import Marks
from lamplit.core.messages import Message, gettext, in_a_row, ngettext, pgettext
from lamplit.core.scene import CELL, Backdrop, Direction, Point, Shape
from lamplit.games.hashi.model import (
    AT_MOST_ONE,
    NO_BRIDGE,
    Puzzle,
    bridges_at,
    bridges_in,
    joined_groups,
)
from lamplit.games.hashi.navigation import slots_toward

_ISLAND_RADIUS = 43
_CROWDED_ISLAND_RADIUS = 35  # leaves room for a bridge between islands that share a side
_SHALLOWS_WIDTH = 10
_MARGIN = 10
DOUBLE_BRIDGE_OFFSET = 11
_CELLS_PER_WAVE = 5
_LIMIT_TAG_RADIUS = 24
_DIRECTIONS = {
    "up": pgettext("bridges", "up"),
    "right": pgettext("bridges", "right"),
    "down": pgettext("bridges", "down"),
    "left": pgettext("bridges", "left"),
}
_ACROSS = {1: "─", 2: "═"}
_DOWN = {1: "│", 2: "║"}
# A character is about twice as tall as it is wide.
_COLUMNS_PER_CELL, _LINES_PER_CELL = 4, 2


def backdrop(puzzle: Puzzle) -> Backdrop:
    """Draw the sea."""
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
    return {**scene.backdrop(grid, below, []), "margin": _MARGIN, "reach": 2 * radius}


def islands(puzzle: Puzzle) -> Iterable[int]:
    """List the islands in reading order."""
    return puzzle.slots_at


def draw_link(puzzle: Puzzle, slot: int, mark: int) -> list[Shape]:
    """Draw a link's bridges, or its cross."""
    if not mark:
        return []
    start, end = (scene.centre(puzzle.grid, island) for island in puzzle.links[slot].ends)
    if mark == NO_BRIDGE:
        return draw_no_bridge(start, end)
    shapes = [draw_bridges(start, end, bridges_in(mark))] if bridges_in(mark) else []
    return [*shapes, *draw_at_most_one(start, end)] if mark & AT_MOST_ONE else shapes


def draw_island(puzzle: Puzzle, marks: Marks, island: int) -> list[Shape]:
    """Draw an island over the ends of its bridges."""
    at, number = scene.centre(puzzle.grid, island), puzzle.numbers[island]
    is_spent = bridges_at(puzzle, marks, island) == number
    land = scene.path(
        "land spent" if is_spent else "land", scene.circle(at, _island_radius(puzzle))
    )
    return [land, scene.number(number, at, is_spent=is_spent)]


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


def draw_at_most_one(start: Point, end: Point) -> list[Shape]:
    """Draw a tag between two points, on a faint line that shows which link is meant."""
    middle = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
    return [
        scene.path("barred-line", scene.line(start, end)),
        scene.path("limit-tag", scene.circle(middle, _LIMIT_TAG_RADIUS)),
        scene.text("limit-word", "≤1", middle),
    ]


def highlight(puzzle: Puzzle, marks: Marks, island: int) -> Highlight | None:
    """Light all the islands that bridges join to one."""
    group = next((each for each in joined_groups(puzzle, marks) if island in each), [])
    if len(group) < 2:
        return None
    radius = _island_radius(puzzle) + _SHALLOWS_WIDTH
    centres = {member: scene.centre(puzzle.grid, member) for member in group}
    slots = {
        slot for member in group for slot in puzzle.slots_at[member] if bridges_in(marks[slot])
    }
    spans = (
        scene.line(*(centres[end] for end in puzzle.links[slot].ends)) for slot in sorted(slots)
    )
    return {
        "shapes": [
            scene.path("group-span", *spans),
            scene.path("group-land", *(scene.circle(at, radius) for at in centres.values())),
        ],
        "spoken": ngettext(
            "Its group has {count} island.", "Its group has {count} islands.", len(group)
        ),
    }


def draw_no_bridge(start: Point, end: Point) -> list[Shape]:
    """Draw a cross between two points, on a faint line that shows which link is meant."""
    x, y = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
    cross = f"M{x - 11} {y - 11}l22 22m0 -22l-22 22"
    return [scene.path("barred-line", scene.line(start, end)), scene.path("barred", cross)]


def label(puzzle: Puzzle, marks: Marks, island: int) -> Message:
    """Name an island by its number, its place, its bridges and what it still needs."""
    row, col = puzzle.grid.row_col(island)
    number = puzzle.numbers[island]
    facts = {"row": row + 1, "column": col + 1, "bridges": _bridges_label(puzzle, marks, island)}
    if number is None:
        return gettext("Island of unknown number, row {row}, column {column}: {bridges}", **facts)
    need = _need_label(number - bridges_at(puzzle, marks, island))
    return gettext(
        "Island {number}, row {row}, column {column}: {bridges}, {need}",
        number=number,
        need=need,
        **facts,
    )


def _bridges_label(puzzle: Puzzle, marks: Marks, island: int) -> Message:
    count = bridges_at(puzzle, marks, island)
    ways = [
        _way_label(direction, marks[slot])
        for direction, slot in slots_toward(puzzle, island).items()
        if marks[slot]
    ]
    if not ways:
        return ngettext("{count} bridge", "{count} bridges", count)
    return ngettext(
        "{count} bridge ({ways})", "{count} bridges ({ways})", count, ways=in_a_row(ways)
    )


def _way_label(direction: Direction, mark: int) -> Message:
    if mark == NO_BRIDGE:
        return pgettext("bridges", "none {direction}", direction=_DIRECTIONS[direction])
    way = {"count": bridges_in(mark), "direction": _DIRECTIONS[direction]}
    if mark & AT_MOST_ONE:
        return pgettext("bridges", "{count} {direction} of at most one", **way)
    return pgettext("bridges", "{count} {direction}", **way)


def _need_label(needed: int) -> Message:
    if needed > 0:
        return pgettext("island", "needs {count}", count=needed)
    if needed < 0:
        return pgettext("island", "{count} too many", count=-needed)
    return pgettext("island", "full")


def _island_radius(puzzle: Puzzle) -> int:
    return _CROWDED_ISLAND_RADIUS if puzzle.is_crowded else _ISLAND_RADIUS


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
    for link, bridges in zip(puzzle.links, map(bridges_in, marks), strict=True):
        if not bridges:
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
