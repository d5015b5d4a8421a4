"""Hashi's tools and keys."""

from lamplit.core.controls import (
    COMMON_BUTTON_HELP,
    COMMON_BUTTONS,
    COMMON_KEY_HELP,
    COMMON_KEYS,
    ERASER_ICON,
    Controls,
    arrow_keys,
)
from lamplit.games.hashi.view import draw_bridges, draw_no_bridge

_ICON_ENDS = (14, 50), (86, 50)

CONTROLS: Controls = {
    "gesture": "link",
    "tools": [
        {
            "id": "cycle",
            "label": "Bridge",
            "action": "Cycle bridge",
            "icon": [draw_bridges(*_ICON_ENDS, 2)],
            "opposite": "no-bridge",
        },
        {
            "id": "no-bridge",
            "label": "No bridge",
            "action": "No bridge",
            "icon": draw_no_bridge(*_ICON_ENDS),
            "key": "X",
            "opposite": "cycle",
        },
        {
            "id": "remove",
            "label": "Remove",
            "action": "Remove bridge",
            "icon": ERASER_ICON,
            "key": "Del",
        },
    ],
    "link_words": {"from": "Bridge from island", "nowhere": "No island lies that way."},
    "keys": {
        **COMMON_KEYS,
        **arrow_keys("link", prefix="Shift+"),
        # It is pressed freely to clear the selection, so it must never leave the puzzle.
        "Escape": {"action": "let-go"},
        "x": {"action": "use", "tool": "no-bridge"},
        "Delete": {"action": "use", "tool": "remove"},
        "Backspace": {"action": "use", "tool": "remove"},
    },
    "buttons": {
        **COMMON_BUTTONS,
        "X": {"action": "use", "tool": "no-bridge"},
        "Y": {"action": "use", "tool": "remove"},
    },
    "how_to": "Drag from an island, or tap one and then its neighbour.",
    "key_help": [
        ("Arrows", "Move between islands"),
        ("Shift+Arrow", "Cycle the bridge that way"),
        ("Enter", "Select, or build to the selected island"),
        ("X Delete", "No bridge, remove: to the selected island, else all round"),
        ("Esc", "Clear the selection"),
        *COMMON_KEY_HELP,
    ],
    "button_help": [
        ("D-pad", "Move between islands"),
        ("A", "Select, or build to the selected island"),
        ("X Y", "No bridge, remove: to the selected island, else all round"),
        ("Shoulders", "Undo, redo"),
        ("Start", "Menu"),
        *COMMON_BUTTON_HELP,
    ],
}
