"""The screens that the page can draw before Python is up, made by the same code as ever."""

import json
from collections.abc import Sequence

from lamplit import library
from lamplit.api import routes
from lamplit.api.app import App
from lamplit.registry import GAMES

# More would slow a chart's first showing. Fewer would slow the filling of the offline copy.
_CHARTS_IN_A_FILE = 10

Screens = dict[str, object]  # by route


def prebuilt_screens() -> list[Screens]:
    """Return, a file at a time, what a new player sees at home, in help and in the atlases."""
    files: list[Sequence[routes.Route]] = [[routes.Home()]]
    for game in GAMES:
        files.append([routes.HelpPage(game)])
        if charts := [routes.ChartPuzzle(game, each) for each in library.charts(game)]:
            files.append([routes.GamePage(game)])
            starts = range(0, len(charts), _CHARTS_IN_A_FILE)
            files += [charts[start : start + _CHARTS_IN_A_FILE] for start in starts]
    return [{str(route): _screen(str(route)) for route in file} for file in files]


def _screen(route: str) -> object:
    app = App()
    reply = app.answer(json.dumps({"op": "open", "route": route}))
    while "progress" in reply:
        reply = app.answer(json.dumps({"op": "work"}))
    return reply["screen"]
