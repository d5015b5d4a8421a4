"""The marks on a board, with the moves that led to them."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property

from lamplit.core.marks import Edits, Marks

MAX_MOVES = 10_000


@dataclass(frozen=True)
class Move:
    """One undo step."""

    before: Edits
    after: Edits
    cost: int = 0  # its placements. It is not saved, since a restored run is not scored

    @cached_property
    def text(self) -> str:
        """The move as a save holds it. Kept, since every save writes every move again."""
        return write_edits(self.after)


def write_edits(edits: Edits) -> str:
    """Write edits as `slot:mark,slot:mark`."""
    return ",".join(f"{slot}:{mark}" for slot, mark in edits.items())


def read_edits(text: str) -> Edits:
    """Undo `write_edits`, or raise ValueError."""
    pairs = (pair.split(":") for pair in text.split(",") if text)
    return {int(slot): int(mark) for slot, mark in pairs}


def differences(marks: Marks, wanted: Marks) -> Edits:
    """Return the edits that turn one board into another."""
    return {slot: mark for slot, mark in enumerate(wanted) if mark != marks[slot]}


def edited(marks: Marks, edits: Edits) -> list[int]:
    """Return a copy of a board with some edits made."""
    return [edits.get(slot, mark) for slot, mark in enumerate(marks)]


class History:
    """A starting position, the moves made since, and the moves that were undone."""

    def __init__(self, start: Marks) -> None:
        self.start = list(start)
        self.marks = list(start)
        self.done: deque[Move] = deque()
        self.undone: list[Move] = []  # the next to redo is last
        self.cost = 0  # of the moves that stand, folded ones included

    def apply(self, edits: Edits, cost: int = 0) -> Move | None:
        """Make a move. One that changes nothing is not recorded, and leaves redo alone."""
        after = {slot: mark for slot, mark in edits.items() if mark != self.marks[slot]}
        if not after:
            return None
        move = Move({slot: self.marks[slot] for slot in after}, after, cost)
        self.undone = [move]
        self.redo()
        if len(self.done) > MAX_MOVES:
            _write(self.start, self.done.popleft().after)
        return move

    def undo(self) -> Move | None:
        """Take back the last move, if there is one."""
        if not self.done:
            return None
        move = self.done.pop()
        _write(self.marks, move.before)
        self.cost -= move.cost
        self.undone.append(move)
        return move

    def redo(self) -> Move | None:
        """Make the last undone move again, if there is one."""
        if not self.undone:
            return None
        move = self.undone.pop()
        _write(self.marks, move.after)
        self.cost += move.cost
        self.done.append(move)
        return move

    def fold(self) -> None:
        """Make the board as it stands the starting position, with nothing to undo or redo."""
        self.start = list(self.marks)
        self.done.clear()
        self.undone.clear()


def _write(marks: list[int], edits: Edits) -> None:
    for slot, mark in edits.items():
        marks[slot] = mark
