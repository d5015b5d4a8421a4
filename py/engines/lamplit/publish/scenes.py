"""The screens that the page can draw before Python is up, made by the same code as ever."""

import json

from lamplit import library
from lamplit.api import routes
from lamplit.api.app import App
from lamplit.registry import GAMES


def prebuilt_screens() -> dict[str, object]:
    """Return, by route, what a new player sees at home, in an atlas, in the help and on a chart."""
    wanted: list[routes.Route] = [routes.Home()]
    for game in GAMES:
        wanted.append(routes.HelpPage(game))
        if charts := library.charts(game):
            wanted += [routes.GamePage(game), *(routes.ChartPuzzle(game, each) for each in charts)]
    return {str(route): _screen(str(route)) for route in wanted}


def _screen(route: str) -> object:
    app = App()
    reply = app.answer(json.dumps({"op": "open", "route": route}))
    while "progress" in reply:
        reply = app.answer(json.dumps({"op": "work"}))
    return reply["screen"]
