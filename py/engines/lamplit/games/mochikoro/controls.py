"""Mochikoro's tools and keys."""

from lamplit.core import scene
from lamplit.core.controls import COMMON_KEYS, ERASER_ICON, ICON_CENTRE, Controls, Tool
from lamplit.games.mochikoro.model import DARK, PALE
from lamplit.games.mochikoro.view import draw_mark

_ICON_SIDE = 60


def _tile_tool(name: str, mark: int, key: str, opposite: str) -> Tool:
    edge = scene.path("tile-edge", scene.square(ICON_CENTRE, _ICON_SIDE))
    return {
        "id": name,
        "label": name.capitalize(),
        "icon": [*draw_mark(mark, ICON_CENTRE, _ICON_SIDE), edge],
        "ghost": draw_mark(mark, ICON_CENTRE, scene.CELL),
        "key": key,
        "opposite": opposite,
    }


_BARE_CELL = scene.path("canvas", scene.square(ICON_CENTRE, scene.CELL))

CONTROLS: Controls = {
    "gesture": "stroke",
    "tools": [
        _tile_tool("dark", DARK, key="D", opposite="pale"),
        _tile_tool("pale", PALE, key="W", opposite="dark"),
        {"id": "clear", "label": "Clear", "icon": ERASER_ICON, "ghost": [_BARE_CELL], "key": "Del"},
    ],
    "keys": {
        **COMMON_KEYS,
        "d": {"action": "hold", "tool": "dark"},
        "1": {"action": "hold", "tool": "dark"},
        "w": {"action": "hold", "tool": "pale"},
        "2": {"action": "hold", "tool": "pale"},
        "Delete": {"action": "use", "tool": "clear"},
        "Backspace": {"action": "use", "tool": "clear"},
        "r": {"action": "restart"},
        "p": {"action": "pan"},
    },
    "how_to": "Choose Dark or Pale, then tap or drag.",
    "key_help": [
        ("Arrows", "Move"),
        ("Enter", "Apply the tool"),
        ("D W", "Choose Dark, Pale"),
        ("Delete", "Clear the cell"),
        ("P", "Pan a large board"),
        ("Z Y", "Undo, redo"),
        ("R", "Restart"),
    ],
}
