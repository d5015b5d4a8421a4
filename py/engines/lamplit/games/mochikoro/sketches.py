"""Drawings of what a sentence asks the reader to picture."""

from collections.abc import Sequence

from lamplit.core import scene
from lamplit.core.controls import ICON_CENTRE
from lamplit.core.game import Symbol
from lamplit.core.grid import Grid, bits, first_index, union
from lamplit.core.messages import pgettext
from lamplit.core.reasoning import Deduction, Sketch
from lamplit.core.scene import Shape
from lamplit.games.mochikoro.rectangles import Rectangle

# From a cell's centre. Each rectangle has its own, so that sides which they share stay apart.
_REACHES = (33, 24)
_HATCHING = "m-40 -10l30 -30m-30 55l55 -55m-55 80l80 -80m-55 80l55 -55m-30 55l30 -30"
_SAMPLE_OUTLINE = scene.square(ICON_CENTRE, 64)

LEGEND = (
    Symbol(scene.path("fitting", _SAMPLE_OUTLINE), pgettext("legend", "could fit")),
    Symbol(scene.path("struck-outline", _SAMPLE_OUTLINE), pgettext("legend", "ruled out")),
    Symbol(scene.path("hatched", f"M50 50{_HATCHING}"), pgettext("legend", "would be dark")),
)


def picturing(
    deduction: Deduction, grid: Grid, fitting: Sequence[Rectangle], darkened: int = 0
) -> Deduction:
    """Add the cells that a step imagines dark or, with none, the rectangles that it weighs."""

    def sketch() -> list[Shape]:
        shapes = hatching(grid, darkened)()
        if not darkened and len(fitting) <= len(_REACHES):  # more would be a tangle
            for rectangle, reach in zip(fitting, _REACHES, strict=False):
                shapes += haloed("fitting", outline(grid, rectangle.body, reach))
        return shapes

    lit = deduction.also_lit | darkened | union(each.body for each in fitting)
    return deduction._replace(also_lit=lit, sketch=sketch)


def hatching(grid: Grid, cells: int) -> Sketch:
    """Hatch the cells that would be dark."""
    return lambda: [
        scene.path("hatched", "M{} {}".format(*scene.centre(grid, cell)), _HATCHING)
        for cell in bits(cells)
    ]


def haloed(paint: str, line: str) -> list[Shape]:
    """Draw a line with an edge, since no one colour shows on all three kinds of cell."""
    return [scene.path("line-halo", line), scene.path(paint, line)]


def outline(grid: Grid, body: int, reach: int) -> str:
    """Outline a rectangle, this far out from the centres of its corner cells."""
    left, top = scene.centre(grid, first_index(body))
    right, bottom = scene.centre(grid, body.bit_length() - 1)
    left, top, right, bottom = left - reach, top - reach, right + reach, bottom + reach
    return scene.polygon([(left, top), (right, top), (right, bottom), (left, bottom)])
