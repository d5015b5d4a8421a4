"""How what is known of an unwritten cell looks: pencil notes, some of them struck through."""

from lamplit.core import scene
from lamplit.core.scene import Point, Shape
from lamplit.games.hakoiri.model import CIRCLE, NOTE_BITS, SQUARE, TRIANGLE
from lamplit.games.hakoiri.view import NOTE_OFFSETS, draw_mark

# The notes stand in a row, which leaves room for a word below them.
_NOTE_PLACES = {CIRCLE: (-24, -14), SQUARE: (0, -14), TRIANGLE: (23, -14)}
_WORD_DROP = 19
_SLASH_REACH = 12


def draw_note(centre: Point, shape: int, *, is_struck: bool) -> list[Shape]:
    """Draw a small shape in a cell, with a slash through it if it is ruled out."""
    x, y = centre[0] + _NOTE_PLACES[shape][0], centre[1] + _NOTE_PLACES[shape][1]
    right, down = NOTE_OFFSETS[shape]
    note = draw_mark(NOTE_BITS[shape], (x - right, y - down))
    slash = scene.line((x - _SLASH_REACH, y + _SLASH_REACH), (x + _SLASH_REACH, y - _SLASH_REACH))
    return [*note, scene.path("struck slash", slash)] if is_struck else note


def draw_filled(centre: Point) -> Shape:
    """Say that a cell holds some shape, which no mark of the player's can say."""
    return scene.text("cell-word", "shape", (centre[0], centre[1] + _WORD_DROP))
