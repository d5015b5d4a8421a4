"""Help that makes a run assisted: Explain, Hint, Reveal and a printed key."""

from lamplit.api import routes, sources
from lamplit.api.operations import Operation
from lamplit.api.request import Request
from lamplit.api.screens import Json, explanation
from lamplit.api.screens.highlights import lit_sentence
from lamplit.api.screens.pictures import picture
from lamplit.api.screens.position import position
from lamplit.api.table import Table
from lamplit.api.visit import Visit
from lamplit.core.errors import InputError, MoveError
from lamplit.core.grid import mask_of
from lamplit.core.jobs import Job
from lamplit.core.marks import Fit, Marks
from lamplit.core.sentence import Sentence, marked
from lamplit.logic.explain import explain
from lamplit.logic.proof import reasoning_budget
from lamplit.logic.steps import Step
from lamplit.play import hints
from lamplit.play.session import read_allowed_edits


def _solution(visit: Visit, table: Table) -> Job[Marks]:
    """Find the answer, and note that the player is about to learn something of it."""
    table.solution = yield from hints.nearest_solution(table.session, table.solution)
    visit.assist(table)
    return table.solution


def _explain(visit: Visit, request: Request) -> Job[Json]:
    table = visit.table_for(request)
    table.session.check_unfinished()
    solution = yield from _solution(visit, table)
    game, puzzle, marks = table.source.game, table.source.puzzle, list(table.session.marks)
    if wrong := hints.mistakes(table.session, solution):
        told = explanation.of_mistakes(game, puzzle, wrong)
    else:
        route = table.source.route
        teaching = route.technique if isinstance(route, routes.LessonPuzzle) else None
        steps = yield from _steps(table, marks, teaching)
        told = explanation.of_steps(game, puzzle, marks, steps, teaching)
    if marks != table.session.marks:
        raise MoveError("moved", "The board changed meanwhile. Ask again.")
    return {"position": position(table, visit.moment), "explanation": told}


def _steps(table: Table, marks: Marks, teaching: str | None) -> Job[list[Step]]:
    """Return the way to the next move: in a lesson, by the lesson's technique if it applies."""
    puzzle = table.source.puzzle
    reasoner = table.source.game.reasoner(puzzle)
    candidates, budget = reasoner.candidates(marks), reasoning_budget(puzzle.grid)
    steps = []
    if teaching is not None:
        steps = yield from explain(reasoner, candidates, budget, teaching)
    return steps or (yield from explain(reasoner, candidates, budget))


def _follow(visit: Visit, request: Request) -> Json:
    """Make the move that an explanation ends in."""
    table = visit.table_for(request)
    session = table.session
    session.check_unfinished()
    try:
        text, slots = request.text("edits"), len(session.marks)
        edits = read_allowed_edits(text, session.game, session.puzzle, slots)
    except ValueError:
        raise InputError("bad-request", "The request has marks that cannot be.") from None
    visit.assist(table)
    table.change(visit.moment, lambda _: session.apply(edits))
    return {"position": position(table, visit.moment)}


def _go_back(visit: Visit, request: Request) -> Job[Json]:
    table = visit.table_for(request)
    solution = yield from _solution(visit, table)
    table.change(visit.moment, lambda session: hints.go_back_to_correct(session, solution))
    return {"position": position(table, visit.moment)}


def _hint(visit: Visit, request: Request) -> Job[Json]:
    table = visit.table_for(request)
    game, puzzle = table.source.game, table.source.puzzle
    selected = mask_of(request.cells("cells", puzzle.grid))
    solution = yield from _solution(visit, table)
    table.session.check_unfinished()
    fit, slot = hints.slot_to_hint(table.session, solution, selected)
    table.change(visit.moment, lambda session: session.apply({slot: solution[slot]}))

    cells = game.cells_of(puzzle, slot)
    what = "filled in" if fit is Fit.MISSING else "corrected"
    place = "the link between {place}" if cells.bit_count() > 1 else "{place}"
    sentence = Sentence(f"Hint: {what} {place}.", place=marked(game.about.noun, cells))
    hint = {**lit_sentence(game, puzzle, sentence), "focus": explanation.focus_of(puzzle, cells)}
    return {"position": position(table, visit.moment), "hint": hint}


def _reveal(visit: Visit, request: Request) -> Job[Json]:
    table = visit.table_for(request)
    solution = yield from _solution(visit, table)
    game, puzzle = table.source.game, table.source.puzzle
    answer = {"shapes": game.draw(puzzle, solution), "labels": game.labels(puzzle, solution)}
    return {"position": position(table, visit.moment), "answer": answer}


def _print(visit: Visit, request: Request) -> Job[Json]:
    table = visit.table_for(request)
    game, puzzle = table.source.game, table.source.puzzle
    key = None
    if request.flag("key"):
        key = picture(game, puzzle, (yield from _solution(visit, table)))
    sheet = {
        "title": game.about.name,
        "caption": sources.caption(table.source.route, puzzle),
        "rules": [rule.text for rule in game.help.rules],
        "puzzle": picture(game, puzzle, game.starting_marks(puzzle)),
        "key": key,
    }
    return {"position": position(table, visit.moment), "sheet": sheet}


OPERATIONS: dict[str, Operation] = {
    "explain": _explain,
    "follow": _follow,
    "go-back": _go_back,
    "hint": _hint,
    "reveal": _reveal,
    "print": _print,
}
