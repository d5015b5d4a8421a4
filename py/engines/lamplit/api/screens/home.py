"""The home screen."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from lamplit import library
from lamplit.api import addresses, daily, routes, sources
from lamplit.api.screens import Json
from lamplit.api.screens.pictures import picture
from lamplit.api.visit import Visit
from lamplit.core.errors import LamplitError
from lamplit.core.game import AnyGame
from lamplit.core.jobs import finish
from lamplit.core.search import default_budget
from lamplit.formats.reader import read_puzzle
from lamplit.play.saves import has_progress, unfinished_saves
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve
from lamplit.registry import GAMES

_MOST_TO_CONTINUE = 30


def screen(visit: Visit) -> Json:
    """Describe the games, today's puzzles and the unfinished ones."""
    return {
        "kind": "home",
        "route": str(routes.Home()),
        "games": [_game_card(visit.store, game) for game in GAMES],
        "today": [_daily_card(visit, game) for game in GAMES],
        "hasProgress": has_progress(visit.store),
        "calendar": str(routes.Calendar()),
        "unfinished": list(islice(_unfinished(visit.store), _MOST_TO_CONTINUE)),
    }


def _game_card(store: Store, game: AnyGame) -> Json:
    _, puzzle, bare = read_puzzle(game.about.sample, [game])
    solution = finish(game.solve(puzzle, default_budget(puzzle.grid))).solution
    charts = [str(routes.ChartPuzzle(game, chart)) for chart in library.charts(game)]
    finished = sum(store.has(FirstSolve, route) for route in charts)
    stock = f"{finished} of {len(charts)} charts" if finished else f"{len(charts)} charts"
    return {
        "route": str(routes.GamePage(game)),
        "name": game.about.name,
        "tagline": game.about.tagline,
        "stock": stock if charts else "Endless puzzles",
        "picture": picture(game, puzzle, solution or bare),
    }


def _daily_card(visit: Visit, game: AnyGame) -> Json:
    card = {"route": str(routes.DailyPuzzle(game, None)), "name": game.about.name}
    if visit.today is None:
        return {**card, "caption": "Daily", "isDone": False, "streak": 0}
    size, grade = daily.size_and_grade(game, visit.today)
    return {
        **card,
        "caption": f"{size}×{size} · {grade}",
        "isDone": daily.is_done(visit.store, game, visit.today),
        "streak": daily.streak(visit.store, game, visit.today),
    }


def _unfinished(store: Store) -> Iterator[Json]:
    """Describe the puzzles that are begun, and then those whose clock runs on a bare board."""
    saves = unfinished_saves(store)
    for address in sorted(saves, key=lambda address: saves[address].state != "begun"):
        save = saves[address]
        is_ticking = save.is_ticking and not store.has(FirstSolve, address)
        if not (save.state == "begun" or is_ticking or save.variants):
            continue
        # A save that will not open is reported when its puzzle is, not here.
        with suppress(LamplitError):
            route = addresses.parse(address)
            session = save.restore(GAMES)
            yield {
                "route": address,
                "name": session.game.about.name,
                "caption": sources.caption(route, session.puzzle),
                "isTicking": is_ticking,
                "hasVariants": bool(save.variants),
                "picture": picture(session.game, session.puzzle, session.marks),
            }
