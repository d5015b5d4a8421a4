"""Hakoiri's tools and keys."""

from lamplit.core.controls import (
    COMMON_BUTTON_HELP,
    COMMON_BUTTONS,
    COMMON_KEY_HELP,
    COMMON_KEYS,
    ERASER_ICON,
    ICON_CENTRE,
    Controls,
    Tool,
)
from lamplit.core.messages import Message, gettext, pgettext
from lamplit.games.hakoiri.model import CIRCLE, EMPTY, SHAPE_IDS, SQUARE, TRIANGLE
from lamplit.games.hakoiri.view import draw_mark


def _shape_tool(shape: int, label: Message, key: Message) -> Tool:
    name = SHAPE_IDS[shape]
    return {
        "id": name,
        "label": label,
        "icon": draw_mark(shape, ICON_CENTRE),
        "ghost": draw_mark(shape, ICON_CENTRE),
        "key": key,
        "pencil": f"note-{name}",
    }


CONTROLS: Controls = {
    "gesture": "pick",
    "tools": [
        _shape_tool(CIRCLE, pgettext("tool", "Circle"), pgettext("key", "1")),
        _shape_tool(SQUARE, pgettext("tool", "Square"), pgettext("key", "2")),
        _shape_tool(TRIANGLE, pgettext("tool", "Triangle"), pgettext("key", "3")),
        {
            "id": "empty",
            "label": pgettext("tool", "Empty"),
            "icon": draw_mark(EMPTY, ICON_CENTRE),
            "key": pgettext("key", "4"),
        },
        {
            "id": "erase",
            "label": pgettext("tool", "Erase"),
            "icon": ERASER_ICON,
            "key": pgettext("key", "Del"),
        },
    ],
    "keys": {
        **COMMON_KEYS,
        "1": {"action": "use", "tool": "circle"},
        "2": {"action": "use", "tool": "square"},
        "3": {"action": "use", "tool": "triangle"},
        "4": {"action": "use", "tool": "empty"},
        "Shift+1": {"action": "use", "tool": "note-circle"},
        "Shift+2": {"action": "use", "tool": "note-square"},
        "Shift+3": {"action": "use", "tool": "note-triangle"},
        "Delete": {"action": "use", "tool": "erase"},
        "Backspace": {"action": "use", "tool": "erase"},
        "n": {"action": "pencil"},
    },
    "buttons": {
        **COMMON_BUTTONS,
        "X": {"action": "use", "tool": "empty"},
        "Y": {"action": "use", "tool": "erase"},
    },
    "how_to": gettext("Select a cell, then pick a shape or Empty."),
    "key_help": [
        (pgettext("key", "Arrows"), pgettext("what a key does", "Move")),
        (
            pgettext("key", "1 2 3 4"),
            pgettext("what a key does", "Circle, square, triangle, Empty"),
        ),
        (pgettext("key", "Shift+1–3"), pgettext("what a key does", "Add or remove a note")),
        (pgettext("key", "N"), pgettext("what a key does", "Notes on or off")),
        (pgettext("key", "Delete"), pgettext("what a key does", "Erase")),
        (pgettext("key", "Enter"), pgettext("what a key does", "Open the shape rail")),
        (pgettext("key", "F"), pgettext("what a key does", "Fill the rest, when offered")),
        (pgettext("key", "Esc"), pgettext("what a key does", "Cancel, or leave the puzzle")),
        *COMMON_KEY_HELP,
    ],
    "button_help": [
        (pgettext("controller button", "D-pad"), pgettext("what a key does", "Move")),
        (
            pgettext("controller button", "A"),
            pgettext("what a key does", "Open the rail, or confirm"),
        ),
        (pgettext("controller button", "X Y"), pgettext("what a key does", "Empty, Erase")),
        (pgettext("controller button", "Shoulders"), pgettext("what a key does", "Undo, redo")),
        (pgettext("controller button", "Start"), pgettext("what a key does", "Tools")),
        *COMMON_BUTTON_HELP,
    ],
}
