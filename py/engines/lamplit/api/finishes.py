"""All of a player's finishes, including those from before any were logged."""

from collections.abc import Iterator
from contextlib import suppress

from lamplit.api import routes
from lamplit.api.sources import Source
from lamplit.core.errors import LamplitError
from lamplit.core.jobs import Job
from lamplit.library import Library
from lamplit.play.finishes import Finish, FinishPage
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve


def finishes(store: Store, library: Library) -> Job[list[Finish]]:
    """Return every finish, the oldest first.

    A first solve that the log lacks is derived each time, and never written back: storage may be
    full, and an old backup or an old tab can bring more at any time.
    """
    found = list(_logged(store))
    logged = {(finish.game, finish.at) for finish in found}
    for name in store.names(FirstSolve):
        yield
        finish = _derived(store, library, name)
        if finish is not None and (finish.game, finish.at) not in logged:
            found.append(finish)
    return sorted(found, key=lambda finish: finish.at)


def _logged(store: Store) -> Iterator[Finish]:
    for name, page in store.read_all(FinishPage).items():
        with suppress(ValueError):
            yield from page.finishes(name.partition(":")[0])


def _derived(store: Store, library: Library, name: str) -> Finish | None:
    solve = store.read(FirstSolve, name)
    with suppress(LamplitError):
        source = routes.parse(name.partition(" ")[0], library, today=None)
        if solve is not None and isinstance(source, Source):
            game, at = source.game.about.id, solve.finished_at
            return Finish(game, at, source.grid, source.grade, solve.time, solve.assisted)
    return None
