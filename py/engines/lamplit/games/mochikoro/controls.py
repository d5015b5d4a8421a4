"""Mochikoro's tools and keys."""

from lamplit.core import scene
from lamplit.core.controls import (
    COMMON_BUTTON_HELP,
    COMMON_BUTTONS,
    COMMON_KEY_HELP,
    COMMON_KEYS,
    ERASER_ICON,
    ICON_CENTRE,
    Controls,
    Tool,
    arrow_keys,
)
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
        **arrow_keys("sweep", prefix="Shift+"),
        "d": {"action": "hold", "tool": "dark"},
        "1": {"action": "hold", "tool": "dark"},
        "w": {"action": "hold", "tool": "pale"},
        "2": {"action": "hold", "tool": "pale"},
        "Delete": {"action": "use", "tool": "clear"},
        "Backspace": {"action": "use", "tool": "clear"},
        "r": {"action": "restart"},
        "p": {"action": "pan"},
    },
    "buttons": {
        **COMMON_BUTTONS,
        "X": {"action": "use", "tool": "clear"},
        "Y": {"action": "undo"},
        "LB": {"action": "previous-tool"},
        "RB": {"action": "next-tool"},
        "LT": {"action": "redo"},
        "Start": {"action": "settings"},
    },
    "how_to": "Choose Dark or Pale, then tap or drag.",
    "key_help": [
        ("Arrows", "Move"),
        ("Enter", "Apply the tool"),
        ("Shift+Arrow", "Apply it while moving"),
        ("D W", "Choose Dark, Pale"),
        ("Delete", "Clear the cell"),
        ("F", "Fill the rest, when offered"),
        ("P", "Pan a large board"),
        ("R", "Restart"),
        ("Esc", "Cancel, or leave the puzzle"),
        *COMMON_KEY_HELP,
    ],
    "button_help": [
        ("D-pad", "Move"),
        ("A", "Apply the tool"),
        ("X Y", "Clear, undo"),
        ("Shoulders", "Change the tool"),
        ("Left trigger", "Redo"),
        ("Start", "Settings and menu"),
        *COMMON_BUTTON_HELP,
    ],
}
