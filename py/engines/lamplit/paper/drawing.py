"""Drawing lines, texts and boards on a page."""

from itertools import groupby
from typing import NamedTuple, cast

from lamplit.core import scene
from lamplit.core.print_palette import (
    FRAME_WIDTH,
    INK,
    PAPER,
    Style,
    pen,
    print_style,
    size_and_baseline,
)
from lamplit.core.scene import Path, Picture, Point
from lamplit.core.typesetting import Block
from lamplit.paper.boards import Board
from lamplit.paper.figures import Anchor, Face, Figure, Lettering, Outline

GREY = "#555"
# On a small board, thinner lines would be lost by the printer.
_THINNEST_LINE, _THINNEST_FRAME = 1.2, 3


class Box(NamedTuple):
    """A rectangle."""

    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        """Its right edge."""
        return self.left + self.width

    @property
    def bottom(self) -> int:
        """Its lower edge."""
        return self.top + self.height

    @property
    def middle(self) -> int:
        """Half way from left to right."""
        return self.left + self.width // 2

    def below(self, height: int) -> "Box":
        """Return what is left once this much is taken off the top."""
        return self._replace(top=self.top + height, height=self.height - height)

    def split(self, columns: int, rows: int, gap: int) -> list["Box"]:
        """Divide it into equal parts, in reading order."""
        across, down = (self.width + gap) // columns, (self.height + gap) // rows
        return [
            Box(self.left + column * across, self.top + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]


class Page:
    """One side of a sheet, within its margins."""

    def __init__(self, area: Box) -> None:
        self._own: Figure = {"place": [*area], "view": [*area], "outlines": [], "letters": []}
        self._others: list[Figure] = []
        self._boards: list[tuple[Board, Box]] = []

    def draw(self, outline: str, style: Style) -> None:
        """Draw a path."""
        self._own["outlines"].append({"d": outline, "style": dict(style)})

    def rule(self, box: Box, y: int, width: float) -> None:
        """Draw a line from one side of a box to the other."""
        self.draw(scene.line((box.left, y), (box.right, y)), pen(width))

    def write(
        self,
        block: Block,
        at: Point,
        face: Face = "text",
        anchor: Anchor = "start",
        colour: str = INK,
    ) -> None:
        """Write lines downward from a point."""
        x, top = at
        self._own["letters"] += [
            _lettering(line, (x, y), block.size, face, anchor, colour)
            for line, y in block.baselines(top)
        ]

    def add(self, figure: Figure) -> None:
        """Lay a figure on the page."""
        self._others.append(figure)

    def place(self, board: Board, box: Box) -> None:
        """Give a board its place, which has its proportions."""
        self._boards.append((board, box))

    def figures(self) -> list[Figure]:
        """Draw it all. The boards wait until now, since a preview shows few of them."""
        return [self._own, *self._others, *(_figure(*each) for each in self._boards)]


def _figure(board: Board, place: Box) -> Figure:
    picture, width, height = board.draw(), board.width, board.height
    corner, scale = -picture["margin"], place.width / width
    outlines = _outlines(picture, _THINNEST_LINE / scale)
    frame = _at_least(pen(FRAME_WIDTH), _THINNEST_FRAME / scale)
    outlines.append({"d": f"M{corner} {corner}h{width}v{height}h{-width}Z", "style": frame})
    view = [corner, corner, width, height]
    return {"place": [*place], "view": view, "outlines": outlines, "letters": _numbers(picture)}


def _outlines(picture: Picture, thinnest: float) -> list[Outline]:
    """Join the neighbours that look alike, which keeps a large board small and without seams."""
    paths = [cast(Path, shape) for shape in picture["shapes"] if "d" in shape]
    styled = [(print_style(each["paint"]), each["d"]) for each in paths if each["d"]]
    inked = (each for each in styled if "display" not in each[0] and each[0] != {"fill": PAPER})
    return [
        {"d": "".join(outline for _, outline in alike), "style": _at_least(style, thinnest)}
        for style, alike in groupby(inked, key=lambda each: each[0])
    ]


def _at_least(style: Style, thinnest: float) -> dict[str, str]:
    if float(style.get("stroke-width", thinnest)) < thinnest:
        return {**style, "stroke-width": f"{thinnest:.1f}"}
    return dict(style)


def _numbers(picture: Picture) -> list[Lettering]:
    letters = []
    for shape in picture["shapes"]:
        if "d" not in shape:
            size, baseline = size_and_baseline(shape)
            at = shape["x"], baseline
            letters.append(_lettering(shape["text"], at, size, "bold", "middle", INK))
    return letters


def _lettering(
    text: str, at: Point, size: int, face: Face, anchor: Anchor, colour: str
) -> Lettering:
    x, y = at
    return {
        "text": text,
        "x": x,
        "y": y,
        "size": size,
        "face": face,
        "anchor": anchor,
        "colour": colour,
    }
