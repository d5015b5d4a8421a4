"""How an option that was ruled out looks: its pencil note, struck through."""

from lamplit.core import scene
from lamplit.core.grid import Grid
from lamplit.core.scene import Shape
from lamplit.games.hakoiri.model import EMPTY, NOTE_BITS
from lamplit.games.hakoiri.view import NOTE_OFFSETS, draw_mark

_EMPTY_OFFSET = (31, 30)  # the corner that the three notes leave free
_SLASH_REACH = 13


def draw_struck(grid: Grid, cell: int, option: int) -> list[Shape]:
    """Draw a small shape, or the dot of Empty, with a slash through it."""
    centre = scene.centre(grid, cell)
    right, down = _EMPTY_OFFSET if option == EMPTY else NOTE_OFFSETS[option]
    x, y = centre[0] + right, centre[1] + down
    symbol = draw_mark(EMPTY, (x, y)) if option == EMPTY else draw_mark(NOTE_BITS[option], centre)
    slash = scene.line((x - _SLASH_REACH, y + _SLASH_REACH), (x + _SLASH_REACH, y - _SLASH_REACH))
    return [*symbol, scene.path("struck", slash)]
