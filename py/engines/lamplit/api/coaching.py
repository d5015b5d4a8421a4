"""Answering the player's questions about the puzzle in play."""

from collections.abc import Sequence

from lamplit.api.app import App
from lamplit.api.attempt import Attempt
from lamplit.api.protocol import Explanation, Frame
from lamplit.api.screens.explanation import Narrator, key_place
from lamplit.core.errors import MoveError
from lamplit.core.grid import union
from lamplit.core.jobs import Job
from lamplit.core.messages import gettext
from lamplit.logic.chains import length
from lamplit.logic.coach import Coach, open_slot
from lamplit.logic.steps import Step, prune
from lamplit.play.finishes import log_need

# In sentences. Beyond that, it is kinder to show what comes first.
_LONGEST_SIMPLE_ANSWER = 8
_MISTAKES_COMPARED = 6


def next_move(app: App, attempt: Attempt, near: int) -> Job[Explanation]:
    """Explain the easiest move: near some cells or, with none, near the last move."""
    coach, narrator = yield from _consult(app, attempt)
    if coach.mistakes:
        return _mistakes(app, attempt, coach)
    mode = attempt.mode
    steps = yield from coach.next_move(mode.place or near or _last_move(attempt), mode.teaching)
    explanation = yield from narrator.of_steps(steps, mode.teaching)
    _conclude(app, attempt, coach, steps)
    return explanation


def why_here(app: App, attempt: Attempt, cells: Sequence[int]) -> Job[Explanation]:
    """Explain one place, or the first move on the way to it."""
    game, puzzle = attempt.game, attempt.puzzle
    slot = open_slot(game, puzzle, cells)
    # Asking about what is marked already must cost nothing.
    if game.is_settled(attempt.session.marks[slot]):
        raise MoveError("decided", gettext("That is decided already. Ask about an open place."))
    coach, narrator = yield from _consult(app, attempt)
    if coach.mistakes:
        return _mistakes(app, attempt, coach)
    if not coach.goal(slot):
        raise MoveError("decided", gettext("Nothing more can go there."))
    steps = yield from coach.why(slot)
    if steps and length(steps) <= _LONGEST_SIMPLE_ANSWER:
        explanation = yield from narrator.of_place(steps)
    else:
        first = _up_to_a_mark(coach, steps)
        steps = first or (yield from coach.next_move(near=game.cells_of(puzzle, slot)))
        explanation = yield from narrator.of_what_comes_first(steps)
    _conclude(app, attempt, coach, steps)
    return explanation


def why_wrong(app: App, attempt: Attempt, near: int) -> Job[list[Frame]]:
    """Follow a mistake to the rule that it breaks."""
    coach, narrator = yield from _consult(app, attempt)
    if not coach.mistakes:
        raise MoveError("no-mistake", gettext("None of your marks is wrong."))
    chosen = [slot for slot in coach.mistakes if coach.game.cells_of(coach.puzzle, slot) & near]
    step = yield from coach.why_wrong((chosen or coach.mistakes)[:_MISTAKES_COMPARED])
    if step is None:
        message = gettext("It breaks a rule too far ahead to show. A hint can correct it.")
        raise MoveError("undecided", message)
    frames = yield from narrator.of_failure(step)
    _conclude(app, attempt, coach, [])
    return frames


def _consult(app: App, attempt: Attempt) -> Job[tuple[Coach, Narrator]]:
    attempt.session.check_unfinished()
    solution = yield from app.answer_for(attempt)
    game, puzzle, session = attempt.game, attempt.puzzle, attempt.session
    coach = Coach(game, puzzle, list(session.marks), solution, session.struck)
    return coach, Narrator(game, puzzle, coach.marks, app.language, coach)


def _mistakes(app: App, attempt: Attempt, coach: Coach) -> Explanation:
    marks = attempt.session.marks
    return Narrator(coach.game, coach.puzzle, marks, app.language).of_mistakes(coach.mistakes)


def _conclude(app: App, attempt: Attempt, coach: Coach, steps: list[Step]) -> None:
    """Refuse an answer that is out of date, and note for the course which technique was needed."""
    if coach.all_marks != attempt.session.marks:
        raise MoveError("moved", gettext("The board changed meanwhile. Ask again."))
    if steps and attempt.mode.is_saved:
        technique = steps[key_place(steps)].technique
        log_need(app.store, coach.game.about.id, technique.id, app.moment.now)


def _last_move(attempt: Attempt) -> int:
    done = attempt.session.history.done
    slots = list(done[-1].after)[-1:] if done else []
    return union(attempt.game.cells_of(attempt.puzzle, slot) for slot in slots)


def _up_to_a_mark(coach: Coach, steps: list[Step]) -> list[Step]:
    """Return the start of a long chain, if some step before its last writes a mark."""
    reasoner, candidates = coach.reasoner, coach.start
    marks = reasoner.marks(candidates)
    for count, step in enumerate(steps[:-1], 1):
        candidates &= ~step.claimed
        if reasoner.marks(candidates) != marks:
            return [*prune(steps[: count - 1], step.deduction.premises)[0], step]
    return []
