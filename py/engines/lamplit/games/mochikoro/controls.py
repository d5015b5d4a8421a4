"""Mochikoro's tools and keys."""

from lamplit.core import scene
from lamplit.core.controls import (
    COMMON_BUTTON_HELP,
    COMMON_BUTTONS,
    COMMON_KEY_HELP,
    COMMON_KEYS,
    ERASER_ICON,
    FADES_SPENT,
    ICON_CENTRE,
    PINCH_HELP,
    Controls,
    Tool,
    arrow_keys,
)
from lamplit.core.messages import Message, gettext, pgettext
from lamplit.games.mochikoro.model import DARK, PALE
from lamplit.games.mochikoro.view import draw_mark

_ICON_SIDE = 60


def _tile_tool(name: str, label: Message, mark: int, key: Message, opposite: str) -> Tool:
    edge = scene.path("tile-edge", scene.square(ICON_CENTRE, _ICON_SIDE))
    return {
        "id": name,
        "label": label,
        "icon": [*draw_mark(mark, ICON_CENTRE, _ICON_SIDE), edge],
        "ghost": draw_mark(mark, ICON_CENTRE, scene.CELL),
        "key": key,
        "opposite": opposite,
        "again": "cycle",
        "tone": mark,
    }


_BARE_CELL = scene.path("canvas", scene.square(ICON_CENTRE, scene.CELL))

CONTROLS: Controls = {
    "gesture": "stroke",
    "tools": [
        _tile_tool(
            "dark", pgettext("tool", "Dark"), DARK, key=pgettext("key", "D"), opposite="pale"
        ),
        _tile_tool(
            "pale", pgettext("tool", "Pale"), PALE, key=pgettext("key", "W"), opposite="dark"
        ),
        {
            "id": "clear",
            "label": pgettext("tool", "Clear"),
            "icon": ERASER_ICON,
            "ghost": [_BARE_CELL],
            "key": pgettext("key", "Del"),
        },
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
    "aids": {"fades-spent": FADES_SPENT, "tally": gettext("Count the cells of a stroke")},
    "tips": {
        "other-tool": {
            "touch": gettext(
                "Quicker: a long press gives the other colour, and a second tap changes a cell."
            ),
            "mouse": gettext(
                "Quicker: the right button gives the other colour, and a second click "
                "changes a cell."
            ),
        },
    },
    "how_to": gettext("Choose Dark or Pale, then tap or drag."),
    "gesture_help": [
        (
            pgettext("gesture", "Tap again"),
            pgettext("what a key does", "Dark, then pale, then undecided"),
        ),
        (
            pgettext("gesture", "Long press"),
            pgettext("what a key does", "The other colour, for a cell or a stroke"),
        ),
        (
            pgettext("gesture", "Drag"),
            pgettext("what a key does", "Colour the cells that are like the first"),
        ),
        (
            pgettext("gesture", "Right button"),
            pgettext("what a key does", "The other colour, for a cell or a stroke"),
        ),
        PINCH_HELP,
    ],
    "key_help": [
        (pgettext("key", "Arrows"), pgettext("what a key does", "Move")),
        (pgettext("key", "Enter"), pgettext("what a key does", "Apply the tool")),
        (pgettext("key", "Shift+Arrow"), pgettext("what a key does", "Apply it while moving")),
        (pgettext("key", "D W"), pgettext("what a key does", "Choose Dark, Pale")),
        (pgettext("key", "Delete"), pgettext("what a key does", "Clear the cell")),
        (pgettext("key", "F"), pgettext("what a key does", "Fill the rest, when offered")),
        (pgettext("key", "P"), pgettext("what a key does", "Pan a large board")),
        (pgettext("key", "R"), pgettext("what a key does", "Restart")),
        (pgettext("key", "Esc"), pgettext("what a key does", "Cancel, or leave the puzzle")),
        *COMMON_KEY_HELP,
    ],
    "button_help": [
        (pgettext("controller button", "D-pad"), pgettext("what a key does", "Move")),
        (pgettext("controller button", "A"), pgettext("what a key does", "Apply the tool")),
        (pgettext("controller button", "X Y"), pgettext("what a key does", "Clear, undo")),
        (
            pgettext("controller button", "Shoulders"),
            pgettext("what a key does", "Change the tool"),
        ),
        (pgettext("controller button", "Left trigger"), pgettext("what a key does", "Redo")),
        (pgettext("controller button", "Start"), pgettext("what a key does", "Settings and menu")),
        *COMMON_BUTTON_HELP,
    ],
}
