"""Hashi's tools and keys."""

from lamplit.core.controls import (
    COMMON_BUTTON_HELP,
    COMMON_BUTTONS,
    COMMON_KEY_HELP,
    COMMON_KEYS,
    ERASER_ICON,
    FADES_SPENT,
    PINCH_HELP,
    Controls,
    link_keys,
)
from lamplit.core.messages import gettext, pgettext
from lamplit.games.hashi.view import draw_at_most_one, draw_bridges, draw_no_bridge

_ICON_ENDS = (14, 50), (86, 50)
_X_HELP = (
    pgettext("key", "X"),
    pgettext(
        "what a key does",
        "Mark “no bridge” to the selected island. With none selected, on every free link",
    ),
)
_AT_MOST_ONE_HELP = pgettext("what a key does", "Mark “at most one” to the selected island")
_FLICK_TIP = gettext("Quicker: a short flick from an island builds that way.")
_AT_MOST_ONE_TIP = gettext("For “at most one bridge”, long-press the water and slide up.")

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
    "extras": [
        {
            "id": "at-most-one",
            "label": pgettext("tool", "At most one"),
            "action": pgettext("tool", "At most one"),
            "icon": draw_at_most_one(*_ICON_ENDS),
        },
    ],
    "expert_mark": "at-most-one",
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
        "o": {"action": "use", "tool": "at-most-one"},
        "Delete": {"action": "use", "tool": "remove"},
        "Backspace": {"action": "use", "tool": "remove"},
    },
    "buttons": {
        **COMMON_BUTTONS,
        "X": {"action": "use", "tool": "no-bridge"},
        "Y": {"action": "use", "tool": "remove"},
        "LT": {"action": "use", "tool": "at-most-one"},
    },
    "aids": {
        "highlight": gettext("Light the selected island’s group"),
        "fades-spent": FADES_SPENT,
        "expert-mark": gettext("Offer the “at most one” mark"),
    },
    "tips": {
        "slow-move": {"touch": _FLICK_TIP, "mouse": _FLICK_TIP},
        "other-tool": {
            "touch": gettext("Quicker: a long press on the water marks “no bridge”."),
            "mouse": gettext("Quicker: the right button marks “no bridge”."),
        },
        "expert-mark": {"touch": _AT_MOST_ONE_TIP, "mouse": _AT_MOST_ONE_TIP},
    },
    "how_to": gettext("Drag from an island, or tap the water between two."),
    "gesture_help": [
        (
            pgettext("gesture", "Flick"),
            pgettext("what a key does", "From an island, cycle the bridge that way"),
        ),
        (
            pgettext("gesture", "Long press"),
            pgettext(
                "what a key does", "On water, “no bridge”. Slide up from there for “at most one”"
            ),
        ),
        (pgettext("gesture", "Right button"), pgettext("what a key does", "Mark “no bridge”")),
        PINCH_HELP,
    ],
    "key_help": [
        (pgettext("key", "Arrows"), pgettext("what a key does", "Move between islands")),
        (pgettext("key", "Shift+Arrow"), pgettext("what a key does", "Cycle the bridge that way")),
        (
            pgettext("key", "Enter"),
            pgettext("what a key does", "Select, or build to the selected island"),
        ),
        (pgettext("key", "Ctrl+Arrow"), pgettext("what a key does", "Mark “no bridge” that way")),
        _X_HELP,
        (pgettext("key", "O"), _AT_MOST_ONE_HELP),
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
        (pgettext("controller button", "Left trigger"), _AT_MOST_ONE_HELP),
        (pgettext("controller button", "Shoulders"), pgettext("what a key does", "Undo, redo")),
        (pgettext("controller button", "Start"), pgettext("what a key does", "Menu")),
        *COMMON_BUTTON_HELP,
    ],
}
