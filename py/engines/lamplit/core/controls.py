"""How a game is played, as data: its gesture, its tools and its keys."""

from typing import Literal, NotRequired, TypedDict

from lamplit.core.messages import Message, gettext, pgettext
from lamplit.core.scene import CELL, STEPS, Direction, Shape, path

Gesture = Literal[
    "pick",  # select a cell, then a tool to use on it, or flick from it towards one
    "stroke",  # hold a tool, then tap or drag over cells
    "link",  # hold a tool, then join two cells with it
]
Action = Literal[
    "move",  # the cursor, in a direction
    "activate",  # do to the cursor's cell what the gesture does
    "use",  # a tool, on the cursor's cell or link
    "hold",  # a tool, for the strokes to come
    "keep",  # the last tool in hand for many cells, or put it down
    "link",  # from the cursor, in a direction, with a tool
    "sweep",  # the held tool over the cursor's cell and the next in a direction
    "pencil",  # switch between the tools and their pencil forms
    "pan",  # switch between marking the board and dragging it around
    "next-tool",
    "previous-tool",
    "undo",
    "redo",
    "restart",
    "fill",
    "checkpoints",
    "trial",  # begin one, or drop it
    "keep-trial",  # or, during an explanation, what that rules out
    "pause",
    "zoom-in",
    "zoom-out",
    "fit",
    "explain",
    "why",  # here, or is that wrong
    "finish",  # a draft
    "try",  # a draft, as a player
    "view",  # the next of those that the editor can draw
    "menu",
    "settings",
    "rules",
    "let-go",  # of whatever is in hand
    "back",  # let go, or with nothing in hand leave the puzzle
]
# What a player can switch off.
Aid = Literal[
    "highlight",  # of what the selection bears on
    "fades-spent",
    "shows-chain",
    "tidies",  # notes that a move rules out
    "tally",  # of a stroke's cells
    "expert-mark",
]
# When a quicker way is worth teaching.
Occasion = Literal[
    "slow-move",  # one that a single gesture could have made
    "same-tool",  # used several times running
    "other-tool",  # fetched from the rail
    "expert-mark",  # the player has begun to mark what is not so, or what may be
    "highlight",  # the board has drawn something that the player did not
]


class Command(TypedDict):
    """One thing that a key asks the page to do."""

    action: Action
    tool: NotRequired[str]
    direction: NotRequired[Direction]


class Tool(TypedDict):
    """A button on the rail."""

    id: str
    label: Message
    icon: list[Shape]  # drawn in one cell
    ghost: NotRequired[list[Shape]]  # shown in a cell until the engine has answered
    action: NotRequired[Message]  # its name as a command, where a tool can also be used by button
    key: NotRequired[Message]  # shown on the button
    pencil: NotRequired[str]  # the tool used instead in pencil mode
    opposite: NotRequired[str]  # the tool used instead by a long press or the secondary button
    again: NotRequired[str]  # the tool used instead on the cell that was just tapped
    tone: NotRequired[int]  # of the cells that it has marked
    flick: NotRequired[Direction]  # its place on the picker
    sweeps: NotRequired[bool]  # whether a drag lays it, where tools are otherwise picked


class Tip(TypedDict):
    """A quicker way, in the words for each kind of pointer."""

    touch: Message
    mouse: Message


class Controls(TypedDict):
    """Everything that the page needs to take a game's input."""

    gesture: Gesture
    tools: list[Tool]
    extras: NotRequired[list[Tool]]  # tools with no place of their own on the rail
    expert_mark: NotRequired[str]  # one of those, which a long press leads to
    secondary: NotRequired[str]  # the secondary button's tool, where tools are picked
    keys: dict[str, Command]  # by the names that site/js/input/keys.js gives to key presses
    buttons: dict[str, Command]  # by the names in site/js/input/gamepad.js
    link_words: NotRequired[dict[Literal["from", "nowhere"], Message]]  # for the link gesture
    aids: NotRequired[dict[Aid, Message]]
    tips: NotRequired[dict[Occasion, Tip]]
    how_to: Message
    gesture_help: NotRequired[list[tuple[Message, Message]]]
    key_help: list[tuple[Message, Message]]
    button_help: list[tuple[Message, Message]]


def arrow_keys(action: Action, prefix: str = "") -> dict[str, Command]:
    """Bind the four arrows to an action."""
    return {
        f"{prefix}Arrow{direction.title()}": {"action": action, "direction": direction}
        for direction in STEPS
    }


def link_keys(prefix: str, tool: str) -> dict[str, Command]:
    """Bind the four arrows to using a tool on the link that way."""
    return {key: {**link, "tool": tool} for key, link in arrow_keys("link", prefix).items()}


COMMON_KEYS: dict[str, Command] = {
    **arrow_keys("move"),
    "Enter": {"action": "activate"},
    "Space": {"action": "activate"},
    "Escape": {"action": "back"},
    "e": {"action": "explain"},
    "q": {"action": "why"},
    "m": {"action": "menu"},
    "f": {"action": "fill"},
    "c": {"action": "checkpoints"},
    "t": {"action": "trial"},
    "k": {"action": "keep-trial"},
    "b": {"action": "pause"},
    "Pause": {"action": "pause"},
    "+": {"action": "zoom-in"},
    "=": {"action": "zoom-in"},
    "-": {"action": "zoom-out"},
    "0": {"action": "fit"},
    "?": {"action": "rules"},
    "z": {"action": "undo"},
    "y": {"action": "redo"},
    "Mod+z": {"action": "undo"},
    "Mod+y": {"action": "redo"},
    "Mod+Shift+z": {"action": "redo"},
}

COMMON_BUTTONS: dict[str, Command] = {
    **{direction.title(): {"action": "move", "direction": direction} for direction in STEPS},
    "A": {"action": "activate"},
    "B": {"action": "back"},
    "LB": {"action": "undo"},
    "RB": {"action": "redo"},
    "RT": {"action": "explain"},
    "Back": {"action": "rules"},
    "Start": {"action": "menu"},
}
COMMON_KEY_HELP = [
    (pgettext("key", "Z Y"), pgettext("what a key does", "Undo, redo")),
    (pgettext("key", "E"), pgettext("what a key does", "Explain")),
    (pgettext("key", "Q"), pgettext("what a key does", "Ask “Why here?”")),
    (pgettext("key", "C"), pgettext("what a key does", "Checkpoints")),
    (pgettext("key", "T K"), pgettext("what a key does", "Begin or drop a trial, keep it")),
    (pgettext("key", "B"), pgettext("what a key does", "Take a break: pause the clock")),
    (pgettext("key", "+ - 0"), pgettext("what a key does", "Zoom in, zoom out, fit")),
    (pgettext("key", "M"), pgettext("what a key does", "Menu")),
]
COMMON_BUTTON_HELP = [
    (pgettext("controller button", "B"), pgettext("what a key does", "Go back")),
    (pgettext("controller button", "Right trigger"), pgettext("what a key does", "Explain")),
    (pgettext("controller button", "Back"), pgettext("what a key does", "Rules")),
]
PINCH_HELP = (pgettext("gesture", "Two fingers"), pgettext("what a key does", "Zoom and pan"))
FADES_SPENT = gettext("Fade finished numbers")

ICON_CENTRE = (CELL // 2, CELL // 2)
ERASER_ICON: list[Shape] = [
    path("glyph", "M40 76 21 57 54 24 80 50 54 76ZM36 42 62 68M54 76H80"),
]
