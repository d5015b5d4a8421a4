"""One puzzle a game a day, the same for everyone on that date, and harder through the week.

The library stores the days that are promised. Any other is generated, so it may change.
"""

from contextlib import suppress
from datetime import date, timedelta

from lamplit import library
from lamplit.api import routes
from lamplit.core.errors import GenerationError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import Budget, Job
from lamplit.core.reasoning import Grade
from lamplit.formats.puzzlink import split_path
from lamplit.formats.reader import read_puzzle
from lamplit.logic.generate import generate
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve

DAY = timedelta(days=1)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
# From Monday: how far above the game's smallest size, and the grade.
_WEEK = (
    (1, Grade.EASY),
    (2, Grade.EASY),
    (2, Grade.MEDIUM),
    (3, Grade.MEDIUM),
    (3, Grade.HARD),
    (4, Grade.HARD),
    (4, Grade.EXPERT),
)
_SEEDS_A_DAY = 8


def size_and_grade(game: AnyGame, day: date) -> tuple[int, Grade]:
    """Return what a day's puzzle is like."""
    if stored := library.daily(game, str(day)):
        return split_path(stored.puzzle).grid.width, stored.grade
    larger_by, wanted = _WEEK[day.weekday()]
    size = min(game.setter.sizes.start + larger_by, game.setter.sizes[-1])
    return size, min(game.setter.grades[size], key=lambda grade: abs(grade - wanted))


def puzzle(game: AnyGame, day: date, tally: Budget | None) -> Job[Puzzle]:
    """Read a day's puzzle or, past the stored days, make it from the first seed that works."""
    if stored := library.daily(game, str(day)):
        return read_puzzle(stored.puzzle, [game]).puzzle
    size, grade = size_and_grade(game, day)
    for seed in range(day.toordinal() * _SEEDS_A_DAY, (day.toordinal() + 1) * _SEEDS_A_DAY):
        with suppress(GenerationError):
            return (yield from generate(game, size, grade, seed, tally)).puzzle
    raise GenerationError("seed-failed", "That day's puzzle could not be made.")


def is_done(store: Store, game: AnyGame, day: date) -> bool:
    """Tell whether a day's puzzle has been finished."""
    return store.has(FirstSolve, str(routes.DailyPuzzle(game, day)))


def streak(store: Store, game: AnyGame, today: date) -> int:
    """Count the finished days in a row. Today breaks nothing while it lasts."""
    day = today if is_done(store, game, today) else today - DAY
    days = 0
    while is_done(store, game, day - days * DAY):
        days += 1
    return days


def write_day(day: date) -> str:
    """Write a date as in "Fri 25 Dec"."""
    return f"{WEEKDAYS[day.weekday()][:3]} {day.day} {_MONTHS[day.month - 1]}"
