"""The memory of scored puzzles that this browser has seen, turned or mirrored as they may be."""

from dataclasses import dataclass

from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.prng import Random
from lamplit.play.store import Store
from lamplit.play.stored import Stored

REMEMBERED = 1024
_PREFIX = "opened:"


@dataclass(frozen=True)
class Sighting(Stored):
    """One remembered puzzle. Each has its own key, so two tabs cannot overwrite each other's."""

    turn: int  # counted, since the system clock can be set back


def was_opened(store: Store, game: AnyGame, puzzle: Puzzle) -> bool:
    """Tell whether the puzzle is remembered."""
    return store.get(_key(game, puzzle)) is not None


def remember(store: Store, game: AnyGame, puzzle: Puzzle) -> None:
    """Make this the newest puzzle remembered, and forget the oldest beyond the limit."""
    sightings = store.read_all(_PREFIX, Sighting)
    key = _key(game, puzzle)
    sightings.pop(key, None)
    oldest_first = sorted(sightings, key=lambda other: sightings[other].turn)
    last_turn = sightings[oldest_first[-1]].turn if sightings else 0
    store.replace(key, Sighting(last_turn + 1))
    for forgotten in oldest_first[: max(0, len(sightings) + 1 - REMEMBERED)]:
        store.put(forgotten, None)


def _key(game: AnyGame, puzzle: Puzzle) -> str:
    # Saves depend on this digest. Our own mixer makes it, which spares the page hashlib.
    text = f"{game.about.id}:{game.fingerprint(puzzle)}".encode()
    words = (int.from_bytes(text[start : start + 8]) for start in range(0, len(text), 8))
    return f"{_PREFIX}{Random(*words).below(2**64):016x}"
