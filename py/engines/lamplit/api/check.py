"""The check of an opened puzzle: how many solutions it has, and its grade."""

from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import Job
from lamplit.core.marks import Marks
from lamplit.core.messages import Message, gettext
from lamplit.core.reasoning import Grade
from lamplit.core.search import Status
from lamplit.logic.analysis import Analysis, analyse

_DIED = gettext("The check of this puzzle could not be finished. Any valid answer wins.")
_STOPPED = gettext("This puzzle has not been checked. Any valid answer wins.")
_VERDICTS = {
    Status.NONE: gettext("This puzzle has no solution."),
    Status.MULTIPLE: gettext("This puzzle has several solutions. Any of them wins."),
    Status.UNDECIDED: gettext("This puzzle was too much to check. Any valid answer wins."),
}


class Check:
    """An analysis that the player may be waiting for, and what came of it."""

    def __init__(self, game: AnyGame, puzzle: Puzzle, *, is_needed: bool) -> None:
        self.is_awaited = is_needed
        self.verdict: Message | None = None
        self.solution: Marks | None = None
        self.grade: Grade | None = None
        self._game = game
        self._puzzle = puzzle

    def run(self) -> Job[None]:
        """Analyse the puzzle."""
        try:
            analysis = yield from analyse(self._game, self._puzzle)
        except MemoryError:
            self.give_up()
        else:
            self.solution, self.grade = analysis.solution, analysis.grade
            self._end(_verdict(analysis))

    def stop(self) -> None:
        """End the wait, at the player's word."""
        self._end(_STOPPED)

    def give_up(self) -> None:
        """End the wait, since the analysis has died."""
        self._end(_DIED)

    def _end(self, verdict: Message) -> None:
        if self.is_awaited:
            self.is_awaited, self.verdict = False, verdict


def _verdict(analysis: Analysis) -> Message:
    if analysis.status in _VERDICTS:
        return _VERDICTS[analysis.status]
    if analysis.is_too_large_to_grade:
        return gettext("This puzzle has one solution. It was too much to grade.")
    if analysis.grade is None:
        return gettext("This puzzle has one solution. Grade: beyond expert.")
    return gettext("This puzzle has one solution. Grade: {grade}.", grade=analysis.grade.label)
