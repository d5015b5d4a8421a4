"""All that one tab's engine knows, between loading the page and leaving it."""

from datetime import date
from typing import TYPE_CHECKING

from lamplit.api import routes
from lamplit.api.attempt import Attempt
from lamplit.api.lesson_sources import LessonSource
from lamplit.api.modes import Mode, Scored, Timed
from lamplit.api.scheduler import Scheduler
from lamplit.api.sources import DailySource, FromSeed, NumberedSource, Source
from lamplit.core.errors import InputError
from lamplit.core.game import Puzzle
from lamplit.core.jobs import Job, finish
from lamplit.core.marks import Marks
from lamplit.core.messages import Language, Message, gettext
from lamplit.library import Library
from lamplit.play import scores
from lamplit.play.store import Store
from lamplit.play.times import Moment

if TYPE_CHECKING:
    from lamplit.api.editor.workbench import Workbench

# An attempt holds the evidence for a verified time or a score, which a look at another page must
# not lose. The limit keeps memory flat.
_ATTEMPTS_KEPT = 64


class App:
    """The store, the recent attempts, the jobs under way, and the time as the page last gave it."""

    def __init__(self, library: Library, language: Language) -> None:
        self.library = library
        self.language = language
        self.store = Store()
        self.jobs = Scheduler()
        self.moment = Moment(0, 0)
        self.today: date | None = None  # unknown while the site is being built
        self.utc_offset = 0  # in minutes
        self.is_embedded = False
        self.attempt: Attempt | None = None
        self.bench: Workbench | None = None  # the draft that was opened last
        self.last_puzzle: str | None = None  # which a lesson leads back to
        self.tried_drafts: dict[str, str] = {}  # by the address of the puzzle that each made
        self.challenges_started: set[str] = set()
        self.prepared: tuple[FromSeed, Puzzle] | None = None  # the next endless puzzle
        self._attempts: dict[str, Attempt] = {}
        self._helped_at: dict[str, str] = {}  # a puzzle's fingerprint -> where it was given help
        self._warning: Message | None = None

    def parse(self, address: str) -> routes.Route:
        """Read an address, or raise InputError."""
        return routes.parse(address, self.library, self.today, self.store)

    def source_at(self, address: str) -> Source:
        """Read the address of a puzzle, or raise InputError."""
        source = self.parse(address)
        if not isinstance(source, Source):
            raise InputError("bad-request", gettext("There is no puzzle on that page."))
        return source

    def known_today(self) -> date:
        """Return the player's date, or raise InputError if the page has not given it."""
        if self.today is None:
            raise InputError("bad-request", gettext("The request lacks today’s date."))
        return self.today

    def open(self, source: Source, puzzle: Puzzle) -> Attempt:
        """Make a puzzle the one in play."""
        attempt = self._attempts.pop(source.route, None)
        # A set can change, and then an address names another puzzle, or has another title.
        if (
            attempt is None
            or not attempt.mode.is_saved
            or attempt.source.saved_as != source.saved_as
        ):
            attempt = self._new_attempt(source, puzzle, can_verify=not self.is_embedded)
        attempt.source = source
        if attempt is not self.attempt:
            self.leave()
        attempt.catch_up()
        if source.file_marks is not None:
            attempt.take_file(source.file_marks, self.moment)
        if self._helped_at and self._helped_at.get(attempt.fingerprint) not in (None, source.route):
            attempt.assist(self.moment)
        if len(self._attempts) >= _ATTEMPTS_KEPT:
            spare = min(self._attempts, key=lambda route: self._attempts[route].holds_evidence)
            del self._attempts[spare]
        self.attempt = self._attempts[source.route] = attempt
        return attempt

    def leave(self) -> None:
        """Note that the puzzle in play has left the screen."""
        if self.attempt is not None:
            self.attempt.pause(self.moment)

    def attempt_at(self, address: str) -> Attempt:
        """Return the attempt that a request names, which a restarted engine must open first."""
        if self.attempt is not None and self.attempt.source.route == address:
            return self.attempt
        is_restarted = address not in self._attempts
        source = self.source_at(address)
        attempt = self.open(source, finish(source.load(self.store)))
        if is_restarted:
            attempt.check.give_up()
        return attempt

    def attempt_aside(self, address: str) -> Attempt:
        """Return an attempt that is not put in play, for moves that were made out of sight."""
        source = self.source_at(address)
        return self._new_attempt(source, finish(source.load(self.store)), can_verify=False)

    def assist(self, attempt: Attempt) -> None:
        """Note help with a puzzle. It counts too for that puzzle under another address."""
        attempt.assist(self.moment)
        self._helped_at[attempt.fingerprint] = attempt.source.route

    def answer_for(self, attempt: Attempt) -> Job[Marks]:
        """Find the answer, and note that the player is about to learn something of it."""
        solution = yield from attempt.solution()
        self.assist(attempt)
        return solution

    def warn(self, warning: Message) -> None:
        """Have the next reply tell the player something."""
        self._warning = warning

    def take_warning(self) -> Message | None:
        """Return what the player has not been told yet."""
        warning, self._warning = self._warning, None
        return warning

    def _new_attempt(self, source: Source, puzzle: Puzzle, *, can_verify: bool) -> Attempt:
        mode = self._mode_for(source, puzzle, can_verify=can_verify)
        return Attempt(source, puzzle, self.store, mode, self.warn)

    def _mode_for(self, source: Source, puzzle: Puzzle, *, can_verify: bool) -> Mode:
        store, game = self.store, source.game
        if isinstance(source, LessonSource):
            from lamplit.api.lessons import LessonMode

            return LessonMode(source, puzzle, store, lambda: self.language)
        # Whatever address a puzzle is opened at, a numbered copy of it can no longer be scored.
        was_opened = game.numbered is not None and scores.remember(store, game, puzzle)
        if isinstance(source, NumberedSource):
            return Scored(source, puzzle, store, was_opened=was_opened)
        if isinstance(source, DailySource):
            from lamplit.api.daily_mode import DailyMode

            return DailyMode(source, puzzle, store, lambda: self.today, can_verify=can_verify)
        return Timed(source, puzzle, store, can_verify=can_verify)
