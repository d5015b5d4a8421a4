"""The player's questions about their own position: what next, why here, and why is that wrong."""

from collections.abc import Iterable
from functools import cached_property

from lamplit.core.errors import InputError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import bits, mask_of
from lamplit.core.jobs import Job
from lamplit.core.marks import Fit, Marks, edited
from lamplit.core.messages import gettext
from lamplit.core.pictures import has_round_targets
from lamplit.core.reasoning import suppose
from lamplit.core.search import Status, default_budget
from lamplit.core.sentence import marked
from lamplit.core.work import meter_of
from lamplit.logic.chains import tighten_what_if
from lamplit.logic.explain import explain
from lamplit.logic.nesting import nested_what_if, refute
from lamplit.logic.proof import reasoning_budget
from lamplit.logic.steps import Step
from lamplit.logic.what_if import refute_one_of
from lamplit.logic.why import long_chain, short_chain


class Coach:
    """Reasons from those of a player's marks that a solution bears out, pencil marks included."""

    def __init__(
        self, game: AnyGame, puzzle: Puzzle, marks: Marks, solution: Marks, struck: int = 0
    ) -> None:
        self.game = game
        self.puzzle = puzzle
        self.solution = solution
        self.reasoner = game.reasoner(puzzle)
        self.all_marks = marks
        self._struck = struck
        self._budget = reasoning_budget()
        fits = map(game.fit, marks, solution)
        self.mistakes = [slot for slot, fit in enumerate(fits) if fit < Fit.MISSING]
        bare = game.starting_marks(puzzle)
        self.marks = edited(marks, {slot: bare[slot] for slot in self.mistakes})

    @cached_property
    def start(self) -> int:
        """What those marks leave possible."""
        reasoner = self.reasoner
        struck = self._struck and self._struck & ~reasoner.truth(self.solution)
        return (
            reasoner.candidates(self.marks) & ~reasoner.noted(self.marks, self.solution) & ~struck
        )

    def next_move(self, near: int = 0, teaching: str | None = None) -> Job[list[Step]]:
        """Return the way to the easiest move that is nearest to some cells, or none on a stall.

        In a lesson it is by the lesson's technique, if that applies.
        """
        reasoner, budget, grid = self.reasoner, self._budget, self.puzzle.grid
        places = list(bits(near))[:2]

        def distance(cells: int) -> int:
            each = (grid.squared_distance(cell, place) for cell in bits(cells) for place in places)
            return min(each, default=0)

        for technique in dict.fromkeys((teaching, None)):
            if steps := (yield from explain(reasoner, self.start, budget, technique, distance)):
                return steps
        if reasoner.is_finished(reasoner.look(self.start)):
            return []
        truth = yield from self._only_truth()
        step = truth and (yield from nested_what_if(reasoner, self.start, truth, budget))
        return [(yield from self._tightened(step))] if step else []

    def goal(self, slot: int) -> int:
        """Return what is still to be ruled out for a slot to get its next mark."""
        return self.reasoner.settling(self.start, slot, self.solution[slot])

    def why(self, slot: int) -> Job[list[Step]]:
        """Return the shortest way to a slot's next mark, unless other what-ifs must come first."""
        return short_chain(self.reasoner, self.start, self.goal(slot), self._budget)

    def why_at_any_length(self, slot: int) -> Job[list[Step]]:
        """Return a way to a slot's next mark, or none if that does not follow."""
        if steps := (yield from self.why(slot)):
            return steps
        truth = yield from self._only_truth()
        return (
            yield from long_chain(self.reasoner, self.start, self.goal(slot), truth, self._budget)
        )

    def why_wrong(self, slots: list[int]) -> Job[Step | None]:
        """Follow whichever of some mistakes breaks a rule soonest."""
        reasoner, start, budget = self.reasoner, self.start, self._budget
        assumptions = []
        for slot in slots:
            with_it = reasoner.candidates(edited(self.marks, {slot: self.all_marks[slot]}))
            cells = self.game.cells_of(self.puzzle, slot)
            if cells.bit_count() > 1:
                supposition = gettext("Suppose that your mark between {place} stays.")
            else:
                supposition = gettext("Suppose that your mark in {place} stays.")
            conclusion = gettext("So the mark at {place} has to go.")
            place = marked(self.game.about.noun, cells)
            assumptions.append(suppose(supposition, start & ~with_it, conclusion, 0, place=place))
        meter = meter_of(reasoner)
        step = yield from budget.run(refute_one_of(assumptions, reasoner, start, budget), meter)
        step = step or (
            yield from budget.run(refute(reasoner, start, assumptions[0], budget), meter)
        )
        return step and (yield from self._tightened(step))

    def _tightened(self, step: Step) -> Job[Step]:
        job = tighten_what_if(self.reasoner, self.start, step)
        return (yield from self._budget.run(job, meter_of(self.reasoner))) or step

    def _only_truth(self) -> Job[int | None]:
        """Return the candidates of the solution, if the marks leave no other."""
        if self._budget.exhausted:
            return None
        verdict = yield from self.game.solve(self.puzzle, default_budget(), self.marks)
        return self.reasoner.truth(self.solution) if verdict.status is Status.UNIQUE else None


def open_slot(game: AnyGame, puzzle: Puzzle, cells: Iterable[int]) -> int:
    """Return the slot that is at just these cells and is no given, or raise InputError."""
    bare, wanted = game.starting_marks(puzzle), mask_of(cells)
    slot = next((each for each in range(len(bare)) if game.cells_of(puzzle, each) == wanted), None)
    if slot is None and has_round_targets(game):
        message = gettext("Ask about a link: two islands that see each other in a straight line.")
        raise InputError("bad-place", message)
    if slot is None:
        raise InputError("bad-place", gettext("Ask about one cell."))
    if bare[slot]:
        raise InputError("given", gettext("That cell is given, so there is nothing to work out."))
    return slot
