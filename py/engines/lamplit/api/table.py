"""The puzzle on the table: a session, kept in step with its save, its clock and its records."""

from collections.abc import Callable

from lamplit.api import routes, sources
from lamplit.api.sources import Source
from lamplit.core.errors import SaveError
from lamplit.core.marks import Marks, differences
from lamplit.core.reasoning import Grade
from lamplit.formats.puzzlink import write_path
from lamplit.play import scores
from lamplit.play.finishes import Finish, FinishedLesson, log_finish, log_lesson
from lamplit.play.saves import Save
from lamplit.play.scores import Practice, Result, why_practice
from lamplit.play.session import History, Session
from lamplit.play.store import Store
from lamplit.play.times import Clock, FirstSolve, Moment, Witness, first_solve
from lamplit.registry import numbered_puzzles

CHECK_DIED = "The check of this puzzle could not be finished. Any valid answer wins."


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
        self.grade: Grade | None = sources.grade(source.route)
        self.has_offer = False  # of a file's marks, until the next move
        self.warning: str | None = None  # about the save, until the player has been told
        self.is_first_finish = False  # whether the win on the board is the one on record
        self._witness = Witness() if can_verify else None
        self._past: Practice | None = None
        self._saved_text: str | None = None
        if source.game.numbered is not None and not source.is_lesson:
            if scores.was_opened(store, source.game, source.puzzle):
                self._past = Practice.OPENED_BEFORE
            scores.remember(store, source.game, source.puzzle)
        self.catch_up()

    @property
    def first_solve(self) -> FirstSolve | None:
        """The puzzle's first finish in this browser."""
        return self.store.read(FirstSolve, self.route)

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

    @property
    def is_learnt(self) -> bool:
        """Whether a lesson's move has been made."""
        marks = self.session.marks
        move = self.source.lesson_move
        return self.session.is_won or all(marks[slot] == mark for slot, mark in move.items())

    def has_earned(self, result: Result) -> bool:
        """Tell whether the win on the board earned a result, perhaps before a reload."""
        route, save = self.source.route, self.store.read(Save, self.route)
        if not isinstance(route, routes.SeededPuzzle) or route.seed != result.seed:
            return False
        if self.practice is Practice.RESTORED:
            return save is not None and save.saved_at == result.finished_at
        return self.practice is None

    def catch_up(self) -> bool:
        """Adopt the stored save if it is not ours, and tell whether it was not."""
        text = self.store.get(Save.key(self.route))
        if text is None or text == self._saved_text:
            return False
        self._witness = None
        self._past = Practice.RESTORED
        try:
            self._restore(Save.read(text))
            self._saved_text = text
        except SaveError as error:
            self.store.set_aside(Save.key(self.route))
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
        self.has_offer = False
        if self._witness is not None:
            self._witness.changes.append((moment.now, differences(before, session.marks)))
        if self.source.is_lesson:
            if self.is_learnt:
                log_lesson(self.store, self.route, FinishedLesson(session.is_assisted, moment.now))
        elif was_won and before != session.marks:
            self._past = Practice.REPLAY
            self.is_first_finish = False
        elif session.is_won and not was_won:
            self._finish(moment)
        self._save(moment)

    def assist(self, moment: Moment) -> None:
        """Note that the player has had help with an unfinished run."""
        if not (self.session.is_won or self.session.is_assisted):
            self.session.is_assisted = True
            self.start_clock(moment)
            self._save(moment)

    def make_practice(self, reason: Practice) -> None:
        """Keep this run from being scored."""
        self._past = self._past or reason

    def take_challenge(self, rival: int, moment: Moment, *, was_opened: bool) -> None:
        """Play against a friend's score. A board seen earlier, even in this visit, is practice."""
        self.rival = rival
        if was_opened:
            self.make_practice(Practice.OPENED_BEFORE)
        if self.session.is_begun and not self.session.is_won:
            self.warning = "You had begun this puzzle. Undo brings back your earlier moves."
        self.change(moment, Session.restart)

    def take_file(self, marks: Marks, moment: Moment) -> None:
        """Put a file's marks on the board or, if the player would lose any, offer them."""
        session = self.session
        if list(marks) == session.marks:
            return
        if session.covers(marks, session.marks):
            self.take_marks(marks, moment)
        elif session.is_won:
            self.offer(marks, moment)
            self.warning = "You have solved this puzzle. The file’s marks are under Checkpoints."
        else:
            self.offer(marks, moment)
            self.has_offer = True

    def offer(self, marks: Marks, moment: Moment) -> None:
        """Keep another version of the board, one step away."""
        self.change(moment, lambda session: session.offer(marks))

    def take_marks(self, marks: Marks, moment: Moment) -> None:
        """Put marks that were made out of sight on the board, as one move."""
        self._witness = None
        if self.source.game.is_won(self.source.puzzle, marks):
            self.assist(moment)
        self.change(moment, lambda session: session.jump_to(marks))

    def _finish(self, moment: Moment) -> None:
        solve = first_solve(self.session, self.clock, self._witness, moment.now)
        game, grid = self.source.game.about.id, self.source.puzzle.grid
        log_finish(
            self.store, Finish(game, moment.now, grid, self.grade, solve.time, solve.assisted)
        )
        if self.first_solve is None:
            self.store.write(self.route, solve)
            self.is_first_finish = True
        self.clock = self._witness = None
        route = self.source.route
        if self.practice is None and isinstance(route, routes.SeededPuzzle):
            par = numbered_puzzles(route.game).par(self.source.puzzle)
            result = Result(route.seed, self.session.history.cost, par, self.rival, moment.now)
            self.store.write(route.game.about.id, result)

    def _save(self, moment: Moment) -> None:
        if self.source.is_lesson:
            return
        self.read_clock(moment)
        self.store.write(self.route, Save.of(self.session, moment.now, self.clock, self.rival))
        self._saved_text = self.store.get(Save.key(self.route))

    def _restore(self, save: Save) -> None:
        if save.puzzle != write_path(self.source.game, self.source.puzzle):
            raise SaveError("foreign-save", "The save found here belongs to another puzzle.")
        self.session = save.restore([self.source.game])
        self.clock = save.clock()
        self.rival = save.rival
        self.is_first_finish = False
