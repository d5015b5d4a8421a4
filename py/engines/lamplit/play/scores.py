"""Scores for the numbered puzzles, and the memory of those that this browser has seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.prng import Random
from lamplit.play.record import Merged, Record
from lamplit.play.store import Store

PERFECT = 1000
REMEMBERED = 1024


class Practice(Enum):
    """Why a run is not scored."""

    OTHER_SIZE = auto()
    ASSISTED = auto()
    REPLAY = auto()
    RESTORED = auto()
    OPENED_BEFORE = auto()
    REFUSED_LINK = auto()


@dataclass(frozen=True)
class Result(Record, kind="result"):
    """A game's latest scored solve. It stays until a newer one is earned."""

    seed: int
    placements: int
    par: int
    rival: int | None  # the score that a challenge link claimed
    finished_at: int

    def merge(self, theirs: Self, name: str, games: Sequence[AnyGame]) -> Merged:
        """Keep the newer, as earning it here would."""
        return Merged(max(self, theirs, key=lambda result: result.finished_at))

    @property
    def extra(self) -> int:
        """The placements that a perfect run would not have made."""
        return max(0, self.placements - self.par)

    @property
    def score(self) -> int:
        """Higher is better."""
        return max(0, PERFECT - self.extra)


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


def remember(store: Store, game: AnyGame, puzzle: Puzzle) -> bool:
    """Make this the newest puzzle remembered, within the limit, and tell whether it was known."""
    sightings = store.read_all(Sighting)
    digest = _digest(game, puzzle)
    was_known = store.has(Sighting, digest)
    sightings.pop(digest, None)
    oldest_first = sorted(sightings, key=lambda other: sightings[other].turn)
    last_turn = sightings[oldest_first[-1]].turn if sightings else 0
    store.write(digest, Sighting(last_turn + 1))
    for forgotten in oldest_first[: max(0, len(sightings) + 1 - REMEMBERED)]:
        store.put(Sighting.key(forgotten), None)
    return was_known


def _digest(game: AnyGame, puzzle: Puzzle) -> str:
    # Saves depend on this digest. Our own mixer makes it, which spares the page hashlib.
    text = f"{game.about.id}:{game.fingerprint(puzzle)}".encode()
    words = (int.from_bytes(text[start : start + 8]) for start in range(0, len(text), 8))
    return f"{Random(*words).below(2**64):016x}"
