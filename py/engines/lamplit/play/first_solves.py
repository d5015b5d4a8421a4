"""First solves, and what makes one verified."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Self

from lamplit.core.game import AnyGame
from lamplit.core.marks import Edits
from lamplit.play.clock import Clock
from lamplit.play.record import Merged, Record
from lamplit.play.session import Session

DAY_MS = 24 * 60 * 60 * 1000


@dataclass(frozen=True)
class FirstSolve(Record, kind="first"):
    """The first finish of a puzzle, which is kept for good. Its name is the puzzle's route."""

    time: int | None  # milliseconds, unless it was assisted or untimed
    assisted: bool
    verified: bool
    finished_at: int

    def merge(self, theirs: Self, name: str, games: Sequence[AnyGame]) -> Merged:
        """Keep the earlier as the first. The other was a finish too, and stays beside it."""
        if theirs == self:
            return Merged(self)
        earlier, later = sorted((self, theirs), key=lambda solve: (solve.finished_at, str(solve)))
        return Merged(earlier, moved=(f"{name} {later.finished_at}", later))


@dataclass
class Witness:
    """Every change made since the bare clues, seen in one visit to Lamplit's own page."""

    changes: list[tuple[int, Edits]] = field(default_factory=list)  # each with its timestamp

    def confirms(self, session: Session) -> bool:
        """Tell whether the changes, in the order of their timestamps, lead from clues to a win."""
        game, puzzle = session.game, session.puzzle
        if any(later < earlier for (earlier, _), (later, _) in pairwise(self.changes)):
            return False
        marks = list(game.starting_marks(puzzle))
        for _, edits in self.changes:
            for slot, mark in edits.items():
                if not game.allows(puzzle, slot, mark):
                    return False
                marks[slot] = mark
        return game.is_won(puzzle, marks)


def first_solve(
    session: Session, clock: Clock | None, witness: Witness | None, now: int
) -> FirstSolve:
    """Judge a win. There is no witness after a reload, or inside another site's page."""
    if session.is_assisted or clock is None:
        return FirstSolve(None, session.is_assisted, verified=False, finished_at=now)
    is_verified = (
        witness is not None
        and 0 < clock.elapsed < DAY_MS
        and not clock.was_set_back
        and witness.confirms(session)
    )
    return FirstSolve(clock.elapsed, assisted=False, verified=is_verified, finished_at=now)
