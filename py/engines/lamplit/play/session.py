"""One player's work on one puzzle."""

from lamplit.core.errors import MoveError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.marks import Edits, Intent, Marks
from lamplit.play.history import History, differences


class Session:
    """A puzzle in play. Each action tells whether it changed anything."""

    def __init__(
        self,
        game: AnyGame,
        puzzle: Puzzle,
        history: History | None = None,
        *,
        was_ever_won: bool = False,
    ) -> None:
        self.game = game
        self.puzzle = puzzle
        self.history = history or History(game.starting_marks(puzzle))
        self.is_won = False
        self.was_ever_won = was_ever_won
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
        if self.is_won:
            raise MoveError("finished", "This puzzle is solved. Choose Play again to start afresh.")
        return self._apply(self.game.play(self.puzzle, self.marks, intent))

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
        """Replace the whole board in one move."""
        edits = differences(self.marks, marks)
        if self.is_won and edits:
            self.history = History(marks)
            self._judge()
            return True
        return self._apply(edits)

    def _apply(self, edits: Edits) -> bool:
        if self.history.apply(edits) is None:
            return False
        self._judge()
        return True

    def _judge(self) -> None:
        self.is_won = self.game.is_won(self.puzzle, self.marks)
        if self.is_won:
            # A win is final, so its history has no more use, and the save stays small.
            self.history = History(self.marks)
            self.was_ever_won = True
