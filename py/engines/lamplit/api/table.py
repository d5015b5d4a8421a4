"""The puzzle on the table: a session, kept in step with its save, its clock and its records."""

from collections.abc import Callable

from lamplit.api import routes
from lamplit.api.sources import Source
from lamplit.core.errors import SaveError
from lamplit.core.marks import Marks
from lamplit.formats.puzzlink import write_path
from lamplit.play import opened
from lamplit.play.clock import Clock, Moment
from lamplit.play.history import History, differences
from lamplit.play.records import FirstSolve, Witness, first_solve
from lamplit.play.saves import Save
from lamplit.play.scoring import Practice, Result, why_practice
from lamplit.play.session import Session
from lamplit.play.store import FIRST_SOLVE, RESULT, SAVE, Store
from lamplit.registry import seeded_puzzles


class Table:
    """One puzzle, as this visit to the page knows it."""

    def __init__(self, source: Source, store: Store, *, can_verify: bool) -> None:
        self.source = source
        self.route = str(source.route)
        self.store = store
        start = History(source.marks) if source.is_lesson and source.marks else None
        self.session = Session(source.game, source.puzzle, start)
        self.clock: Clock | None = None
        self.rival: int | None = None  # the score to beat, from a challenge link
        self.solution: Marks | None = None  # once some help has needed it
        self.verdict: str | None = None  # on a pasted puzzle, once it has been examined
        self.warning: str | None = None  # about the save, until the player has been told
        self.is_first_finish = False  # whether the win on the board is the one on record
        self._witness = Witness() if can_verify else None
        self._past: Practice | None = None
        self._saved_text: str | None = None
        if source.game.seeded is not None and not source.is_lesson:
            if opened.was_opened(store, source.game, source.puzzle):
                self._past = Practice.OPENED_BEFORE
            opened.remember(store, source.game, source.puzzle)
        self.catch_up()

    @property
    def first_solve(self) -> FirstSolve | None:
        """The puzzle's first finish in this browser."""
        return self.store.read(FIRST_SOLVE + self.route, FirstSolve)

    @property
    def practice(self) -> Practice | None:
        """Why this run earns no score, or None if it does."""
        return why_practice(
            is_challenge=self.source.is_challenge,
            is_assisted=self.session.is_assisted,
            past=self._past,
        )

    @property
    def awaits_verdict(self) -> bool:
        """Whether the puzzle was pasted, and its solutions have not been counted yet."""
        return self.verdict is None and isinstance(self.source.route, routes.PastedPuzzle)

    @property
    def holds_evidence(self) -> bool:
        """Whether forgetting this table would cost the run a verified time or a score."""
        is_timed = self.clock is not None and self._witness is not None
        return not self.session.is_won and (is_timed or self.practice is None)

    def has_earned(self, result: Result) -> bool:
        """Tell whether the win on the board earned a result, perhaps before a reload."""
        route, save = self.source.route, self.store.read(SAVE + self.route, Save)
        if not isinstance(route, routes.SeededPuzzle) or route.seed != result.seed:
            return False
        if self.practice is Practice.RESTORED:
            return save is not None and save.saved_at == result.finished_at
        return self.practice is None

    def catch_up(self) -> bool:
        """Adopt the stored save if it is not ours, and tell whether it was not."""
        text = self.store.get(SAVE + self.route)
        if text is None or text == self._saved_text:
            return False
        self._witness = None
        self._past = Practice.RESTORED
        try:
            self._restore(Save.read(text))
            self._saved_text = text
        except SaveError as error:
            self.store.set_aside(SAVE + self.route)
            self.warning = f"{error.message} It has been set aside, and is in your export."
        return True

    def read_clock(self, moment: Moment) -> None:
        """Bring the clock up to date. It stops for good once there is a first solve."""
        if self.first_solve is not None:
            self.clock = None
        if self.clock is not None:
            self.clock.advance(moment)

    def start_clock(self, moment: Moment) -> None:
        """Start the first attempt's clock, unless it runs already or has no place here."""
        is_timed = not (self.source.is_scored_kind or self.source.is_lesson or self.session.is_won)
        if is_timed and self.clock is None and self.first_solve is None:
            self.clock = Clock(0, moment.now, moment.tick)
            self._save(moment)

    def change(self, moment: Moment, action: Callable[[Session], bool]) -> None:
        """Let an action work on the session, then judge and save what it has done."""
        self.start_clock(moment)
        session = self.session
        before, was_won = list(session.marks), session.is_won
        if not action(session):
            return
        self.read_clock(moment)
        if self._witness is not None:
            self._witness.changes.append((moment.now, differences(before, session.marks)))
        if was_won:
            self._past = Practice.REPLAY
            self.is_first_finish = False
        elif session.is_won and not self.source.is_lesson:
            self._finish(moment)
        self._save(moment)

    def assist(self, moment: Moment) -> None:
        """Note that the player has had help with an unfinished run."""
        if not (self.session.is_won or self.session.is_assisted):
            self.session.is_assisted = True
            self.start_clock(moment)
            self._save(moment)

    def take_challenge(self, rival: int, moment: Moment, *, was_opened: bool) -> None:
        """Play against a friend's score. A board seen earlier, even in this visit, is practice."""
        self.rival = rival
        if was_opened and self._past is None:
            self._past = Practice.OPENED_BEFORE
        if self.session.is_begun and not self.session.is_won:
            self.warning = "You had begun this puzzle. Undo brings back your earlier moves."
        self.change(moment, Session.restart)

    def take_marks(self, marks: Marks, moment: Moment) -> None:
        """Put a file's marks on the board, as one move. They were made out of sight."""
        self._witness = None
        if self.source.game.is_won(self.source.puzzle, marks):
            self.assist(moment)
        self.change(moment, lambda session: session.jump_to(marks))

    def _finish(self, moment: Moment) -> None:
        if self.first_solve is None:
            solve = first_solve(self.session, self.clock, self._witness, moment.now)
            self.store.replace(FIRST_SOLVE + self.route, solve)
            self.is_first_finish = True
        self.clock = self._witness = None
        route = self.source.route
        if self.practice is None and isinstance(route, routes.SeededPuzzle):
            par = seeded_puzzles(route.game).par(self.source.puzzle)
            result = Result(route.seed, self.session.history.cost, par, self.rival, moment.now)
            self.store.replace(RESULT + route.game.about.id, result)

    def _save(self, moment: Moment) -> None:
        if self.source.is_lesson:
            return
        self.read_clock(moment)
        self.store.replace(SAVE + self.route, Save.of(self.session, moment.now, self.clock))
        self._saved_text = self.store.get(SAVE + self.route)

    def _restore(self, save: Save) -> None:
        if save.puzzle != write_path(self.source.game, self.source.puzzle):
            raise SaveError("foreign-save", "The save found here belongs to another puzzle.")
        self.session = save.restore([self.source.game])
        self.clock = save.clock()
        self.is_first_finish = False
