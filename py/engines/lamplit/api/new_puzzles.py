"""Finding a puzzle that this browser has not seen, or the latest one if it is unfinished."""

from contextlib import suppress
from dataclasses import dataclass, replace

from lamplit.api import addresses, routes, sources
from lamplit.api.screens import Json
from lamplit.api.sources import Source
from lamplit.api.visit import Visit
from lamplit.core.errors import GenerationError, LamplitError
from lamplit.core.game import AnyGame
from lamplit.core.jobs import Budget, Job
from lamplit.core.prng import MAX_SEED, Random
from lamplit.play import scores
from lamplit.play.record import Record
from lamplit.play.saves import Save, unfinished_saves
from lamplit.play.times import FirstSolve
from lamplit.registry import numbered_puzzles

_SEEDS_TO_TRY = 50


@dataclass(frozen=True)
class _Bookmark(Record, kind="latest", is_exported=False):
    route: str  # of a game's latest puzzle that was made from a size and a seed


def chosen(visit: Visit, like: routes.FromSeed, entropy: int) -> Job[Source]:
    """Return an unseen puzzle of a size and grade: the one that was prepared, if it fits."""
    source = visit.prepared.pop(str(like), None)
    if source is None or _is_known(visit, source):
        source = yield from _unseen(visit, like, entropy, show_progress(visit))
    return source


def note_opening(visit: Visit, route: routes.FromSeed) -> None:
    """Remember a game's latest puzzle, and prepare another like it if that takes time."""
    visit.store.write(route.game.about.id, _Bookmark(str(route)))
    if isinstance(route, routes.GradedPuzzle):
        visit.tasks.in_background("prepare", _prepare_next(visit, route))


def resumed_or_new(visit: Visit, game: AnyGame) -> Job[Source]:
    """Return the latest puzzle that is unfinished, else a new one like the latest."""
    bookmark = visit.store.read(_Bookmark, game.about.id)
    latest = _from_seed(bookmark.route) if bookmark else None
    saves = unfinished_saves(visit.store)
    prefix = f"{routes.GamePage(game)}?"
    begun = [name for name in saves if name.startswith(prefix) and saves[name].state == "begun"]
    for route in (latest, *map(_from_seed, begun)):
        if route is not None and (str(route) in saves or not _was_played(visit, route)):
            with suppress(LamplitError):
                return (yield from sources.fetch(route, visit.store))
    like = latest or routes.SeededPuzzle(game, numbered_puzzles(game).challenge_size, seed=0)
    return (yield from _unseen(visit, like, visit.moment.now, show_progress(visit)))


def _from_seed(address: str) -> routes.FromSeed | None:
    with suppress(LamplitError):
        route = addresses.parse(address)
        if isinstance(route, routes.FromSeed):
            return route
    return None


def _unseen(
    visit: Visit,
    like: routes.FromSeed,
    entropy: int,
    tally: Budget | None = None,
) -> Job[Source]:
    """Draw seeds, passing over any that fails or gives a puzzle that has been opened here."""
    random = Random(entropy)
    for _ in range(_SEEDS_TO_TRY):
        with suppress(GenerationError):
            route = replace(like, seed=random.between(0, MAX_SEED))
            source = yield from sources.fetch(route, visit.store, tally)
            if not _is_known(visit, source):
                return source
    raise GenerationError("seed-failed", "No new puzzle of that kind was found. Try another size.")


def _was_played(visit: Visit, route: routes.Route) -> bool:
    # A finished board may have been cleared away.
    return visit.store.has(Save, str(route)) or visit.store.has(FirstSolve, str(route))


def _is_known(visit: Visit, source: Source) -> bool:
    if _was_played(visit, source.route):
        return True
    return scores.was_opened(visit.store, source.game, source.puzzle)


def show_progress(visit: Visit) -> Budget:
    """Return a tally of steps that the player sees while waiting."""
    tally = Budget(limit=2**62)
    visit.tasks.describe_progress = lambda: f"Making your puzzle: {tally.spent:,} steps so far"
    return tally


def _prepare_next(visit: Visit, route: routes.GradedPuzzle) -> Job[Json]:
    like = replace(route, seed=0)
    if str(like) not in visit.prepared:
        with suppress(GenerationError):
            source = yield from _unseen(visit, like, route.seed ^ visit.moment.now)
            visit.prepared = {str(like): source}
    return {}
