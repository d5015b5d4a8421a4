"""Runs of days whose daily puzzle is finished. It does not matter when: a past day mends one."""

from contextlib import suppress
from datetime import date, timedelta
from itertools import count

from lamplit.api.addresses import daily_route
from lamplit.core.game import AnyGame
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve

_DAY = timedelta(days=1)


def current_streak(store: Store, game: AnyGame, today: date) -> int:
    """Count the finished days in a row. Today breaks nothing while it lasts."""

    def is_done(day: date) -> bool:
        return store.has(FirstSolve, daily_route(game, day))

    last = today if is_done(today) else today - _DAY
    return next(days for days in count() if not is_done(last - days * _DAY))


def longest_streak(store: Store, game: AnyGame) -> int:
    """Count the days of the longest run that there has been."""
    prefix, days = daily_route(game, ""), []
    for name in store.names(FirstSolve):
        if name.startswith(prefix):
            # Another browser's finish of the same day has more after its date.
            with suppress(ValueError):
                days.append(date.fromisoformat(name.removeprefix(prefix)).toordinal())
    run_up_to: dict[int, int] = {}
    for day in sorted(days):
        run_up_to[day] = run_up_to.get(day - 1, 0) + 1
    return max(run_up_to.values(), default=0)
