"""Where the puzzle at a route comes from."""

from contextlib import suppress

from lamplit.api import routes
from lamplit.api.table import Source
from lamplit.core.errors import GenerationError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import finish
from lamplit.core.prng import MAX_SEED, Random
from lamplit.play.store import Store
from lamplit.registry import seeded_puzzles

_SEEDS_TO_TRY = 20


def caption(route: routes.Route, puzzle: Puzzle) -> str:
    """Say in a few words which puzzle this is."""
    size = f"{puzzle.grid.width}×{puzzle.grid.height}"
    return f"{size} · seed {route.seed}" if isinstance(route, routes.SeededPuzzle) else size


def from_seed(route: routes.SeededPuzzle) -> Source:
    """Generate and prove a seed's puzzle, or raise GenerationError."""
    puzzle = finish(seeded_puzzles(route.game).generate(route.size, route.seed))
    return Source(str(route), route.game, puzzle, caption(route, puzzle))


def from_text(route: routes.PastedPuzzle, game: AnyGame, puzzle: Puzzle) -> Source:
    """Name a puzzle that was pasted."""
    return Source(routes.opening(game, puzzle), game, puzzle, caption(route, puzzle))


def unplayed(game: AnyGame, size: int, entropy: int, store: Store) -> Source:
    """Draw a seed that has no save here, passing over any that fails."""
    random = Random(entropy)
    for _ in range(_SEEDS_TO_TRY):
        route = routes.SeededPuzzle(game, size, random.between(0, MAX_SEED))
        if store.save_text(str(route)) is None:
            with suppress(GenerationError):
                return from_seed(route)
    raise GenerationError("seed-failed", "No new puzzle could be made. Please try again.")
