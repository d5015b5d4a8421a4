"""The puzzle on the table: a session, the route that names it, and its save."""

from dataclasses import dataclass

from lamplit.core.errors import SaveError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.formats.puzzlink import write_path
from lamplit.play.saves import Save
from lamplit.play.session import Session
from lamplit.play.store import Store
from lamplit.registry import GAMES


@dataclass(frozen=True)
class Source:
    """A puzzle and where it comes from."""

    route: str
    game: AnyGame
    puzzle: Puzzle
    caption: str


class Table:
    """Keeps a session and its stored save in step."""

    def __init__(self, source: Source, store: Store) -> None:
        self.source = source
        self._store = store
        self._saved_text: str | None = None
        self._warning: str | None = None
        self.session = Session(source.game, source.puzzle)
        self.catch_up()

    def catch_up(self) -> bool:
        """Adopt the stored save if it is not ours, and tell whether it was not."""
        text = self._store.save_text(self.source.route)
        if text is None or text == self._saved_text:
            return False
        try:
            self.session = self._restore(text)
            self._saved_text = text
        except SaveError as error:
            self._store.set_aside(self.source.route)
            self._warning = f"{error.message} It has been set aside, not erased."
        return True

    def save(self, now: int) -> None:
        """Store the session."""
        self._store.put_save(self.source.route, Save.of(self.session, now))
        self._saved_text = self._store.save_text(self.source.route)

    def take_warning(self) -> str | None:
        """Return, once, anything that the player should know about the save."""
        warning, self._warning = self._warning, None
        return warning

    def _restore(self, text: str) -> Session:
        save = Save.read(text)
        if save.puzzle != write_path(self.source.game, self.source.puzzle):
            raise SaveError("foreign-save", "The save found here belongs to another puzzle.")
        return save.restore(GAMES)
