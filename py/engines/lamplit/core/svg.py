"""A picture as an SVG file in black on white, which needs no style sheet and no font file."""

from collections.abc import Mapping
from typing import cast
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from lamplit.core.scene import BEATS, CELL, Path, Picture, Shape

Style = Mapping[str, str]  # SVG's presentation attributes

_INK, _PAPER = "#000", "#fff"
_MILLIMETRES_PER_CELL = 10
_FRAME_WIDTH = 3
_BLEED = 5  # room for the outer half of a stroke along the board's edge
_USUAL_FONT_SIZE = "54"
# From the middle of a figure to its baseline, in ems. Few converters know `dominant-baseline`.
_BASELINE_DROP = 0.35
_FIGURE_SCALES = {"disc-35": 0.9, "disc-48": 1.1, "disc-56": 1.3, "disc-64": 1.55}
_NOT_PRINTED: Style = {"display": "none"}


def _line(width: float, colour: str = _INK) -> Style:
    return {"fill": "none", "stroke": colour, "stroke-width": str(width)}


# What site/css/print.css makes of each paint. Where a shape has several, the later one wins.
PRINT_PALETTE: Mapping[str, Style] = {
    # Grounds and their lines
    "paper": {"fill": _PAPER},
    "canvas": {"fill": _PAPER},
    "sea": {"fill": _PAPER},
    "ruling": _line(1.5, "#999"),
    "grout": _line(1.8, "#999"),
    "graticule": _line(1.2, "#ddd"),  # faint, so that a pencilled bridge stands out
    "wall": {**_line(7), "stroke-linecap": "square"},
    # Ornament
    "plinth": _NOT_PRINTED,
    "wall-edge": _NOT_PRINTED,
    "chain": _NOT_PRINTED,
    "hollow": _NOT_PRINTED,
    "glint": _NOT_PRINTED,
    "lamps": _NOT_PRINTED,
    **{f"beat-{beat}": {} for beat in range(BEATS)},
    "waves": _NOT_PRINTED,
    "shallows": _NOT_PRINTED,
    # Tiles
    "ivory": {"fill": _PAPER},
    "ebony": {"fill": "#222"},
    "dot": _NOT_PRINTED,  # on paper, "nothing here" is a blank cell
    # Shapes, which are told apart without their hues
    "solid": {**_line(5), "fill": _INK, "stroke-linejoin": "round"},
    "inked": {**_line(6.5), "fill": "#d6d6d6", "stroke-linejoin": "round"},
    "pencilled": {**_line(3), "stroke-linejoin": "round"},
    "some-shape": {**_line(4.5), "stroke-linecap": "round", "stroke-dasharray": "0.1 9"},
    "lapis": {},
    "verdigris": {},
    "mulberry": {},
    # Islands and bridges
    "land": {**_line(3), "fill": _PAPER},
    "spent": {},
    "span": _line(7),
    "barred": {**_line(6), "stroke-linecap": "round"},
    "barred-line": {**_line(2), "stroke-linecap": "round", "stroke-dasharray": "2 9"},
    "limit-tag": {**_line(2), "fill": _PAPER},
    "limit-word": {**_line(3.4), "stroke-linecap": "round", "stroke-linejoin": "round"},
    **{name: {} for name in _FIGURE_SCALES},
    # Numbers
    "on-ivory": {},
    "numeral": {"fill": _INK, "font-weight": "bold"},
    "figures-1": {},
    "figures-2": {},
    "figures-3": {"font-size": "42"},
    "figures-4": {"font-size": "28"},
    "figures-5": {"font-size": "28"},
}


def print_style(paint: str) -> Style:
    """Return how a shape's paint is printed. One that has no place in print raises KeyError."""
    style: dict[str, str] = {}
    for name in paint.split():
        style.update(PRINT_PALETTE[name])
    return style


def to_svg(picture: Picture, title: str = "") -> str:
    """Write a board and its marks as an SVG document. A title names it for a screen reader."""
    root = Element("svg", _page(picture))
    if title:
        SubElement(root, "title").text = title
    SubElement(root, "rect", _box(picture, _BLEED), fill=_PAPER)
    for shape in picture["shapes"]:
        style = print_style(shape["paint"])
        if style.get("display") != "none":
            root.append(_element(shape, style))
    SubElement(root, "rect", {**_box(picture, 0), **_line(_FRAME_WIDTH)})
    indent(root)
    return tostring(root, encoding="unicode") + "\n"


def _page(picture: Picture) -> dict[str, str]:
    box = _box(picture, _BLEED)
    scale = _MILLIMETRES_PER_CELL / CELL
    return {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": " ".join(box.values()),
        "width": f"{int(box['width']) * scale:g}mm",
        "height": f"{int(box['height']) * scale:g}mm",
        "role": "img",
    }


def _box(picture: Picture, beyond: int) -> dict[str, str]:
    """Return the rectangle that reaches some way beyond a picture's margin."""
    edge = picture["margin"] + beyond
    return {
        "x": str(-edge),
        "y": str(-edge),
        "width": str(picture["width"] + 2 * edge),
        "height": str(picture["height"] + 2 * edge),
    }


def _element(shape: Shape, style: Style) -> Element:
    if "d" in shape:
        return Element("path", {"d": cast(Path, shape)["d"], **style})
    font = {
        "font-family": "Helvetica, Arial, sans-serif",
        "font-size": _USUAL_FONT_SIZE,
        "text-anchor": "middle",
        **style,
    }
    scale = max((_FIGURE_SCALES.get(name, 0) for name in shape["paint"].split()), default=0) or 1
    font["font-size"] = str(round(int(font["font-size"]) * scale))
    baseline = shape["y"] + round(_BASELINE_DROP * int(font["font-size"]))
    element = Element("text", {"x": str(shape["x"]), "y": str(baseline), **font})
    element.text = shape["text"]
    return element
