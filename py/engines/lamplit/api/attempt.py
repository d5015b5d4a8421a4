"""One attempt at one puzzle. Whatever changes its board goes through here."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from lamplit.api.board_scene import BoardScene
from lamplit.api.check import Check
from lamplit.api.modes import Mode
from lamplit.api.protocol import PlayState
from lamplit.api.sources import Source
from lamplit.core.errors import SaveError
from lamplit.core.game import Puzzle
from lamplit.core.grid import union
from lamplit.core.jobs import Job
from lamplit.core.marks import BrokenRule, Edits, Marks, differences
from lamplit.core.messages import Message, gettext
from lamplit.play import hints
from lamplit.play.finishes import Finish, log_finish
from lamplit.play.log import Log
from lamplit.play.saves import Save
from lamplit.play.scores import Result
from lamplit.play.session import Action, Session
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve, Moment


class Attempt:
    """A session, kept in step with its save and with the page. Its mode says what is at stake."""

    def __init__(
        self,
        source: Source,
        puzzle: Puzzle,
        store: Store,
        mode: Mode,
        warn: Callable[[Message], None],
    ) -> None:
        self.source = source
        self.game = source.game
        self.puzzle = puzzle
        self.mode = mode
        self.session = mode.new_session()
        self.log = Log(self.session.history)
        self.check = Check(self.game, puzzle, is_needed=source.needs_check)
        self._store = store
        self._warn = warn
        self._scene = BoardScene(self.game, puzzle)
        self.known_solution: Marks | None = None  # once some help has needed it
        self._saved: Save | None = None
        self._saved_text: str | None = None
        self._has_file_on_offer = False  # until the next move
        self.catch_up()

    @cached_property
    def fingerprint(self) -> str:
        """What this puzzle shares with its turned and mirrored copies."""
        return self.game.about.id + self.game.fingerprint(self.puzzle)

    @property
    def holds_evidence(self) -> bool:
        """Whether forgetting this attempt would cost it a verified time or a score."""
        return not self.session.is_won and self.mode.holds_evidence(self.session)

    def act(self, action: Action, moment: Moment) -> None:
        """Carry out one of the player's own actions, or raise MoveError."""
        self._change(moment, lambda session: session.perform(action), action)

    def write(self, edits: Edits, moment: Moment, struck: int = 0) -> None:
        """Make a move that help has come up with, and keep what it has `struck`."""
        self._change(moment, lambda session: session.strike(struck) | session.apply(edits))

    def go_back_to_correct(self, solution: Marks, moment: Moment) -> None:
        """Undo to the last board with no mistake."""
        self._change(moment, lambda session: hints.go_back_to_correct(session, solution))

    def take_file(self, marks: Marks, moment: Moment) -> None:
        """Put a file's marks on the board or, if the player would lose any, offer them."""
        session = self.session
        if list(marks) == session.marks:
            return
        if self.game.is_won(self.puzzle, marks):
            self.assist(moment)
        if session.covers(marks, session.marks) and not session.is_won:
            self._change(moment, lambda _: session.jump_to(marks))
            return
        self.keep_variant(marks, moment)
        self._has_file_on_offer = not session.is_won
        if session.is_won:
            self._warn(
                gettext(
                    "You have solved this puzzle. The marks that you opened are under Checkpoints."
                )
            )
        elif self.game.broken_rules(self.puzzle, session.marks) and (offer := self._offer()):
            self._warn(offer)  # since the broken rule takes its place under the board

    def switch_to_variant(self, index: int, moment: Moment) -> None:
        """Put another version of the board in play."""
        # If that one is won, it was won in another browser, whose finish came with it.
        is_on_record = self._store.has(FirstSolve, self.source.saved_as)
        self._change(
            moment, lambda session: session.switch_to_variant(index), can_finish=not is_on_record
        )

    def keep_variant(self, marks: Marks, moment: Moment) -> None:
        """Keep another version of the board, one step away."""
        self._change(moment, lambda session: session.offer(marks))

    def delete_variant(self, index: int, moment: Moment) -> None:
        """Forget another version of the board."""
        self._change(moment, lambda session: session.delete_variant(index))

    def show(self, moment: Moment) -> None:
        """Note that the board has reached the screen, which may start a clock."""
        self.log.look(moment.now)
        if self.mode.start(self.session, moment):
            self._save(moment)

    def pause(self, moment: Moment) -> None:
        """Note that the board is out of sight, which may stop a clock."""
        self.log.look_away(moment.now)
        if self.mode.pause(moment):
            self._save(moment)

    def assist(self, moment: Moment) -> None:
        """Note that the player has had help with an unfinished run."""
        if not (self.session.is_won or self.session.is_assisted):
            self.session.is_assisted = True
            self.mode.start(self.session, moment)
            self._save(moment)

    def solution(self) -> Job[Marks]:
        """Find the solution nearest to the player's marks, or raise MoveError."""
        known = self.known_solution or self.check.solution
        marks = list(self.session.marks)
        self.known_solution = yield from hints.nearest_solution(
            self.game, self.puzzle, marks, known
        )
        return self.known_solution

    def catch_up(self) -> bool:
        """Adopt the stored save if it is not ours, and tell whether it was not."""
        key = Save.key(self.source.saved_as)
        text = self._store.get(key)
        if text is None or text == self._saved_text:
            return False
        try:
            save = Save.read(text)
            if save.puzzle != self.session.path:
                cause = gettext("The save found here belongs to another puzzle.")
                raise SaveError("foreign-save", cause)
            restored = save.restore([self.game])
            if self._saved is not None and save == replace(self._saved, variants=save.variants):
                # A merge has only added a variant, which costs this run nothing.
                self.session.variants = restored.variants
            else:
                self.session, self.log = restored, Log(restored.history)
                self.mode.restore(save)
            self._saved, self._saved_text = save, text
        except SaveError as error:
            self._store.set_aside(key)
            self._warn(
                gettext("{cause} It has been set aside, and is in your export.", cause=error.cause)
            )
        return True

    def state(self, moment: Moment, *, is_whole: bool = False) -> PlayState:
        """Describe the attempt, with what has changed on the board since the last time."""
        session = self.session
        broken = self.game.broken_rules(self.puzzle, session.marks)
        faulty = union(rule.cells for rule in broken)
        result = self._store.read(Result, self.game.about.id)
        return {
            "route": self.source.route,
            "board": self._scene.patch(session, faulty, is_whole=is_whole),
            "fault": _fault(broken),
            "solved": session.is_won,
            "canUndo": session.history.can_undo,
            "canRedo": bool(session.history.undone),
            "canFill": not broken and bool(session.winning_fill()),
            "isFullButWrong": not session.is_won
            and self.game.looks_finished(self.puzzle, session.marks),
            "isOnTrial": session.history.trial_from is not None,
            "offer": self._offer(),
            "hasVariants": bool(session.other_boards),
            "verdict": self.check.verdict,
            "awaitsVerdict": self.check.is_awaited,
            "canReview": session.is_won and self.mode.is_saved and bool(self.log.changes),
            "score": result.score if result and self.source.shows_last_score else None,
            **self.mode.status(session, moment),
        }

    def _change(
        self,
        moment: Moment,
        change: Callable[[Session], bool],
        action: Action | None = None,
        *,
        can_finish: bool = True,
    ) -> None:
        """Let something work on the session, then judge and save what it has done."""
        self.show(moment)
        session = self.session
        history, was_won, before = session.history, session.is_won, list(session.marks)
        was_on_trial = history.trial_from is not None
        if not change(session):
            return
        self._has_file_on_offer = False
        self.mode.note_change(session, action, moment)
        if edits := differences(before, session.marks):
            self.log.add(edits, moment.now, is_helped=action is None, is_on_trial=was_on_trial)
        if session.history is not history:
            self.log = Log(session.history)
            self.log.look(moment.now)
            self.mode.note_replay()
        elif session.is_won and not was_won and can_finish and self.mode.is_saved:
            self._finish(moment)
        self._save(moment)

    def _finish(self, moment: Moment) -> None:
        solve = self.mode.judge_win(self.session, moment)
        if self._store.read(FirstSolve, self.source.saved_as) is None:
            self._store.write(self.source.saved_as, solve)
        grade = self.source.grade or self.check.grade
        game, grid = self.game.about.id, self.puzzle.grid
        log_finish(self._store, Finish(game, moment.now, grid, grade, solve.time, solve.assisted))

    def _save(self, moment: Moment) -> None:
        if self.mode.is_saved:
            self._saved = self.mode.save(self.session, moment)
            self._store.write(self.source.saved_as, self._saved)
            self._saved_text = self._store.get(Save.key(self.source.saved_as))

    def _offer(self) -> Message | None:
        """Point to another version of the board, while it has marks that this one lacks."""
        session = self.session
        if self._has_file_on_offer:
            return gettext("Your own marks are on the board. Those that you opened are kept too.")
        if all(session.covers(session.marks, board) for board in session.variants):
            return None
        return gettext("Another version of this board is kept.")


def _fault(broken: list[BrokenRule]) -> Message | None:
    texts = list(dict.fromkeys(rule.text for rule in broken))
    if len(texts) <= 1:
        return texts[0] if texts else None
    return gettext("{fault} (+{others} more)", fault=texts[0], others=len(texts) - 1)
