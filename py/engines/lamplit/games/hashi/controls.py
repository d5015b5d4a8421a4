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
from lamplit.core.messages import gettext, pgettext
from lamplit.games.hashi.view import draw_bridges, draw_no_bridge

_ICON_ENDS = (14, 50), (86, 50)
_X_HELP = (
    pgettext("key", "X"),
    pgettext(
        "what a key does",
        "Mark “no bridge” to the selected island. With none selected, on every free link",
    ),
)

CONTROLS: Controls = {
    "gesture": "link",
    "tools": [
        {
            "id": "cycle",
            "label": pgettext("tool", "Bridge"),
            "action": pgettext("tool", "Cycle bridge"),
            "icon": [draw_bridges(*_ICON_ENDS, 2)],
            "opposite": "no-bridge",
        },
        {
            "id": "no-bridge",
            "label": pgettext("tool", "No bridge"),
            "action": pgettext("tool", "No bridge"),
            "icon": draw_no_bridge(*_ICON_ENDS),
            "key": pgettext("key", "X"),
            "opposite": "cycle",
        },
        {
            "id": "remove",
            "label": pgettext("tool", "Remove"),
            "action": pgettext("tool", "Remove bridge"),
            "icon": ERASER_ICON,
            "key": pgettext("key", "Del"),
        },
    ],
    "link_words": {
        "from": pgettext("before an island's label", "Bridge from island"),
        "nowhere": gettext("No island lies that way."),
    },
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
    "how_to": gettext("Drag from an island, or tap the water between two."),
    "key_help": [
        (pgettext("key", "Arrows"), pgettext("what a key does", "Move between islands")),
        (pgettext("key", "Shift+Arrow"), pgettext("what a key does", "Cycle the bridge that way")),
        (
            pgettext("key", "Enter"),
            pgettext("what a key does", "Select, or build to the selected island"),
        ),
        (pgettext("key", "Ctrl+Arrow"), pgettext("what a key does", "Mark “no bridge” that way")),
        _X_HELP,
        (pgettext("key", "Delete"), pgettext("what a key does", "Remove bridges in the same way")),
        (pgettext("key", "Esc"), pgettext("what a key does", "Clear the selection")),
        *COMMON_KEY_HELP,
    ],
    "button_help": [
        (
            pgettext("controller button", "D-pad"),
            pgettext("what a key does", "Move between islands"),
        ),
        (
            pgettext("controller button", "A"),
            pgettext("what a key does", "Select, or build to the selected island"),
        ),
        _X_HELP,
        (
            pgettext("controller button", "Y"),
            pgettext("what a key does", "Remove bridges in the same way"),
        ),
        (pgettext("controller button", "Shoulders"), pgettext("what a key does", "Undo, redo")),
        (pgettext("controller button", "Start"), pgettext("what a key does", "Menu")),
        *COMMON_BUTTON_HELP,
    ],
}
