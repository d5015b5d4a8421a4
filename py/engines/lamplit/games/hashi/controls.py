"""Hashi's tools and keys."""

from lamplit.core.controls import COMMON_KEYS, Controls, arrow_keys
from lamplit.games.hashi.view import draw_bridges

CONTROLS: Controls = {
    "gesture": "link",
    "tools": [
        {"id": "cycle", "label": "Cycle bridge", "icon": [draw_bridges((15, 50), (85, 50), 2)]}
    ],
    "keys": {**COMMON_KEYS, **arrow_keys("link", prefix="Shift+")},
    "how_to": "Drag from an island, or tap one and then its neighbour.",
    "key_help": [
        ("Arrows", "Move between islands"),
        ("Shift+Arrow", "Cycle the bridge that way"),
        ("Enter", "Select, or build to the selected island"),
        ("Esc", "Clear the selection"),
        ("Z Y", "Undo, redo"),
    ],
}
