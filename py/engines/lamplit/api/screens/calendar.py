"""The daily puzzles of past days."""

from datetime import date

from lamplit.api import daily, routes
from lamplit.api.screens import Json
from lamplit.api.visit import Visit
from lamplit.core.game import AnyGame
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve, write_time
from lamplit.registry import GAMES

_DAYS_A_PAGE = 14


def screen(visit: Visit, until: date | None) -> Json:
    """Describe two weeks of puzzles, the newest first."""
    today = visit.require_today()
    last = min(until or today, today)
    days = [last - ago * daily.DAY for ago in range(_DAYS_A_PAGE)]
    return {
        "kind": "calendar",
        "route": str(routes.Calendar(until)),
        "games": [
            {"name": game.about.name, "streak": daily.streak(visit.store, game, today)}
            for game in GAMES
        ],
        "days": [
            {
                "name": daily.write_day(day),
                "puzzles": [_entry(visit.store, game, day) for game in GAMES],
            }
            for day in days
        ],
        "earlier": str(routes.Calendar(days[-1] - daily.DAY)),
    }


def _entry(store: Store, game: AnyGame, day: date) -> Json:
    route = str(routes.DailyPuzzle(game, day))
    solve = store.read(FirstSolve, route)
    size, grade = daily.size_and_grade(game, day)
    return {
        "route": route,
        "size": f"{size}×{size}",
        "grade": str(grade),
        "isDone": solve is not None,
        "time": write_time(solve.time) if solve and solve.time is not None else None,
    }
