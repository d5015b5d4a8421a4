"""Every change of a run, with the time that it took, for the review after a win."""

from collections import deque
from typing import NamedTuple

from lamplit.core.marks import Edits, Marks, edited
from lamplit.play.session import MAX_MOVES, History


class Change(NamedTuple):
    """A move, an undo, or anything else that changed the board."""

    edits: Edits
    took: int = 0  # milliseconds with the board in sight, or 0 if that is not known
    is_helped: bool = False
    is_on_trial: bool = False


class Log:
    """It lasts for a visit. Of a run that began earlier it has the moves, but not their times."""

    def __init__(self, history: History) -> None:
        self.start: Marks = list(history.start)
        self.changes = deque(Change(move.after) for move in history.done)
        self._in_sight_since: int | None = None
        self._thought = 0

    def look(self, now: int) -> None:
        """Note that the board is in sight."""
        if self._in_sight_since is None:
            self._in_sight_since = now

    def look_away(self, now: int) -> None:
        """Note that it no longer is."""
        if self._in_sight_since is not None:
            self._thought += max(0, now - self._in_sight_since)
        self._in_sight_since = None

    def add(self, edits: Edits, now: int, *, is_helped: bool, is_on_trial: bool) -> None:
        """Note a change."""
        self.look_away(now)
        self.changes.append(Change(edits, self._thought, is_helped, is_on_trial))
        self._thought, self._in_sight_since = 0, now
        if len(self.changes) > MAX_MOVES:
            self.start = edited(self.start, self.changes.popleft().edits)
