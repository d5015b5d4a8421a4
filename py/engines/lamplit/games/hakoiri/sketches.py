"""How what is known of an unwritten cell looks: pencil notes, some of them struck through."""

from lamplit.core import scene
from lamplit.core.controls import ICON_CENTRE
from lamplit.core.game import Symbol
from lamplit.core.grid import Grid, bits
from lamplit.core.messages import pgettext
from lamplit.core.reasoning import Sketch
from lamplit.core.scene import Point, Shape
from lamplit.games.hakoiri.model import EMPTY, NOTE_BITS, SHAPES, SOME_SHAPE
from lamplit.games.hakoiri.view import NOTE_OFFSETS, draw_mark

_SLASH_REACH = 12
_BARREN_REACH = 9


def draw_barren(centre: Point, reach: int = _BARREN_REACH) -> Shape:
    """Say that no shape fits in a cell, with a cross that cannot be taken for a note."""
    return scene.path("barren", scene.cross(centre, reach))


LEGEND = (
    Symbol(draw_mark(SOME_SHAPE, ICON_CENTRE)[0], pgettext("legend", "holds a shape")),
    Symbol(draw_barren(ICON_CENTRE, reach=20), pgettext("legend", "no shape fits")),
)


def draw_note(centre: Point, shape: int, *, is_struck: bool) -> list[Shape]:
    """Draw a small shape in a cell, with a slash through it if it is ruled out."""
    right, down = NOTE_OFFSETS[shape]
    x, y = centre[0] + right, centre[1] + down
    note = draw_mark(NOTE_BITS[shape], centre)
    slash = scene.line((x - _SLASH_REACH, y + _SLASH_REACH), (x + _SLASH_REACH, y - _SLASH_REACH))
    return [*note, scene.path("struck slash", slash)] if is_struck else note


def draw_filled(centre: Point) -> Shape:
    """Say that a cell holds some shape."""
    return draw_mark(SOME_SHAPE, centre)[0]


def places_of(grid: Grid, shape: int, cells: int, *, is_only_one: bool = False) -> Sketch:
    """Note a shape in the cells that could take it, and perhaps strike the others out there."""
    shown = SHAPES if is_only_one else (shape,)
    return lambda: [
        drawn
        for cell in bits(cells)
        for each in shown
        for drawn in draw_note(scene.centre(grid, cell), each, is_struck=each != shape)
    ]


def supposing(grid: Grid, marks: dict[int, int]) -> Sketch:
    """Draw marks that are only supposed, given the mask of the cells that have each."""

    def sketch() -> list[Shape]:
        shapes = [
            drawn
            for mark, cells in marks.items()
            for cell in bits(cells)
            for drawn in draw_mark(mark, scene.centre(grid, cell))
        ]
        for drawn in shapes:
            drawn["paint"] += " ghost"
        return shapes

    return sketch


def layout_of(grid: Grid, filled: int, empty: int) -> Sketch:
    """Draw one way to choose the cells of a room that hold its shapes."""
    return supposing(grid, {SOME_SHAPE: filled, EMPTY: empty})
