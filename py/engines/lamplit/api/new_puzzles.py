"""Finding a puzzle that this browser has not seen, or the latest one if it is unfinished."""

from contextlib import suppress
from dataclasses import dataclass, replace

from lamplit.api.addresses import game_route
from lamplit.api.app import App
from lamplit.api.protocol import NoFields
from lamplit.api.sources import EndlessSource, FromSeed, NumberedSource, Source
from lamplit.core.errors import GenerationError, LamplitError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import Budget, Job
from lamplit.core.messages import gettext
from lamplit.core.prng import MAX_SEED, Random
from lamplit.play import scores
from lamplit.play.record import Record
from lamplit.play.saves import Save, unfinished_saves
from lamplit.play.times import FirstSolve
from lamplit.registry import numbered_puzzles

Found = tuple[FromSeed, Puzzle]

_SEEDS_TO_TRY = 50
# A graded seed that fails has spent its whole budget, so more would keep the refusal for minutes.
_GRADED_FAILURES = 2


@dataclass(frozen=True)
class _Bookmark(Record, kind="latest", is_exported=False):
    route: str  # of a game's latest puzzle that was made from a size and a seed


def unseen_like(app: App, like: FromSeed, entropy: int) -> Job[Found]:
    """Return an unseen puzzle of a size and grade: the one that was prepared, if it fits."""
    prepared = app.prepared
    if prepared is not None and _are_alike(prepared[0], like) and not is_known(app, *prepared):
        return prepared
    return (yield from _draw_seeds(app, like, entropy, show_progress(app)))


def new_challenge(game: AnyGame) -> NumberedSource:
    """Return what a game's scored puzzles are like."""
    return NumberedSource(game, seed=0, size=numbered_puzzles(game).challenge_size)


def note_opening(app: App, source: FromSeed) -> None:
    """Remember a game's latest puzzle, and prepare another like it if that takes time."""
    app.store.write(source.game.about.id, _Bookmark(source.route))
    if isinstance(source, EndlessSource):
        app.jobs.in_background("prepare", _prepare_next(app, source))


def resumed_or_new(app: App, game: AnyGame) -> Job[Found]:
    """Return the latest puzzle that is unfinished, else a new one like the latest."""
    bookmark = app.store.read(_Bookmark, game.about.id)
    latest = _from_seed(app, bookmark.route) if bookmark else None
    saves, prefix = unfinished_saves(app.store), game_route(game, "?")
    begun = [name for name in saves if name.startswith(prefix) and saves[name].state == "begun"]
    for source in (latest, *(_from_seed(app, name) for name in begun)):
        if source is not None and (source.route in saves or not _was_played(app, source)):
            with suppress(LamplitError):
                return source, (yield from source.load(app.store))
    like = latest or new_challenge(game)
    return (yield from _draw_seeds(app, like, app.moment.now, show_progress(app)))


def is_known(app: App, source: Source, puzzle: Puzzle) -> bool:
    """Tell whether this browser has seen a puzzle."""
    return _was_played(app, source) or scores.was_opened(app.store, source.game, puzzle)


def show_progress(app: App) -> Budget:
    """Return a tally whose share the player sees while waiting."""
    return app.jobs.show_progress(lambda _: gettext("Making your puzzle…"))


def _from_seed(app: App, address: str) -> FromSeed | None:
    with suppress(LamplitError):
        source = app.parse(address)
        if isinstance(source, FromSeed):
            return source
    return None


def _draw_seeds(app: App, like: FromSeed, entropy: int, tally: Budget | None = None) -> Job[Found]:
    """Pass over any seed that fails, or gives a puzzle that has been opened here."""
    random = Random(entropy)
    failures = 0
    for _ in range(_SEEDS_TO_TRY):
        source = replace(like, seed=random.between(0, MAX_SEED))
        try:
            puzzle = yield from source.load(app.store, tally)
        except GenerationError:
            failures += 1
            if isinstance(like, EndlessSource) and failures == _GRADED_FAILURES:
                break
        else:
            if not is_known(app, source, puzzle):
                return source, puzzle
    message = gettext("No new puzzle of that kind was found. Try another size or grade.")
    if isinstance(like, EndlessSource) and like.order.is_symmetric:
        message = gettext(
            "No new puzzle of that kind was found. Try another size or grade, or no symmetry."
        )
    raise GenerationError("seed-failed", message)


def _are_alike(source: FromSeed, other: FromSeed) -> bool:
    return replace(source, seed=other.seed) == other


def _was_played(app: App, source: Source) -> bool:
    # A finished board may have been cleared away.
    return app.store.has(Save, source.route) or app.store.has(FirstSolve, source.route)


def _prepare_next(app: App, source: EndlessSource) -> Job[NoFields]:
    prepared = app.prepared
    if prepared is None or prepared[0] == source or not _are_alike(prepared[0], source):
        app.prepared = None
        with suppress(GenerationError):
            app.prepared = yield from _draw_seeds(app, source, source.seed ^ app.moment.now)
    return {}
