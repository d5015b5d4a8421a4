"""The documented Python API: plain arguments in, and the command line's JSON objects out.

Use it as `lamplit.read`, `lamplit.solve`, `lamplit.explain`, `lamplit.why` and `lamplit.generate`.
"""

import time
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from lamplit.core.errors import InputError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import Grid, bits
from lamplit.core.jobs import finish
from lamplit.core.messages import Language, gettext, listed
from lamplit.core.parsing import read_seed
from lamplit.core.reasoning import AnyReasoner, Grade
from lamplit.core.search import Status, default_budget
from lamplit.formats.intake import read_text
from lamplit.formats.puzzlink import write_link
from lamplit.formats.reader import Opened
from lamplit.logic import generate as graded
from lamplit.logic.coach import Coach, open_slot
from lamplit.logic.nesting import complete
from lamplit.logic.proof import Proof, reasoning_budget
from lamplit.logic.steps import Step, merge_repeats
from lamplit.play.hints import nearest_solution
from lamplit.registry import GAMES, game_named, numbered_puzzles
from lamplit.translations.catalogue import language_named

Result = dict[str, Any]


def read(text: str, *, game: str | None = None) -> Result:
    """Return a puzzle's `game`, `width`, `height` and `link`. A plain grid needs `game`."""
    named, puzzle, _ = _open(text, game)
    return describe(named, puzzle)


def solve(text: str, *, game: str | None = None) -> Result:
    """Return what `read` does, with `status`, `solution`, `second_solution` and `seconds`."""
    started = time.perf_counter()
    named, puzzle, _ = _open(text, game)
    verdict = finish(named.solve(puzzle, default_budget()))
    seconds = round(time.perf_counter() - started, 6)
    found = [named.export_solution(puzzle, marks) for marks in verdict.solutions]
    first, second, *_ = *found, None, None
    return describe(named, puzzle) | {
        "status": str(verdict.status),
        "solution": first,
        "second_solution": second,
        "seconds": seconds,
    }


def explain(text: str, *, game: str | None = None, lang: str = "en") -> Result:
    """Return what `read` does, with a `grade` or None, `complete`, and the `steps` of reasoning."""
    return _explain(_open(text, game), language_named(lang))


def why(text: str, place: Sequence[int], *, game: str | None = None, lang: str = "en") -> Result:
    """Return what `read` does, with the `steps` from a text's marks that settle one place."""
    return _why(_open(text, game), place, language_named(lang))


def generate(
    game: str, size: int | str, seed: int, grade: str | None = None, symmetric: bool = False
) -> Result:
    """Make a puzzle, and return what `read` would, with its `seed` and `grade`.

    The size is a number, or a width and a height such as "22x14". Without a grade, a game with
    numbered puzzles gives those, and any other its usual grade.
    """
    chosen = game_named(game)
    order = graded.read_order(chosen, str(size), grade, is_symmetric=bool(symmetric))
    seed = read_seed(str(seed))
    if isinstance(order, int):
        puzzle = finish(numbered_puzzles(chosen).generate(order, seed))
        found = _prove(chosen, puzzle).grade
    else:
        puzzle, found = finish(graded.generate(chosen, order, seed)).puzzle, order.grade
    return describe(chosen, puzzle) | {"seed": seed, "grade": _name_of(found)}


def describe(game: AnyGame, puzzle: Puzzle) -> Result:
    """Return the fields that every result has."""
    return {
        "game": game.about.id,
        "width": puzzle.grid.width,
        "height": puzzle.grid.height,
        "link": write_link(game, puzzle),
    }


def _open(text: str, game: str | None) -> Opened:
    return read_text(text, GAMES, None if game is None else game_named(game)).opened


def _explain(opened: Opened, language: Language) -> Result:
    game, puzzle, _ = opened
    proof = _prove(game, puzzle)
    reasoner, budget = game.reasoner(puzzle), reasoning_budget()
    if not proof.is_complete:
        verdict = finish(game.solve(puzzle, default_budget()))
        if verdict.status is Status.UNIQUE:
            proof = finish(complete(reasoner, proof, reasoner.truth(verdict.solutions[0]), budget))
    return describe(game, puzzle) | {
        "grade": _name_of(proof.grade),
        "complete": proof.is_complete,
        "steps": list(_steps(reasoner, proof.start, proof.steps, puzzle.grid, language)),
    }


def _why(opened: Opened, place: Sequence[int], language: Language) -> Result:
    game, puzzle, marks = opened
    slot = open_slot(game, puzzle, _read_place(place, puzzle.grid))
    coach = Coach(game, puzzle, marks, finish(nearest_solution(game, puzzle, marks)))
    if coach.mistakes:
        cells = game.cells_of(puzzle, coach.mistakes[0])
        where = listed([puzzle.grid.describe(cell) for cell in bits(cells)])
        raise InputError("wrong-mark", gettext("The mark at {place} is wrong.", place=where))
    reasoner = coach.reasoner
    # That a link takes no second bridge is nothing that `sets` can say.
    is_open = not game.covers(marks[slot], coach.solution[slot]) or not marks[slot]
    chain = finish(coach.why_at_any_length(slot)) if is_open and coach.goal(slot) else []
    steps = _steps(reasoner, coach.start, merge_repeats(chain), puzzle.grid, language)
    return describe(game, puzzle) | {"steps": list(steps)}


def _prove(game: AnyGame, puzzle: Puzzle) -> Proof:
    return finish(graded.prove_from_clues(game, puzzle, reasoning_budget()))


def _name_of(grade: Grade | None) -> str | None:
    return str(grade) if grade else None


def _read_place(place: object, grid: Grid) -> list[int]:
    numbers = list(place) if isinstance(place, Sequence) else []
    if len(numbers) not in (2, 4) or any(type(number) is not int for number in numbers):
        message = gettext("A place is [row, col], or for a link [row, col, row2, col2].")
        raise InputError("bad-place", message)
    places = list(zip(numbers[::2], numbers[1::2], strict=True))
    for row, col in places:
        if not grid.contains(row, col):
            message = gettext(
                "[{row}, {column}] is off the {size} board, whose rows and columns count from 0.",
                row=row,
                column=col,
                size=grid.label,
            )
            raise InputError("bad-place", message)
    return [grid.cell(row, col) for row, col in places]


def _steps(
    reasoner: AnyReasoner, before: int, steps: Iterable[Step], grid: Grid, language: Language
) -> Iterator[Result]:
    for step in steps:
        after = before & ~step.deduction.eliminated
        yield {
            "technique": step.technique.id,
            "text": step.text(grid, language),
            "what_if": step.refutation is not None,
            "sets": reasoner.export_sets(before, after),
        }
        before = after
