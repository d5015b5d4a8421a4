"""What a board looks like, as data that the page draws without knowing the game.

Lengths are in hundredths of a cell. A shape's *paint* names classes in site/css/paints.css.
"""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict

from lamplit.core.grid import Grid, bits

CELL = 100
BEATS = 8
_MOST_CELLS_TO_ANIMATE = 900

Point = tuple[int, int]
Direction = Literal["up", "right", "down", "left"]
STEPS: dict[Direction, tuple[int, int]] = {
    "up": (-1, 0),
    "right": (0, 1),
    "down": (1, 0),
    "left": (0, -1),
}


class Path(TypedDict):
    """An outline, in SVG's path syntax."""

    paint: str
    d: str


class Text(TypedDict):
    """Text centred on a point."""

    paint: str
    text: str
    x: int
    y: int


Shape = Path | Text


class Picture(TypedDict):
    """A board to look at, not to play."""

    width: int
    height: int
    margin: int
    shapes: list[Shape]


class Backdrop(TypedDict):
    """The part of a board that no move changes."""

    width: int
    height: int
    margin: int  # drawn around the cells, outside the width and height
    reach: int  # how wide a target looks; the page keeps this at a fingertip's size
    below: list[Shape]  # drawn under the marks
    above: list[Shape]  # drawn over them


def centre(grid: Grid, cell: int) -> Point:
    """Return the middle of a cell."""
    row, col = grid.row_col(cell)
    return col * CELL + CELL // 2, row * CELL + CELL // 2


def path(paint: str, *outlines: str) -> Path:
    """Return one shape made of these outlines."""
    return {"paint": paint, "d": "".join(outlines)}


def text(paint: str, words: str, at: Point) -> Text:
    """Return text centred on a point."""
    return {"paint": paint, "text": words, "x": at[0], "y": at[1]}


def number(value: int | None, at: Point, paint: str = "", *, is_spent: bool = False) -> Text:
    """Return a clue, in smaller figures the more of them it has. A spent one may fade."""
    figures = "?" if value is None else str(value)
    return text(paints(f"numeral figures-{len(figures)}", paint, "spent" * is_spent), figures, at)


def paints(*names: str) -> str:
    """Join paints, some of which may be blank."""
    return " ".join(filter(None, names))


def on_beat(paint: str, grid: Grid, cell: int) -> str:
    """Add to a paint the moment at which a win's wave, crossing the board, reaches a cell."""
    if grid.size > _MOST_CELLS_TO_ANIMATE:
        return paint
    row, col = grid.row_col(cell)
    return f"{paint} beat-{(row + col) * BEATS // (grid.width + grid.height - 1)}"


def disc_paint(radius: int) -> str:
    """Return the paint that scales lines and figures to suit round targets of this size."""
    return f"disc-{radius}"


def line(start: Point, end: Point) -> str:
    """Outline a straight line."""
    return f"M{start[0]} {start[1]}L{end[0]} {end[1]}"


def cross(at: Point, arm: int) -> str:
    """Return the two strokes of an ×."""
    x, y = at
    return f"M{x - arm} {y - arm}l{2 * arm} {2 * arm}m0 {-2 * arm}l{-2 * arm} {2 * arm}"


def polygon(points: Iterable[Point]) -> str:
    """Outline a closed polygon."""
    return "M" + "L".join(f"{x} {y}" for x, y in points) + "Z"


def square(at: Point, side: int) -> str:
    """Outline a square around a point."""
    return f"M{at[0] - side // 2} {at[1] - side // 2}h{side}v{side}h{-side}Z"


def rounded_square(at: Point, side: int, corner: int) -> str:
    """Outline a square with round corners around a point."""
    straight, arc = side - 2 * corner, f"a{corner} {corner} 0 0 1"
    return (
        f"M{at[0] - straight // 2} {at[1] - side // 2}"
        f"h{straight}{arc} {corner} {corner}v{straight}{arc} {-corner} {corner}"
        f"h{-straight}{arc} {-corner} {-corner}v{-straight}{arc} {corner} {-corner}Z"
    )


def squares(grid: Grid, cells: int) -> str:
    """Outline each of some cells."""
    return "".join(square(centre(grid, cell), CELL) for cell in bits(cells))


def circle(at: Point, radius: int) -> str:
    """Outline a circle around a point."""
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{at[0] - radius} {at[1]}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def region(grid: Grid, cells: int, inset: int, part: int = -1) -> str:
    """Outline some cells as one area, a little inside its edge: all of it, or a part's share."""

    def holds(row: int, col: int) -> bool:
        return grid.contains(row, col) and bool(cells >> grid.cell(row, col) & 1)

    def end_of_side(cell: int, outward: Point, along: Point) -> Point:
        (row, col), (x, y) = grid.row_col(cell), centre(grid, cell)
        row, col = row + along[0], col + along[1]
        depth = reach = CELL // 2 - inset
        if holds(row, col):
            turns_outward = holds(row + outward[0], col + outward[1])
            reach = CELL // 2 + (inset if turns_outward else 0)
        return x + outward[1] * depth + along[1] * reach, y + outward[0] * depth + along[0] * reach

    sides = []
    for cell in bits(cells & part):
        row, col = grid.row_col(cell)
        for down, right in STEPS.values():
            if not holds(row + down, col + right):
                ways = (right, down), (-right, -down)
                sides.append(line(*(end_of_side(cell, (down, right), way) for way in ways)))
    return "".join(sides)


def whole_board(grid: Grid, margin: int = 0) -> str:
    """Outline the board."""
    right, bottom = grid.width * CELL + margin, grid.height * CELL + margin
    return f"M{-margin} {-margin}H{right}V{bottom}H{-margin}Z"


def grid_lines(grid: Grid) -> str:
    """Outline the lines between the cells."""
    across = [f"M0 {row * CELL}H{grid.width * CELL}" for row in range(1, grid.height)]
    down = [f"M{col * CELL} 0V{grid.height * CELL}" for col in range(1, grid.width)]
    return "".join(across + down)


def backdrop(grid: Grid, below: list[Shape], above: list[Shape]) -> Backdrop:
    """Return the backdrop of a board whose targets fill their cells."""
    return {
        "width": grid.width * CELL,
        "height": grid.height * CELL,
        "margin": 0,
        "reach": CELL,
        "below": below,
        "above": above,
    }


class Target(TypedDict):
    """A cell that the player can pick, with its centre."""

    cell: str
    x: int
    y: int
    arrows: dict[Direction, str]  # where each arrow key goes
    links: NotRequired[dict[Direction, str]]  # what a link gesture from here reaches
    fixed: NotRequired[bool]  # no tool changes it


def cell_name(grid: Grid, cell: int) -> str:
    """Return the name by which the page knows a cell."""
    return grid.names[cell]


def target(grid: Grid, cell: int, arrows: dict[Direction, int]) -> Target:
    """Return a target whose arrow keys lead to these cells."""
    x, y = centre(grid, cell)
    names = {direction: grid.names[other] for direction, other in arrows.items()}
    return {"cell": grid.names[cell], "x": x, "y": y, "arrows": names}


def cell_targets(grid: Grid, fixed: int) -> list[Target]:
    """Return a target for every cell, of which those in the mask `fixed` hold clues."""
    targets = []
    for cell in range(grid.size):
        row, col = grid.row_col(cell)
        arrows = {
            direction: grid.cell(row + down, col + right)
            for direction, (down, right) in STEPS.items()
            if grid.contains(row + down, col + right)
        }
        targets.append(target(grid, cell, arrows))
        if fixed >> cell & 1:
            targets[-1]["fixed"] = True
    return targets
