"""How what is known of an unwritten cell looks: pencil notes, some of them struck through."""

from lamplit.core import scene
from lamplit.core.scene import Point, Shape
from lamplit.games.hakoiri.model import NOTE_BITS, SOME_SHAPE
from lamplit.games.hakoiri.view import NOTE_OFFSETS, draw_mark

_SLASH_REACH = 12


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
