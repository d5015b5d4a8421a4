"""Hakoiri's tools and keys."""

from lamplit.core.controls import (
    COMMON_BUTTON_HELP,
    COMMON_BUTTONS,
    COMMON_KEY_HELP,
    COMMON_KEYS,
    ERASER_ICON,
    ICON_CENTRE,
    PINCH_HELP,
    Controls,
    Tool,
    arrow_keys,
)
from lamplit.core.messages import Message, gettext, pgettext
from lamplit.core.scene import Direction
from lamplit.games.hakoiri.model import (
    CIRCLE,
    EMPTY,
    NOTE_BITS,
    SHAPE_IDS,
    SOME_SHAPE,
    SQUARE,
    TRIANGLE,
)
from lamplit.games.hakoiri.view import draw_mark

_HIGHLIGHT_TIP = gettext("The struck shapes show where the selected one cannot go again.")


def _tool(name: str, mark: int, label: Message) -> Tool:
    drawn = draw_mark(mark, ICON_CENTRE)
    return {"id": name, "label": label, "icon": drawn, "ghost": drawn}


def _shape_tool(shape: int, label: Message, key: Message, flick: Direction) -> Tool:
    name = SHAPE_IDS[shape]
    return {**_tool(name, shape, label), "key": key, "pencil": f"note-{name}", "flick": flick}


def _note_tool(shape: int, label: Message) -> Tool:
    return {**_tool(f"note-{SHAPE_IDS[shape]}", NOTE_BITS[shape], label), "sweeps": True}


CONTROLS: Controls = {
    "gesture": "pick",
    "tools": [
        _shape_tool(CIRCLE, pgettext("tool", "Circle"), pgettext("key", "1"), "left"),
        _shape_tool(SQUARE, pgettext("tool", "Square"), pgettext("key", "2"), "up"),
        _shape_tool(TRIANGLE, pgettext("tool", "Triangle"), pgettext("key", "3"), "right"),
        {
            **_tool("empty", EMPTY, pgettext("tool", "Empty")),
            "key": pgettext("key", "4"),
            "tone": EMPTY,
            "flick": "down",
            "sweeps": True,
        },
        {
            "id": "erase",
            "label": pgettext("tool", "Erase"),
            "icon": ERASER_ICON,
            "key": pgettext("key", "Del"),
            "sweeps": True,
        },
    ],
    "extras": [
        _note_tool(CIRCLE, pgettext("tool", "Circle note")),
        _note_tool(SQUARE, pgettext("tool", "Square note")),
        _note_tool(TRIANGLE, pgettext("tool", "Triangle note")),
        {**_tool("note-shape", SOME_SHAPE, pgettext("tool", "Some shape")), "sweeps": True},
    ],
    "expert_mark": "note-shape",
    "secondary": "empty",
    "keys": {
        **COMMON_KEYS,
        **arrow_keys("sweep", prefix="Shift+"),
        "1": {"action": "use", "tool": "circle"},
        "2": {"action": "use", "tool": "square"},
        "3": {"action": "use", "tool": "triangle"},
        "4": {"action": "use", "tool": "empty"},
        "Shift+1": {"action": "use", "tool": "note-circle"},
        "Shift+2": {"action": "use", "tool": "note-square"},
        "Shift+3": {"action": "use", "tool": "note-triangle"},
        "Shift+4": {"action": "use", "tool": "note-shape"},
        "Delete": {"action": "use", "tool": "erase"},
        "Backspace": {"action": "use", "tool": "erase"},
        "n": {"action": "pencil"},
        "h": {"action": "keep"},
    },
    "buttons": {
        **COMMON_BUTTONS,
        "X": {"action": "use", "tool": "empty"},
        "Y": {"action": "use", "tool": "erase"},
        "LT": {"action": "keep"},
    },
    "aids": {
        "highlight": gettext("Show what a selected shape forbids"),
        "shows-chain": gettext("Shade the chain of shapes"),
        "tidies": gettext("Remove notes that a shape rules out"),
        "expert-mark": gettext("Offer the “some shape” mark"),
    },
    "tips": {
        "slow-move": {
            "touch": gettext("Quicker: press a cell and flick towards a shape, or down for Empty."),
            "mouse": gettext(
                "Quicker: flick from a cell towards a shape. The right button is Empty."
            ),
        },
        "same-tool": {
            "touch": gettext(
                "Long-press a tool to keep it in hand. A drag then lays Empty or notes."
            ),
            "mouse": gettext(
                "Right-click a tool to keep it in hand. A drag then lays Empty or notes."
            ),
        },
        "expert-mark": {
            "touch": gettext("Sure of a shape, but not which? Long-press its cell."),
            "mouse": gettext("Sure of a shape, but not which? Mark its cell with Shift+4."),
        },
        "highlight": {"touch": _HIGHLIGHT_TIP, "mouse": _HIGHLIGHT_TIP},
    },
    "how_to": gettext("Flick from a cell towards a shape, or select it and pick one."),
    "gesture_help": [
        (
            pgettext("gesture", "Flick"),
            pgettext(
                "what a key does",
                "Left for a circle, up for a square, right for a triangle, down for Empty. "
                "The same again erases",
            ),
        ),
        (
            pgettext("gesture", "Long press"),
            pgettext(
                "what a key does", "On a tool, keep it in hand. In Notes, on a cell, “some shape”"
            ),
        ),
        (
            pgettext("gesture", "Drag"),
            pgettext("what a key does", "Lay Empty or a note that is in hand"),
        ),
        (
            pgettext("gesture", "Right button"),
            pgettext("what a key does", "On cells, Empty. On a tool, keep it in hand"),
        ),
        PINCH_HELP,
    ],
    "key_help": [
        (pgettext("key", "Arrows"), pgettext("what a key does", "Move")),
        (
            pgettext("key", "1 2 3 4"),
            pgettext("what a key does", "Circle, square, triangle, Empty"),
        ),
        (pgettext("key", "Shift+1–3"), pgettext("what a key does", "Add or remove a note")),
        (pgettext("key", "Shift+4"), pgettext("what a key does", "Mark “some shape”")),
        (
            pgettext("key", "H"),
            pgettext("what a key does", "Keep the last tool in hand, for Enter and Shift+Arrow"),
        ),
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
        (
            pgettext("controller button", "Left trigger"),
            pgettext("what a key does", "Keep the last tool in hand, for A"),
        ),
        (pgettext("controller button", "Start"), pgettext("what a key does", "Tools")),
        *COMMON_BUTTON_HELP,
    ],
}
