"""Scores for the numbered puzzles: which runs count, and for how much."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from lamplit.core.game import AnyGame
from lamplit.core.sentence import counted
from lamplit.play.record import Merged, Record

PERFECT = 1000


class Practice(StrEnum):
    """Why a run is not scored."""

    NOT_THE_CHALLENGE = "only {size}×{size} is scored"
    ASSISTED = "you had help"
    REPLAY = "a replay"
    RESTORED = "restored progress"
    OPENED_BEFORE = "opened here before"
    REFUSED_LINK = "not the link’s puzzle"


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
    def extra_in_words(self) -> str:
        """Those, as in "2 extra placements"."""
        return counted(self.extra, "extra placement") if self.extra else "no extra placements"

    @property
    def score(self) -> int:
        """Higher is better."""
        return max(0, PERFECT - self.extra)


def why_practice(
    *, is_challenge: bool, is_assisted: bool, past: Practice | None
) -> Practice | None:
    """Return why a run is practice, or None if it is scored. `past` is how it began."""
    if not is_challenge:
        return Practice.NOT_THE_CHALLENGE
    return Practice.ASSISTED if is_assisted else past


def compare(score: int, rival: int) -> tuple[str, str]:
    """Return the signed difference, and "better", "tied" or "lower"."""
    if score == rival:
        return "0", "tied"
    return f"{score - rival:+}", "better" if score > rival else "lower"
