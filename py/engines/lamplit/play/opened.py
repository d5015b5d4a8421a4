"""The memory of scored puzzles that this browser has seen, turned or mirrored as they may be."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.prng import Random
from lamplit.play.record import Merged, Record
from lamplit.play.store import Store

REMEMBERED = 1024


@dataclass(frozen=True)
class Sighting(Record, kind="opened"):
    """One remembered puzzle. Each has its own key, so two tabs cannot overwrite each other's."""

    turn: int  # counted, since the system clock can be set back

    def merge(self, theirs: Self, name: str, games: Sequence[AnyGame]) -> Merged:
        """Keep ours, since each browser counts its own turns."""
        return Merged(self)


def was_opened(store: Store, game: AnyGame, puzzle: Puzzle) -> bool:
    """Tell whether the puzzle is remembered."""
    return store.has(Sighting, _digest(game, puzzle))


def remember(store: Store, game: AnyGame, puzzle: Puzzle) -> None:
    """Make this the newest puzzle remembered, and forget the oldest beyond the limit."""
    sightings = store.read_all(Sighting)
    digest = _digest(game, puzzle)
    sightings.pop(digest, None)
    oldest_first = sorted(sightings, key=lambda other: sightings[other].turn)
    last_turn = sightings[oldest_first[-1]].turn if sightings else 0
    store.write(digest, Sighting(last_turn + 1))
    for forgotten in oldest_first[: max(0, len(sightings) + 1 - REMEMBERED)]:
        store.put(Sighting.key(forgotten), None)


def _digest(game: AnyGame, puzzle: Puzzle) -> str:
    # Saves depend on this digest. Our own mixer makes it, which spares the page hashlib.
    text = f"{game.about.id}:{game.fingerprint(puzzle)}".encode()
    words = (int.from_bytes(text[start : start + 8]) for start in range(0, len(text), 8))
    return f"{Random(*words).below(2**64):016x}"
