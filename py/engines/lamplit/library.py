"""The charts that ship with Lamplit."""

from functools import cache
from pathlib import Path

from lamplit.core.errors import InputError, quoted
from lamplit.core.game import AnyGame
from lamplit.formats.chart_file import Chart, read_shelf, shelf_file_name

_PACKAGE = Path(__file__).resolve().parent
# A wheel and the browser keep the project's data inside the package; a checkout, at its top.
PROJECT = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parents[2]
CHARTS = PROJECT / "charts"


@cache
def shelves(game: AnyGame) -> dict[int, list[Chart]]:
    """Return a game's charts by size, each shelf from easiest to hardest."""
    sizes = game.chart_plan.shelves if game.chart_plan else ()
    folder = CHARTS / game.about.id
    return {
        size: read_shelf((folder / shelf_file_name(size)).read_text(encoding="utf-8"))
        for size in sizes
    }


def charts(game: AnyGame) -> list[Chart]:
    """Return all of a game's charts, in order."""
    return [chart for shelf in shelves(game).values() for chart in shelf]


def chart_named(game: AnyGame, name: str) -> Chart:
    """Return the chart with this id, or raise InputError."""
    for chart in charts(game):
        if chart.id == name:
            return chart
    raise InputError("unknown-chart", f"{game.about.name} has no chart called {quoted(name)}.")
