"""A game's atlas: its charts, shelf by shelf."""

from contextlib import suppress

from lamplit import library
from lamplit.api import routes
from lamplit.api.screens import Json
from lamplit.api.screens.maker import maker
from lamplit.api.screens.pictures import picture
from lamplit.core.errors import SaveError
from lamplit.core.game import AnyGame
from lamplit.formats.chart_file import Chart
from lamplit.formats.reader import read_puzzle
from lamplit.play.saves import Save, has_progress
from lamplit.play.store import Store
from lamplit.play.times import Best, FirstSolve, bests, write_time


def screen(store: Store, game: AnyGame) -> Json:
    """Describe every shelf, with the player's progress."""
    route = routes.GamePage(game)
    fastest = {best.route: best for best in reversed(bests(store, f"{route}/"))}
    shelves = [
        {"name": f"{size}×{size}", "charts": [_card(store, game, each, fastest) for each in charts]}
        for size, charts in library.shelves(game).items()
    ]
    return {
        "kind": "atlas",
        "route": str(route),
        "name": game.about.name,
        "tagline": game.about.tagline,
        "help": str(routes.HelpPage(game)),
        "maker": maker(game, route),
        "shelves": shelves,
        "hasProgress": has_progress(store),
    }


def _card(store: Store, game: AnyGame, chart: Chart, fastest: dict[str, Best]) -> Json:
    route = str(routes.ChartPuzzle(game, chart))
    _, puzzle, marks = read_puzzle(chart.puzzle, [game])
    save, solve = store.read(Save, route), store.read(FirstSolve, route)
    is_begun = save is not None and save.state == "begun"
    if save is not None and save.puzzle == chart.puzzle:
        with suppress(SaveError):
            marks = save.restore([game]).marks
    best = fastest.get(route)
    return {
        "route": route,
        "number": chart.number,
        "grade": str(chart.grade),
        "tier": int(chart.grade),
        "state": "finished" if solve else "begun" if is_begun else "fresh",
        "isTicking": solve is None and save is not None and save.is_ticking,
        "time": _time(solve),
        "best": best and {"name": best.name, "time": write_time(best.time), "isOwn": best.is_own},
        "picture": picture(game, puzzle, marks),
    }


def _time(solve: FirstSolve | None) -> str | None:
    if solve is None or solve.time is None:
        return None
    return write_time(solve.time) + ("" if solve.verified else " local")
