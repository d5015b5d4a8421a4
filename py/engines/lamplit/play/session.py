"""One player's work on one puzzle: the marks, the moves that led to them, and ways back."""

from collections import deque
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lamplit.core.errors import MoveError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.marks import Edits, Intent, Marks, differences, edited, read_edits, write_edits

MAX_MOVES = 10_000
MAX_CHECKPOINTS = 5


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


class Checkpoint(NamedTuple):
    """A position to return to."""

    marks: Marks
    cost: int = 0


class Session:
    """A puzzle in play. Each action tells whether it changed anything."""

    def __init__(self, game: AnyGame, puzzle: Puzzle, history: History | None = None) -> None:
        self.game = game
        self.puzzle = puzzle
        self.history = history or History(game.starting_marks(puzzle))
        self.checkpoints: list[Checkpoint] = []
        self.variants: list[Marks] = []  # other versions of the board, from a backup or a file
        self.is_assisted = False
        self.is_won = False
        self._judge()

    @property
    def marks(self) -> Marks:
        """The board as it stands."""
        return self.history.marks

    @property
    def is_begun(self) -> bool:
        """Whether the board differs from the bare clues."""
        return self.marks != list(self.game.starting_marks(self.puzzle))

    def play(self, intent: Intent) -> bool:
        """Make a move, or raise MoveError."""
        self.check_unfinished()
        edits = self.game.play(self.puzzle, self.marks, intent)
        cost = 0
        if self.game.numbered is not None:
            placements = self.game.numbered.placements
            cost = sum(placements(self.marks[slot], mark) for slot, mark in edits.items())
        return self.apply(edits, cost)

    def apply(self, edits: Edits, cost: int = 0) -> bool:
        """Make edits as one move."""
        if self.history.apply(edits, cost) is None:
            return False
        self._judge()
        return True

    def undo(self) -> bool:
        """Take back the last move."""
        return self.history.undo() is not None

    def redo(self) -> bool:
        """Make the last undone move again."""
        return self.history.redo() is not None

    def restart(self) -> bool:
        """Clear the board. Before the win this is a move like any other, so it can be undone."""
        return self.jump_to(self.game.starting_marks(self.puzzle))

    def jump_to(self, marks: Marks) -> bool:
        """Replace the whole board in one move. After a win, that begins a new run."""
        edits = differences(self.marks, marks)
        if self.is_won and edits:
            self.history = History(marks)
            self.is_assisted = False
            self._judge()
            return True
        return self.apply(edits)

    def winning_fill(self) -> Edits:
        """Return the edits that win if all that is left is to write "nothing here", else none."""
        edits = self.game.fill_rest(self.puzzle, self.marks)
        return edits if edits and self.game.is_won(self.puzzle, edited(self.marks, edits)) else {}

    def set_checkpoint(self) -> bool:
        """Remember this position, or raise MoveError if there is no room."""
        self.check_unfinished()
        if any(checkpoint.marks == self.marks for checkpoint in self.checkpoints):
            return False
        if len(self.checkpoints) >= MAX_CHECKPOINTS:
            raise MoveError(
                "checkpoints", f"There is room for {MAX_CHECKPOINTS}. Delete one first."
            )
        self.checkpoints.append(Checkpoint(list(self.marks), self.history.cost))
        return True

    def return_to_checkpoint(self, index: int) -> bool:
        """Go back to a checkpoint in one move, and to the placements that it had."""
        checkpoint = self._checkpoint(index)
        edits = differences(self.marks, checkpoint.marks)
        return self.apply(edits, cost=checkpoint.cost - self.history.cost)

    def delete_checkpoint(self, index: int) -> bool:
        """Forget a checkpoint."""
        self.checkpoints.remove(self._checkpoint(index))
        return True

    def covers(self, board: Marks, other: Marks) -> bool:
        """Tell whether one board has all the marks of another."""
        return all(map(self.game.covers, board, other))

    def holds(self, board: Marks) -> bool:
        """Tell whether a board's marks are all in play, or all in one variant."""
        return any(self.covers(kept, board) for kept in (self.marks, *self.variants))

    def offer(self, board: Marks) -> bool:
        """Keep a board as a variant, unless it is here already."""
        if list(board) in (self.marks, *self.variants):
            return False
        self.variants.append(list(board))
        return True

    def absorb(self, other: "Session") -> None:
        """Keep whatever another session on this puzzle has and this one lacks."""
        for board in (other.marks, *other.variants):
            if not self.holds(board):
                self.offer(board)
        self.checkpoints += [each for each in other.checkpoints if each not in self.checkpoints]

    def variant(self, index: int) -> Marks:
        """Return a variant, or raise MoveError."""
        if not 0 <= index < len(self.variants):
            raise MoveError("checkpoints", "That version is gone.")
        return self.variants[index]

    def delete_variant(self, index: int) -> bool:
        """Forget a variant."""
        self.variants.remove(self.variant(index))
        return True

    def check_unfinished(self) -> None:
        """Raise MoveError once the puzzle is won."""
        if self.is_won:
            raise MoveError("finished", "This puzzle is solved. Replay it to start afresh.")

    def _checkpoint(self, index: int) -> Checkpoint:
        if not 0 <= index < len(self.checkpoints):
            raise MoveError("checkpoints", "That checkpoint is gone.")
        return self.checkpoints[index]

    def _judge(self) -> None:
        self.is_won = self.game.is_won(self.puzzle, self.marks)
        if self.is_won:
            # A win is final, so its history has no more use, and the save stays small.
            self.history.fold()
            self.checkpoints, self.variants = [], []


def read_allowed_edits(text: str, game: AnyGame, puzzle: Puzzle, slots: int) -> Edits:
    """Read edits, or raise ValueError if any is not one that the board can hold."""
    edits = read_edits(text)
    for slot, mark in edits.items():
        if not (0 <= slot < slots and game.allows(puzzle, slot, mark)):
            raise ValueError(f"slot {slot} cannot hold mark {mark}")
    return edits
