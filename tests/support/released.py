"""The storage of a browser in which every kind of puzzle was played with the first release."""

import json

from harness import ROOT

_FOLDER = ROOT / "tests" / "fixtures" / "saves" / "format-1"

# All of localStorage, and what that release made of each save in it.
LOCAL_STORAGE = json.loads((_FOLDER / "browser.json").read_text("utf-8"))
BOARDS = json.loads((_FOLDER / "browser-boards.json").read_text("utf-8"))


def engine_entries() -> dict[str, str]:
    """Return the part that the page hands to the engine."""
    return {
        key.removeprefix("lamplit:"): text
        for key, text in LOCAL_STORAGE.items()
        if key.startswith("lamplit:")
    }
