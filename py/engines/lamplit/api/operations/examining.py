"""Finding out, in the background, how many solutions a pasted puzzle has, and its grade."""

from lamplit.api.operations import Operation
from lamplit.api.request import Request
from lamplit.api.screens import Json
from lamplit.api.screens.position import position
from lamplit.api.table import Table
from lamplit.api.visit import Visit
from lamplit.core.jobs import Job
from lamplit.core.search import Status, default_budget
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import reasoning_budget

_TASK = "examine"
_VERDICTS = {
    Status.NONE: "This puzzle has no solution.",
    Status.MULTIPLE: "This puzzle has several solutions. Any of them wins.",
    Status.UNDECIDED: "This puzzle was too much to check. Any valid answer wins.",
}


def follow(visit: Visit, table: Table | None) -> None:
    """Examine the puzzle on screen if it needs that, and stop examining any other."""
    visit.tasks.drop(_TASK)
    if table is not None and table.awaits_verdict:
        visit.tasks.in_background(_TASK, _examine(visit, table))


def _examine(visit: Visit, table: Table) -> Job[Json]:
    game, puzzle = table.source.game, table.source.puzzle
    verdict = yield from game.solve(puzzle, default_budget(puzzle.grid))
    table.solution = table.solution or verdict.solution
    if verdict.status is Status.UNIQUE:
        grade = (yield from prove_from_clues(game, puzzle, reasoning_budget(puzzle.grid))).grade
        table.verdict = f"This puzzle has one solution. Grade: {grade or 'beyond expert'}."
    else:
        table.verdict = _VERDICTS[verdict.status]
    return {"position": position(table, visit.moment)}


def _stop(visit: Visit, request: Request) -> Json:
    table = visit.table_for(request)
    visit.tasks.drop(_TASK)
    table.verdict = table.verdict or "This puzzle has not been checked. Any valid answer wins."
    return {"position": position(table, visit.moment)}


OPERATIONS: dict[str, Operation] = {"stop-examining": _stop}
