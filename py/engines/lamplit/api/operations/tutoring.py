"""Help that makes a run assisted: Explain, Hint, Reveal and a printed key."""

from lamplit.api.app import App
from lamplit.api.attempt import Attempt
from lamplit.api.operations import operation
from lamplit.api.operations.play import read_cells
from lamplit.api.protocol import (
    AnswerReply,
    ExplanationReply,
    FollowRequest,
    HintReply,
    HintRequest,
    PrintRequest,
    RouteRequest,
    Sheet,
    SheetReply,
    StateReply,
)
from lamplit.api.screens.explanation import Narrator
from lamplit.core.errors import InputError, MoveError
from lamplit.core.grid import mask_of
from lamplit.core.jobs import Job
from lamplit.core.marks import Marks
from lamplit.core.messages import gettext
from lamplit.core.pictures import draw, labels, picture
from lamplit.logic.explain import explain
from lamplit.logic.proof import reasoning_budget
from lamplit.logic.steps import Step
from lamplit.play import hints
from lamplit.play.session import read_allowed_edits


@operation("explain")
def explain_next_move(app: App, request: RouteRequest) -> Job[ExplanationReply]:
    """Point out the mistakes or, if there are none, the way to the next move."""
    attempt = app.attempt_at(request["route"])
    attempt.session.check_unfinished()
    solution = yield from _solution(app, attempt)
    marks = list(attempt.session.marks)
    narrator = Narrator(attempt.game, attempt.puzzle, marks, app.language)
    if wrong := hints.mistakes(attempt.session, solution):
        explanation = narrator.of_mistakes(wrong)
    else:
        steps = yield from _steps(attempt, marks)
        explanation = yield from narrator.of_steps(steps, attempt.mode.teaching)
    if marks != attempt.session.marks:
        raise MoveError("moved", gettext("The board changed meanwhile. Ask again."))
    return {"state": attempt.state(app.moment), "explanation": explanation}


@operation("follow")
def follow(app: App, request: FollowRequest) -> StateReply:
    """Make the move that an explanation ends in."""
    attempt = app.attempt_at(request["route"])
    attempt.session.check_unfinished()
    try:
        slots = len(attempt.session.marks)
        edits = read_allowed_edits(request["edits"], attempt.game, attempt.puzzle, slots)
    except ValueError:
        raise InputError("bad-request", gettext("The request has marks that cannot be.")) from None
    app.assist(attempt)
    attempt.write(edits, app.moment)
    return {"state": attempt.state(app.moment)}


@operation("go-back")
def go_back(app: App, request: RouteRequest) -> Job[StateReply]:
    """Undo to the last board with no mistake."""
    attempt = app.attempt_at(request["route"])
    attempt.go_back_to_correct((yield from _solution(app, attempt)), app.moment)
    return {"state": attempt.state(app.moment)}


@operation("hint")
def hint(app: App, request: HintRequest) -> Job[HintReply]:
    """Correct one mark, or else fill one in."""
    attempt = app.attempt_at(request["route"])
    selected = mask_of(read_cells(request["cells"], attempt.puzzle.grid))
    solution = yield from _solution(app, attempt)
    attempt.session.check_unfinished()
    fit, slot = hints.slot_to_hint(attempt.session, solution, selected)
    attempt.write({slot: solution[slot]}, app.moment)
    narrator = Narrator(attempt.game, attempt.puzzle, attempt.session.marks, app.language)
    return {"state": attempt.state(app.moment), "hint": narrator.of_hint(slot, fit)}


@operation("reveal")
def reveal(app: App, request: RouteRequest) -> Job[AnswerReply]:
    """Draw the solution. The player's marks stay."""
    attempt = app.attempt_at(request["route"])
    solved = attempt.game, attempt.puzzle, (yield from _solution(app, attempt))
    return {
        "state": attempt.state(app.moment),
        "answer": {"shapes": draw(*solved), "labels": labels(*solved)},
    }


@operation("print")
def print_sheet(app: App, request: PrintRequest) -> Job[SheetReply]:
    """Draw the bare clues, and perhaps the key."""
    attempt = app.attempt_at(request["route"])
    game, puzzle = attempt.game, attempt.puzzle
    sheet: Sheet = {
        "title": game.about.name,
        "caption": attempt.source.caption,
        "rules": [rule.text for rule in game.help.rules],
        "puzzle": picture(game, puzzle, game.starting_marks(puzzle)),
        "key": None,
    }
    if request.get("key"):
        sheet["key"] = picture(game, puzzle, (yield from _solution(app, attempt)))
    return {"state": attempt.state(app.moment), "sheet": sheet}


def _solution(app: App, attempt: Attempt) -> Job[Marks]:
    """Find the answer, and note that the player is about to learn something of it."""
    solution = yield from attempt.solution()
    app.assist(attempt)
    return solution


def _steps(attempt: Attempt, marks: Marks) -> Job[list[Step]]:
    """Return the way to the next move: in a lesson, by the lesson's technique if it applies."""
    reasoner = attempt.game.reasoner(attempt.puzzle)
    candidates, budget = reasoner.candidates(marks), reasoning_budget(attempt.puzzle.grid)
    steps = []
    if attempt.mode.teaching is not None:
        steps = yield from explain(reasoner, candidates, budget, attempt.mode.teaching)
    return steps or (yield from explain(reasoner, candidates, budget))
