"""A session as text: the clues and the moves, never the solution.

Every released format must open for ever. To change it, raise FORMAT, migrate the older
ones in `_read_fields`, and add a fixture to tests/fixtures/saves/.
"""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from lamplit.core.errors import SaveError
from lamplit.core.game import AnyGame
from lamplit.core.marks import Edits
from lamplit.formats.puzzlink import write_path
from lamplit.formats.reader import Opened, read_puzzle
from lamplit.play.history import History, differences, read_edits, write_edits
from lamplit.play.session import Session

FORMAT = 1


@dataclass(frozen=True)
class Save:
    """The fields of a save, read without the cost of replaying its moves."""

    puzzle: str  # a link without its host
    start: str  # edits to the bare clues, made before the first move that is kept
    moves: str  # in order, separated by spaces
    undone: int  # how many of the last moves wait to be redone
    state: str  # "fresh", "begun" or "won"
    ever_won: bool
    saved_at: int  # milliseconds since 1970

    @classmethod
    def of(cls, session: Session, now: int) -> "Save":
        """Capture a session."""
        history = session.history
        bare = session.game.starting_marks(session.puzzle)
        unfinished = "begun" if session.is_begun else "fresh"
        return cls(
            puzzle=write_path(session.game, session.puzzle),
            start=write_edits(differences(bare, history.start)),
            moves=" ".join(move.text for move in (*history.done, *reversed(history.undone))),
            undone=len(history.undone),
            state="won" if session.is_won else unfinished,
            ever_won=session.was_ever_won,
            saved_at=now,
        )

    @classmethod
    def read(cls, text: str) -> "Save":
        """Read a stored save, or raise SaveError."""
        fields = _read_fields(text)
        for name, kind in cls.__annotations__.items():
            if type(fields.get(name)) is not kind:
                raise _damaged()
        return cls(**{name: fields[name] for name in cls.__annotations__})

    def write(self) -> str:
        """Return the text to store."""
        return json.dumps({"format": FORMAT, **vars(self)}, separators=(",", ":"))

    def restore(self, games: Iterable[AnyGame]) -> Session:
        """Replay the moves, or raise SaveError."""
        try:
            opened = read_puzzle(self.puzzle, games)
            history = self._replay(opened)
        except ValueError as error:
            raise _damaged() from error
        return Session(opened.game, opened.puzzle, history, was_ever_won=self.ever_won)

    def _replay(self, opened: Opened) -> History:
        start = _checked_edits(self.start, opened)
        history = History([start.get(slot, mark) for slot, mark in enumerate(opened.marks)])
        for move in self.moves.split():
            history.apply(_checked_edits(move, opened))
        if not 0 <= self.undone <= len(history.done):
            raise ValueError("more moves are undone than were made")
        for _ in range(self.undone):
            history.undo()
        return history


def _read_fields(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise _damaged() from error
    version = fields.get("format") if isinstance(fields, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise SaveError("newer-save", "This puzzle's save comes from a newer version of Lamplit.")
    if version != FORMAT:
        raise _damaged()
    return dict(fields)


def _checked_edits(text: str, opened: Opened) -> Edits:
    edits = read_edits(text)
    for slot, mark in edits.items():
        if not (0 <= slot < len(opened.marks) and opened.game.allows(opened.puzzle, slot, mark)):
            raise ValueError(f"slot {slot} cannot hold mark {mark}")
    return edits


def _damaged() -> SaveError:
    return SaveError("damaged-save", "This puzzle's save is damaged.")
