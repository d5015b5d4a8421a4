"""One player's work on one puzzle: the marks, the moves that led to them, and ways back."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lamplit.core.errors import MoveError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.marks import Edits, Intent, Marks, differences, edited, read_edits, write_edits
from lamplit.core.messages import gettext
from lamplit.formats.puzzlink import write_path

MAX_MOVES = 10_000
MAX_CHECKPOINTS = 5


class Action(NamedTuple):
    """Something that the player did by hand, in a form that can be done again."""

    name: str
    intent: Intent = Intent("", ())  # of a move
    checkpoint: int = 0  # its index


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
    """A starting board, the moves made since, and the moves that were undone."""

    def __init__(self, start: Marks) -> None:
        self.start = list(start)
        self.marks = list(start)
        self.done: deque[Move] = deque()
        self.undone: list[Move] = []  # the next to redo is last
        self.trial_from: int | None = None  # how many moves were done when a trial began
        self.cost = 0  # of the moves that stand, folded ones included
        # The move that dropped the latest trial, and that trial's own moves.
        self._drop: Move | None = None
        self._dropped: list[Move] = []

    @property
    def can_undo(self) -> bool:
        """Whether there is a move to take back. A trial stops Undo where it began."""
        return len(self.done) > (self.trial_from or 0)

    @property
    def on_trial(self) -> Edits:
        """What the slots that a trial has changed held before it."""
        before: Edits = {}
        for move in list(self.done)[self.trial_from :] if self.trial_from is not None else ():
            before = move.before | before
        return {slot: mark for slot, mark in before.items() if mark != self.marks[slot]}

    def end_trial(self) -> Move | None:
        """Make one move of all that a trial has done, if that is anything."""
        edits, cost = {slot: self.marks[slot] for slot in self.on_trial}, self.cost
        while self.undo():
            pass
        self.trial_from, self.undone = None, []
        move = self.apply(edits, cost - self.cost)
        self.cost = cost
        return move

    def drop_trial(self) -> None:
        """Make one move of a trial, and another that takes it back."""
        steps = list(self.done)[self.trial_from :]
        if move := self.end_trial():
            self._drop, self._dropped = self.apply(move.before, -move.cost), steps

    def reopen_trial(self) -> bool:
        """Take up the trial that the last move dropped, unless that would cost a Redo."""
        is_just_dropped = self.can_undo and len(self.done) > 1 and self.done[-1] is self._drop
        if self.undone or not is_just_dropped:
            return False
        self.undo()
        self.undo()
        self.trial_from, self.undone = len(self.done), self._dropped[::-1]
        while self.redo():
            pass
        return True

    def join_last(self, earlier: Move | None) -> None:
        """Make one step of the last move and an earlier one, if that came just before it."""
        if len(self.done) - (self.trial_from or 0) < 2 or self.done[-2] is not earlier:
            return
        first, second = self.done[-2], self.done[-1]
        before = second.before | first.before
        after = {slot: self.marks[slot] for slot in before if self.marks[slot] != before[slot]}
        # A save cannot hold a move that changes nothing.
        if after:
            self.done.pop()
            self.done[-1] = Move({s: before[s] for s in after}, after, first.cost + second.cost)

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
            self.trial_from = self.trial_from and self.trial_from - 1
        return move

    def undo(self) -> Move | None:
        """Take back the last move, if there is one."""
        if not self.can_undo:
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
        """Make the board as it stands the one to start from, with nothing to undo or redo."""
        self.start = list(self.marks)
        self.done.clear()
        self.undone.clear()
        self.trial_from = None


def _write(marks: list[int], edits: Edits) -> None:
    for slot, mark in edits.items():
        marks[slot] = mark


class Checkpoint(NamedTuple):
    """A board to return to."""

    marks: Marks
    cost: int = 0


class Session:
    """A puzzle in play. Each action tells whether it changed anything."""

    def __init__(
        self,
        game: AnyGame,
        puzzle: Puzzle,
        history: History | None = None,
        *,
        restarts_at: Marks | None = None,
        placements: Callable[[int, int], int] = lambda _before, _after: 0,
    ) -> None:
        self.game = game
        self.puzzle = puzzle
        self.bare = list(game.starting_marks(puzzle))
        self.history = history or History(self.bare)
        self._restarts_at = restarts_at or self.bare
        self._placements = placements
        self._stroke: dict[int, Move] = {}  # the latest that came in parts, by its number
        self.checkpoints: list[Checkpoint] = []
        self.variants: list[Marks] = []  # other versions of the board, from a backup or a file
        # The reasoner's candidates that are kept as ruled out, with no mark to say so.
        self.struck = 0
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
        return self.marks != self.bare

    @cached_property
    def path(self) -> str:
        """The clues, as a link without its host."""
        return write_path(self.game, self.puzzle)

    def perform(self, action: Action) -> bool:
        """Do what the player asks for, or raise MoveError."""
        ways: dict[str, Callable[[], bool]] = {
            "move": lambda: self.play(action.intent),
            "undo": self.undo,
            "redo": self.redo,
            "restart": self.restart,
            "fill": lambda: self.apply(self.winning_fill()),
            "begin-trial": self.begin_trial,
            "keep-trial": lambda: self.end_trial(is_kept=True),
            "drop-trial": lambda: self.end_trial(is_kept=False),
            "set-checkpoint": self.set_checkpoint,
            "to-checkpoint": lambda: self.return_to_checkpoint(action.checkpoint),
            "delete-checkpoint": lambda: self.delete_checkpoint(action.checkpoint),
        }
        return action.name in ways and ways[action.name]()

    def play(self, intent: Intent) -> bool:
        """Make a move, or raise MoveError."""
        self.check_unfinished()
        edits = self.game.play(self.puzzle, self.marks, intent)
        cost = sum(self._placements(self.marks[slot], mark) for slot, mark in edits.items())
        if not self.apply(edits, cost):
            return False
        if intent.stroke and not self.is_won:
            self.history.join_last(self._stroke.get(intent.stroke))
            self._stroke = {intent.stroke: self.history.done[-1]}
        return True

    def apply(self, edits: Edits, cost: int = 0) -> bool:
        """Make edits as one move."""
        if self.history.apply(edits, cost) is None:
            return False
        self._judge()
        return True

    def strike(self, candidates: int) -> bool:
        """Keep some candidates as ruled out."""
        before = self.struck
        self.struck |= candidates
        return self.struck != before

    def undo(self) -> bool:
        """Take back the last move. Refuted marks must not come back looking like sure ones."""
        return self.history.reopen_trial() or self.history.undo() is not None

    def redo(self) -> bool:
        """Make the last undone move again."""
        return self.history.redo() is not None

    def restart(self) -> bool:
        """Clear the board. Before the win this is a move like any other, so it can be undone."""
        had_struck, self.struck = bool(self.struck), 0
        return self.jump_to(self._restarts_at) or had_struck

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

    def begin_trial(self) -> bool:
        """Set the moves from here on apart, until they are kept or dropped."""
        self.check_unfinished()
        if self.history.trial_from is not None:
            return False
        self.history.trial_from = len(self.history.done)
        return True

    def end_trial(self, *, is_kept: bool) -> bool:
        """Keep a trial's marks, or drop them."""
        if self.history.trial_from is None:
            return False
        if is_kept:
            self.history.end_trial()
        else:
            self.history.drop_trial()
        return True

    def set_checkpoint(self) -> bool:
        """Remember this board, or raise MoveError if there is no room."""
        self.check_unfinished()
        if any(checkpoint.marks == self.marks for checkpoint in self.checkpoints):
            return False
        if len(self.checkpoints) >= MAX_CHECKPOINTS:
            message = gettext("There is room for {most}. Delete one first.", most=MAX_CHECKPOINTS)
            raise MoveError("checkpoints", message)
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

    @property
    def other_boards(self) -> list[Marks]:
        """The variants that differ from the board in play."""
        return [board for board in self.variants if board != self.marks]

    def switch_to_variant(self, index: int) -> bool:
        """Put another version in play, in one move. Both stay, whatever is done or undone next."""
        board = self._other_board(index)
        kept = list(self.variants)
        if not any(self.covers(variant, self.marks) for variant in kept):
            kept.append(list(self.marks))
        self.jump_to(board)
        self.variants = [each for each in kept if not (self.is_won and each == board)]
        return True

    def delete_variant(self, index: int) -> bool:
        """Forget another version."""
        self.variants.remove(self._other_board(index))
        return True

    def check_unfinished(self) -> None:
        """Raise MoveError once the puzzle is won."""
        if self.is_won:
            raise MoveError(
                "finished", gettext("This puzzle is solved. Replay it to start afresh.")
            )

    def _other_board(self, index: int) -> Marks:
        if not 0 <= index < len(self.other_boards):
            raise MoveError("checkpoints", gettext("That version is gone."))
        return self.other_boards[index]

    def _checkpoint(self, index: int) -> Checkpoint:
        if not 0 <= index < len(self.checkpoints):
            raise MoveError("checkpoints", gettext("That checkpoint is gone."))
        return self.checkpoints[index]

    def _judge(self) -> None:
        self.is_won = self.game.is_won(self.puzzle, self.marks)
        if self.is_won:
            # A win is final, so its history has no more use, and the save stays small.
            self.history.fold()
            self.checkpoints, self.variants, self.struck = [], [], 0


def read_allowed_edits(text: str, game: AnyGame, puzzle: Puzzle, slots: int) -> Edits:
    """Read edits, or raise ValueError if any is not one that the board can hold."""
    edits = read_edits(text)
    for slot, mark in edits.items():
        if not (0 <= slot < slots and game.allows(puzzle, slot, mark)):
            raise ValueError(f"slot {slot} cannot hold mark {mark}")
    return edits
