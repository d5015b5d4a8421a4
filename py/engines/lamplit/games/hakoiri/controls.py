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
from lamplit.games.hakoiri.model import EMPTY, SHAPE_NAMES, SHAPES
from lamplit.games.hakoiri.view import draw_mark


def _shape_tool(shape: int) -> Tool:
    name = SHAPE_NAMES[shape]
    return {
        "id": name,
        "label": name.capitalize(),
        "icon": draw_mark(shape, ICON_CENTRE),
        "ghost": draw_mark(shape, ICON_CENTRE),
        "key": str(shape),
        "pencil": f"note-{name}",
    }


CONTROLS: Controls = {
    "gesture": "pick",
    "tools": [
        *(_shape_tool(shape) for shape in SHAPES),
        {"id": "empty", "label": "Empty", "icon": draw_mark(EMPTY, ICON_CENTRE), "key": "4"},
        {"id": "erase", "label": "Erase", "icon": ERASER_ICON, "key": "Del"},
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
    "how_to": "Select a cell, then pick a shape or Empty.",
    "key_help": [
        ("Arrows", "Move"),
        ("1 2 3 4", "Circle, square, triangle, Empty"),
        ("Shift+1–3", "Add or remove a note"),
        ("N", "Notes on or off"),
        ("Delete", "Erase"),
        ("Enter", "Open the shape rail"),
        ("F", "Fill the rest, when offered"),
        ("Esc", "Cancel, or leave the puzzle"),
        *COMMON_KEY_HELP,
    ],
    "button_help": [
        ("D-pad", "Move"),
        ("A", "Open the rail, or confirm"),
        ("X Y", "Empty, Erase"),
        ("Shoulders", "Undo, redo"),
        ("Start", "Tools"),
        *COMMON_BUTTON_HELP,
    ],
}
