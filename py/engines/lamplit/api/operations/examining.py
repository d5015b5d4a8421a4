"""Finding out, in the background, how many solutions a pasted puzzle has, and its grade."""

from lamplit.api.operations import Operation
from lamplit.api.request import Request
from lamplit.api.screens import Json
from lamplit.api.screens.position import position
from lamplit.api.table import CHECK_DIED, Table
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
    try:
        table.verdict = yield from _verdict(table)
    except MemoryError:
        table.verdict = CHECK_DIED
    return {"position": position(table, visit.moment)}


def _verdict(table: Table) -> Job[str]:
    game, puzzle = table.source.game, table.source.puzzle
    verdict = yield from game.solve(puzzle, default_budget(puzzle.grid))
    table.solution = table.solution or verdict.solution
    if verdict.status is not Status.UNIQUE:
        return _VERDICTS[verdict.status]
    table.grade = (yield from prove_from_clues(game, puzzle, reasoning_budget(puzzle.grid))).grade
    return f"This puzzle has one solution. Grade: {table.grade or 'beyond expert'}."


def _stop(visit: Visit, request: Request) -> Json:
    table = visit.table_for(request)
    visit.tasks.drop(_TASK)
    table.verdict = table.verdict or "This puzzle has not been checked. Any valid answer wins."
    return {"position": position(table, visit.moment)}


OPERATIONS: dict[str, Operation] = {"stop-examining": _stop}
