"""All of a player's finishes, including those from before any were logged."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from lamplit.api import addresses, daily, routes, sources
from lamplit.core.errors import LamplitError
from lamplit.core.grid import Grid
from lamplit.core.jobs import Job
from lamplit.formats.puzzlink import puzzle_type, split_path
from lamplit.play.finishes import Finish, FinishPage
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve


def finishes(store: Store) -> Job[list[Finish]]:
    """Return every finish, the oldest first.

    A first solve that the log lacks is derived each time, and never written back: storage may be
    full, and an old backup or an old tab can bring more at any time.
    """
    found = list(_logged(store))
    logged = {(finish.game, finish.at) for finish in found}
    for name in store.names(FirstSolve):
        yield
        finish = _derived(store, name)
        if finish is not None and (finish.game, finish.at) not in logged:
            found.append(finish)
    return sorted(found, key=lambda finish: finish.at)


def _logged(store: Store) -> Iterator[Finish]:
    for name, page in store.read_all(FinishPage).items():
        with suppress(ValueError):
            yield from page.finishes(name.partition(":")[0])


def _derived(store: Store, name: str) -> Finish | None:
    solve = store.read(FirstSolve, name)
    with suppress(LamplitError):
        route = addresses.parse(name.partition(" ")[0])
        if solve is not None and (board := _game_and_grid(route)):
            game, grid = board
            grade = sources.grade(route)
            return Finish(game, solve.finished_at, grid, grade, solve.time, solve.assisted)
    return None


def _game_and_grid(route: routes.Route) -> tuple[str, Grid] | None:
    match route:
        case routes.PastedPuzzle(path):
            return puzzle_type(path), split_path(path).grid
        case routes.ChartPuzzle(game, chart):
            return game.about.id, split_path(chart.puzzle).grid
        case routes.SeededPuzzle(game, size) | routes.GradedPuzzle(game, size):
            return game.about.id, Grid(size, size)
        case routes.DailyPuzzle(game, date() as day):
            size, _ = daily.size_and_grade(game, day)
            return game.about.id, Grid(size, size)
    return None
