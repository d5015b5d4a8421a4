"""The home screen, and the calendar of past days' puzzles."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from itertools import count, islice

from lamplit.api import routes
from lamplit.api.app import App
from lamplit.api.protocol import (
    CalendarEntry,
    CalendarScreen,
    DailyCard,
    GameCard,
    HomeScreen,
    UnfinishedCard,
)
from lamplit.api.sources import HOME, ChartSource, DailySource, game_route, write_day
from lamplit.core.errors import InputError, LamplitError
from lamplit.core.game import AnyGame
from lamplit.core.jobs import finish
from lamplit.core.messages import gettext, ngettext
from lamplit.core.pictures import picture
from lamplit.core.search import default_budget
from lamplit.formats.reader import read_puzzle
from lamplit.play.saves import has_progress, unfinished_saves
from lamplit.play.times import FirstSolve, write_time
from lamplit.registry import GAMES

_MOST_TO_CONTINUE = 30
_DAYS_A_PAGE = 14
_DAY = timedelta(days=1)


def screen(app: App) -> HomeScreen:
    """Describe the games, today's puzzles and the unfinished ones."""
    return {
        "kind": "home",
        "route": HOME,
        "games": [_game_card(app, game) for game in GAMES],
        "today": [_daily_card(app, game) for game in GAMES],
        "calendar": routes.Calendar().route,
        "unfinished": list(islice(_unfinished(app), _MOST_TO_CONTINUE)),
        "hasProgress": has_progress(app.store),
    }


def calendar(app: App, page: routes.Calendar) -> CalendarScreen:
    """Describe two weeks of puzzles, the newest first."""
    today = app.today
    if today is None:
        raise InputError("bad-request", gettext("The request lacks today’s date."))
    last = min(page.until or today, today)
    days = [last - ago * _DAY for ago in range(_DAYS_A_PAGE)]
    return {
        "kind": "calendar",
        "route": page.route,
        "games": [{"name": game.about.name, "streak": _streak(app, game, today)} for game in GAMES],
        "days": [
            {"name": write_day(day), "puzzles": [_entry(app, game, day) for game in GAMES]}
            for day in days
        ],
        "earlier": routes.Calendar(days[-1] - _DAY).route,
    }


def _game_card(app: App, game: AnyGame) -> GameCard:
    _, puzzle, bare = read_puzzle(game.about.sample, [game])
    solution = finish(game.solve(puzzle, default_budget(puzzle.grid))).solution
    charts = [ChartSource(game, chart).route for chart in app.library.charts(game)]
    total, finished = len(charts), sum(app.store.has(FirstSolve, route) for route in charts)
    if finished:
        stock = ngettext(
            "{done} of {count} chart", "{done} of {count} charts", total, done=finished
        )
    else:
        stock = ngettext("{count} chart", "{count} charts", total)
    return {
        "route": game_route(game),
        "name": game.about.name,
        "tagline": game.about.tagline,
        "stock": stock if charts else gettext("Endless puzzles"),
        "picture": picture(game, puzzle, solution or bare),
    }


def _daily_card(app: App, game: AnyGame) -> DailyCard:
    card: DailyCard = {
        "route": game_route(game, "/daily/today"),
        "name": game.about.name,
        "caption": gettext("Daily"),
        "isDone": False,
        "streak": 0,
    }
    if app.today is not None:
        entry = _entry(app, game, app.today)
        card["caption"] = gettext("{size} · {grade}", size=entry["size"], grade=entry["grade"])
        card["isDone"], card["streak"] = entry["isDone"], _streak(app, game, app.today)
    return card


def _entry(app: App, game: AnyGame, day: date) -> CalendarEntry:
    source = DailySource(game, day, app.library)
    solve = app.store.read(FirstSolve, source.route)
    return {
        "route": source.route,
        "size": source.grid.label,
        "grade": source.grade.label,
        "isDone": solve is not None,
        "time": write_time(solve.time) if solve and solve.time is not None else None,
    }


def _streak(app: App, game: AnyGame, today: date) -> int:
    """Count the finished days in a row. Today breaks nothing while it lasts."""

    def is_done(day: date) -> bool:
        return app.store.has(FirstSolve, DailySource(game, day, app.library).route)

    last = today if is_done(today) else today - _DAY
    return next(days for days in count() if not is_done(last - days * _DAY))


def _unfinished(app: App) -> Iterator[UnfinishedCard]:
    """Describe the puzzles that are begun, and then those whose clock runs on a bare board."""
    saves = unfinished_saves(app.store)
    for address in sorted(saves, key=lambda address: saves[address].state != "begun"):
        save = saves[address]
        is_ticking = save.is_ticking and not app.store.has(FirstSolve, address)
        if not (save.state == "begun" or is_ticking or save.variants):
            continue
        # A save that will not open is reported when its puzzle is, not here.
        with suppress(LamplitError):
            session = save.restore(GAMES)
            yield {
                "route": address,
                "name": session.game.about.name,
                "caption": app.source_at(address).caption,
                "isTicking": is_ticking,
                "hasVariants": bool(save.variants),
                "picture": picture(session.game, session.puzzle, session.marks),
            }
