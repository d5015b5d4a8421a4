"""What can be said of a puzzle from its clues alone."""

from typing import NamedTuple

from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import Job
from lamplit.core.marks import Marks
from lamplit.core.reasoning import Grade
from lamplit.core.search import Status, default_budget
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import reasoning_budget


class Analysis(NamedTuple):
    """How many solutions a puzzle has, one of them, and its grade."""

    status: Status
    solution: Marks | None
    grade: Grade | None  # only if the solution is unique, and the techniques reach it
    is_too_large_to_grade: bool = False


def analyse(game: AnyGame, puzzle: Puzzle) -> Job[Analysis]:
    """Count a puzzle's solutions and, if there is just one, grade it."""
    verdict = yield from game.solve(puzzle, default_budget())
    if verdict.status is not Status.UNIQUE:
        return Analysis(verdict.status, verdict.solution, None)
    budget = reasoning_budget()
    grade = (yield from prove_from_clues(game, puzzle, budget)).grade
    return Analysis(verdict.status, verdict.solution, grade, grade is None and budget.exhausted)
