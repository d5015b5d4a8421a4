"""Hashi's tools and keys."""

from lamplit.core.controls import (
    COMMON_BUTTON_HELP,
    COMMON_BUTTONS,
    COMMON_KEY_HELP,
    COMMON_KEYS,
    ERASER_ICON,
    Controls,
    link_keys,
)
from lamplit.games.hashi.view import draw_bridges, draw_no_bridge

_ICON_ENDS = (14, 50), (86, 50)
_X_HELP = ("X", "Mark “no bridge” to the selected island. With none selected, on every free link")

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
        **link_keys("Shift+", "cycle"),
        **link_keys("Mod+", "no-bridge"),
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
    "how_to": "Drag from an island, or tap the water between two.",
    "key_help": [
        ("Arrows", "Move between islands"),
        ("Shift+Arrow", "Cycle the bridge that way"),
        ("Enter", "Select, or build to the selected island"),
        ("Ctrl+Arrow", "Mark “no bridge” that way"),
        _X_HELP,
        ("Delete", "Remove bridges in the same way"),
        ("Esc", "Clear the selection"),
        *COMMON_KEY_HELP,
    ],
    "button_help": [
        ("D-pad", "Move between islands"),
        ("A", "Select, or build to the selected island"),
        _X_HELP,
        ("Y", "Remove bridges in the same way"),
        ("Shoulders", "Undo, redo"),
        ("Start", "Menu"),
        *COMMON_BUTTON_HELP,
    ],
}
