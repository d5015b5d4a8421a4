"""The player's totals, times and streaks."""

from collections import defaultdict
from datetime import date

from lamplit.api import routes
from lamplit.api.addresses import front_route
from lamplit.api.app import App
from lamplit.api.dates import week_start
from lamplit.api.finishes import finishes
from lamplit.api.protocol import GameStatistics, KindTimes, StatisticsScreen, Total
from lamplit.api.screens.plot import Timing, median, plot
from lamplit.api.sources import grade_label
from lamplit.api.streaks import current_streak, longest_streak
from lamplit.core.game import AnyGame
from lamplit.core.jobs import Job
from lamplit.core.messages import Message, gettext, ngettext, pgettext
from lamplit.play.finishes import Finish
from lamplit.play.times import DAY_MS, write_time
from lamplit.registry import GAMES

_MINUTE_MS = 60_000
_EPOCH = date(1970, 1, 1).toordinal()
_MOST_PLOTS = 24  # of one game


def screen(app: App) -> Job[StatisticsScreen]:
    """Sum up every finish."""
    everything = yield from finishes(app.store, app.library)
    by_game = {game: [each for each in everything if each.game == game.about.id] for game in GAMES}
    games = []
    for game, its_own in by_game.items():
        yield
        games.append(_game(app, game, its_own))
    known = [each for its_own in by_game.values() for each in its_own]
    return {
        "kind": "statistics",
        "route": routes.Statistics.route,
        "totals": _totals(app, known) if known else [],
        "games": games,
        "calendar": routes.Calendar().route,
    }


def _totals(app: App, found: list[Finish]) -> list[Total]:
    unaided = sum(not each.is_assisted for each in found)
    days = len({_day_of(app, each) for each in found})
    time = sum(timing.time for timing in _timings(app, found))
    return [
        {
            "figure": _figure(len(found)),
            # Translators: this and the next three stand under their figures.
            "label": ngettext("puzzle finished", "puzzles finished", len(found)),
        },
        {"figure": _figure(unaided), "label": pgettext("finishes", "without help")},
        {"figure": _figure(days), "label": ngettext("day played", "days played", days)},
        {"figure": _duration(time), "label": gettext("on the clock")},
    ]


def _figure(number: int) -> Message:
    return pgettext("figure", "{number:,}", number=number)


def _duration(time: int) -> Message:
    if 0 < time < _MINUTE_MS:
        return gettext("{seconds} s", seconds=time // 1000)
    hours, rest = divmod(time // _MINUTE_MS, 60)
    if hours >= 10:
        return gettext("{hours:,} h", hours=hours)
    if hours:
        return gettext("{hours} h {minutes} min", hours=hours, minutes=rest)
    return gettext("{minutes} min", minutes=rest)


def _game(app: App, game: AnyGame, found: list[Finish]) -> GameStatistics:
    by_kind: dict[tuple[int, int, int], list[Finish]] = defaultdict(list)
    for each in found:
        by_kind[each.grid.width * each.grid.height, each.grid.width, each.grade or 0].append(each)
    kinds = [(by_kind[key], _timings(app, by_kind[key])) for key in sorted(by_kind)]
    most_timed = sorted(kinds, key=lambda kind: -len(kind[1]))[:_MOST_PLOTS]
    today = app.known_today()
    a_first_day = week_start(today, app.language)
    return {
        "name": game.about.name,
        "route": front_route(game, app.library),
        "count": len(found),
        "streak": current_streak(app.store, game, today),
        "longestStreak": longest_streak(app.store, game),
        "kinds": [_row(alike, timings) for alike, timings in kinds],
        "plots": [
            plot(_name(alike[0]), timings, a_first_day) for alike, timings in most_timed if timings
        ],
    }


def _name(finish: Finish) -> Message:
    return gettext("{size} · {grade}", size=finish.grid.label, grade=grade_label(finish.grade))


def _row(alike: list[Finish], timings: list[Timing]) -> KindTimes:
    times = [timing.time for timing in timings]
    return {
        "size": alike[0].grid.label,
        "grade": grade_label(alike[0].grade),
        "tier": int(alike[0].grade or 0),
        "count": len(alike),
        "best": write_time(min(times)) if times else None,
        "median": write_time(median(times)) if times else None,
    }


def _timings(app: App, found: list[Finish]) -> list[Timing]:
    """Return the times that count: a finish with help never has one."""
    return [
        Timing(_day_of(app, each), each.time)
        for each in found
        if each.time is not None and each.time >= 0 and not each.is_assisted
    ]


def _day_of(app: App, finish: Finish) -> int:
    """Return the ordinal of its local date. A clock that was set wrong cannot make that absurd."""
    at = min(max(finish.at, DAY_MS), app.moment.now)
    return _EPOCH + (at + app.utc_offset * _MINUTE_MS) // DAY_MS
