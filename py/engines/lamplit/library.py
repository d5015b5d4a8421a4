"""The charts, dailies and lessons that ship with Lamplit."""

from functools import cache
from typing import TYPE_CHECKING, cast

from lamplit.core.errors import InputError, quoted
from lamplit.core.game import AnyGame
from lamplit.formats.chart_file import (
    DAILY_FOLDER,
    LESSONS_FILE,
    Chart,
    Daily,
    Lesson,
    read_dailies,
    read_lessons,
    read_shelf,
    shelf_file_name,
)

if TYPE_CHECKING:
    from importlib.abc import ResourceLoader

# Paths are plain text here, which spares the page's start the import of pathlib.
_PACKAGE = __file__.replace("\\", "/").rpartition("/")[0]
_IN_CHECKOUT = "/py/engines/lamplit"
# A wheel and the browser keep the project's data inside the package; a checkout, at its top.
PROJECT = (
    _PACKAGE.removesuffix(_IN_CHECKOUT)
    if _PACKAGE.endswith(_IN_CHECKOUT)
    else f"{_PACKAGE}/project"
)
CHARTS = f"{PROJECT}/charts"


def shelves(game: AnyGame) -> dict[int, list[Chart]]:
    """Return a game's charts by size, each shelf from easiest to hardest."""
    sizes = game.chart_plan.shelves if game.chart_plan else ()
    folder = f"{CHARTS}/{game.about.id}"
    return {size: _shelf(f"{folder}/{shelf_file_name(size)}") for size in sizes}


def charts(game: AnyGame) -> list[Chart]:
    """Return all of a game's charts, in order."""
    return [chart for shelf in shelves(game).values() for chart in shelf]


def chart_named(game: AnyGame, name: str) -> Chart:
    """Return the chart with this id, or raise InputError."""
    for chart in charts(game):
        if chart.id == name:
            return chart
    raise InputError("unknown-chart", f"{game.about.name} has no chart called {quoted(name)}.")


def daily(game: AnyGame, day: str) -> Daily | None:
    """Return the puzzle of a date such as 2027-01-31, if that day is stored."""
    year = day.partition("-")[0]
    return _dailies(f"{CHARTS}/{game.about.id}/{DAILY_FOLDER}/{year}.jsonl").get(day)


def lessons(game: AnyGame) -> list[Lesson]:
    """Return a game's lessons, easiest first."""
    return _lessons(f"{CHARTS}/{game.about.id}/{LESSONS_FILE}")


def lesson_named(game: AnyGame, technique: str) -> Lesson:
    """Return a technique's lesson, or raise InputError."""
    for lesson in lessons(game):
        if lesson.technique == technique:
            return lesson
    raise InputError("unknown-lesson", f"{game.about.name} has no lesson on {quoted(technique)}.")


@cache
def _shelf(path: str) -> list[Chart]:
    return read_shelf(_read(path))


@cache
def _dailies(path: str) -> dict[str, Daily]:
    try:
        return read_dailies(_read(path))
    except OSError:
        return {}


@cache
def _lessons(path: str) -> list[Lesson]:
    try:
        return read_lessons(_read(path))
    except OSError:
        return []


def _read(path: str) -> str:
    # Through whatever imported this module, since in the browser both are inside a zip.
    loader = cast("ResourceLoader", __spec__.loader)
    return loader.get_data(path).decode()
