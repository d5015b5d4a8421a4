"""A session as text: the clues and the player's moves, never an answer that they have not found."""

from collections.abc import Iterable
from dataclasses import dataclass

from lamplit.core.game import AnyGame
from lamplit.core.marks import Edits
from lamplit.formats.puzzlink import write_path
from lamplit.formats.reader import read_puzzle
from lamplit.play.clock import Clock
from lamplit.play.history import History, differences, edited, read_edits, write_edits
from lamplit.play.session import Checkpoint, Session
from lamplit.play.stored import Stored, damaged


@dataclass(frozen=True)
class Save(Stored):
    """The fields of a save, read without the cost of replaying its moves."""

    puzzle: str  # a link without its host
    start: str  # edits to the bare clues, made before the first move that is kept
    moves: str  # in order, separated by spaces
    undone: int  # how many of the last moves wait to be redone
    checkpoints: str  # edits to the bare clues, each ended by a semicolon
    state: str  # "fresh", "begun" or "won"
    assisted: bool
    elapsed: int | None  # on the first attempt's clock at `saved_at`, if it is running
    saved_at: int  # milliseconds since 1970

    @classmethod
    def of(cls, session: Session, now: int, clock: Clock | None = None) -> "Save":
        """Capture a session, with a clock that has been brought up to `now`."""
        history = session.history
        bare = session.game.starting_marks(session.puzzle)
        unfinished = "begun" if session.is_begun else "fresh"
        checkpoints = (write_edits(differences(bare, each.marks)) for each in session.checkpoints)
        return cls(
            puzzle=write_path(session.game, session.puzzle),
            start=write_edits(differences(bare, history.start)),
            moves=" ".join(move.text for move in (*history.done, *reversed(history.undone))),
            undone=len(history.undone),
            checkpoints="".join(f"{edits};" for edits in checkpoints),
            state="won" if session.is_won else unfinished,
            assisted=session.is_assisted,
            elapsed=clock.elapsed if clock else None,
            saved_at=now,
        )

    @property
    def has_progress(self) -> bool:
        """Whether the player has done anything that could be lost."""
        return bool(self.start or self.moves or self.checkpoints)

    def clock(self) -> Clock | None:
        """Return the clock as it stood, if it was running."""
        return None if self.elapsed is None else Clock(max(0, self.elapsed), self.saved_at)

    def restore(self, games: Iterable[AnyGame]) -> Session:
        """Replay the moves, or raise SaveError."""
        try:
            game, puzzle, _ = read_puzzle(self.puzzle, games)
            bare = Session(game, puzzle)
            session = Session(game, puzzle, self._replay(bare))
            for text in self.checkpoints.split(";")[:-1]:
                session.checkpoints.append(Checkpoint(edited(bare.marks, _checked(text, bare))))
        except ValueError as error:
            raise damaged() from error
        session.is_assisted = self.assisted
        return session

    def _replay(self, bare: Session) -> History:
        history = History(edited(bare.marks, _checked(self.start, bare)))
        for move in self.moves.split():
            history.apply(_checked(move, bare))
        if not 0 <= self.undone <= len(history.done):
            raise ValueError("more moves are undone than were made")
        for _ in range(self.undone):
            history.undo()
        return history


def _checked(text: str, session: Session) -> Edits:
    edits = read_edits(text)
    session.check_allowed(edits)
    return edits
