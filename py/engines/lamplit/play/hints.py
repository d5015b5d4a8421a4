"""Help that comes from the answer: a hint, and the way back from a mistake."""

from lamplit.core.errors import MoveError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import Job
from lamplit.core.marks import Fit, Marks
from lamplit.core.messages import gettext
from lamplit.core.search import Status, default_budget
from lamplit.play.session import Session


def nearest_solution(
    game: AnyGame, puzzle: Puzzle, marks: Marks, known: Marks | None = None
) -> Job[Marks]:
    """Return a solution, one that keeps the player's marks if any does, or raise MoveError."""
    if known is not None and min(map(game.fit, marks, known), default=Fit.RIGHT) >= Fit.MISSING:
        return known
    budget = default_budget()
    verdict = yield from game.solve(puzzle, budget, marks)
    if verdict.solution is None and known is None:
        verdict = yield from game.solve(puzzle, budget)
    solution = known if verdict.solution is None else verdict.solution
    if solution is not None:
        return solution
    if verdict.status is Status.NONE:
        raise MoveError(
            "no-solution", gettext("This puzzle has no solution, so there is no help to give.")
        )
    raise MoveError(
        "undecided", gettext("This puzzle is too much for the solver, so it cannot help.")
    )


def mistakes(session: Session, solution: Marks) -> list[int]:
    """Return the slots whose marks the solution contradicts."""
    fits = map(session.game.fit, session.marks, solution)
    return [slot for slot, fit in enumerate(fits) if fit < Fit.MISSING]


def slot_to_hint(session: Session, solution: Marks, selected: int) -> tuple[Fit, int]:
    """Choose a wrong slot before a missing one, and within each, one at the selected cells."""
    game, puzzle = session.game, session.puzzle
    fit, _, slot = min(
        (fit, not game.cells_of(puzzle, slot) & selected, slot)
        for slot, fit in enumerate(map(game.fit, session.marks, solution))
    )
    return fit, slot


def go_back_to_correct(session: Session, solution: Marks) -> bool:
    """Undo to the last position with no mistake. Redo can still bring everything back."""
    changed = session.end_trial(is_kept=True) if mistakes(session, solution) else False
    while mistakes(session, solution) and session.history.undo():
        changed = True
    # A mistake can be older than the history, when it came in a file.
    bare = session.bare
    return session.apply({slot: bare[slot] for slot in mistakes(session, solution)}) or changed
