"""Generate and test: a puzzle of a size and a grade, from a seed."""

from typing import NamedTuple

from lamplit.core.errors import GenerationError, InputError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks
from lamplit.core.messages import gettext, listed
from lamplit.core.parsing import read_grade, whole_number
from lamplit.core.prng import Random
from lamplit.core.reasoning import Grade
from lamplit.core.search import Status
from lamplit.logic.proof import Proof, prove


class Graded(NamedTuple):
    """A puzzle with exactly one solution, and the reasoning that reaches it."""

    puzzle: Puzzle
    solution: Marks
    proof: Proof


def generate(
    game: AnyGame, size: int, grade: Grade, seed: int, tally: Budget | None = None
) -> Job[Graded]:
    """Return the seed's first draft that has just this grade, or raise a LamplitError.

    The steps are also counted in `tally`, for a caller that shows progress.
    """
    check_offered(game, size, grade)
    random = Random(size, grade, seed)
    budget = Budget(game.setter.steps, parent=tally)
    while not budget.exhausted:
        budget.spend()
        yield
        puzzle = yield from game.setter.draft(size, grade, random, budget)
        if puzzle is None:
            continue
        proof = yield from prove_from_clues(game, puzzle, budget, hardest=grade)
        if proof.grade is not grade:
            continue
        # The proof implies a single solution, but only if every technique is right.
        verdict = yield from game.solve(puzzle, budget)
        if verdict.status is Status.UNIQUE:
            return Graded(puzzle, verdict.solutions[0], proof)
    message = gettext(
        "Seed {seed} gave no {grade} {size}×{size} puzzle within its budget. Try another.",
        seed=seed,
        grade=grade.label,
        size=size,
    )
    raise GenerationError("seed-failed", message)


def prove_from_clues(
    game: AnyGame, puzzle: Puzzle, budget: Budget, hardest: Grade = Grade.EXPERT
) -> Job[Proof]:
    """Reason from a puzzle's bare clues."""
    reasoner = game.reasoner(puzzle)
    return prove(reasoner, reasoner.candidates(game.starting_marks(puzzle)), budget, hardest)


def read_size_and_grade(game: AnyGame, size: str, grade: str | None) -> tuple[int, Grade | None]:
    """Check what is asked of a generator. No grade means the game's numbered puzzles."""
    if grade is None and game.numbered is not None:
        return whole_number(size, "size", game.numbered.sizes), None
    side = whole_number(size, "size", game.setter.sizes)
    wanted = usual_grade(game, side) if grade is None else read_grade(grade)
    check_offered(game, side, wanted)
    return side, wanted


def usual_grade(game: AnyGame, size: int) -> Grade:
    """Return the grade to make when none is asked for."""
    offered = game.setter.grades[size]
    return Grade.MEDIUM if Grade.MEDIUM in offered else offered[0]


def check_offered(game: AnyGame, size: int, grade: Grade) -> None:
    """Refuse a size or a grade that the game's setter cannot reach."""
    grades = game.setter.grades
    name = game.about.name
    if size not in grades:
        message = gettext(
            "{game} is made in sizes {least} to {most}.",
            game=name,
            least=min(grades),
            most=max(grades),
        )
        raise InputError("bad-size", message)
    if grade not in grades[size]:
        offered = listed([each.label for each in grades[size]], is_choice=True)
        message = gettext(
            "{game} is not made {grade} at {size}×{size}. That size can be {grades}.",
            game=name,
            grade=grade.label,
            size=size,
            grades=offered,
        )
        raise InputError("bad-grade", message)
