"""The documented Python API: plain arguments in, and the command line's JSON objects out.

Use it as `lamplit.read`, `lamplit.solve`, `lamplit.explain` and `lamplit.generate`.
"""

import time
from collections.abc import Iterator
from typing import Any

from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import Grid
from lamplit.core.jobs import finish
from lamplit.core.messages import ENGLISH, Language
from lamplit.core.parsing import read_seed
from lamplit.core.reasoning import AnyReasoner, Grade
from lamplit.core.search import default_budget
from lamplit.formats.puzzlink import write_link
from lamplit.formats.reader import read_puzzle
from lamplit.logic import generate as graded
from lamplit.logic.proof import Proof, reasoning_budget
from lamplit.registry import GAMES, game_named, numbered_puzzles

Result = dict[str, Any]


def read(text: str) -> Result:
    """Return the `game`, `width`, `height` and `link` of a link, a game ID or a pzprv3 text."""
    game, puzzle, _ = read_puzzle(text, GAMES)
    return describe(game, puzzle)


def solve(text: str) -> Result:
    """Return what `read` does, with `status`, a `solution` or None, and the `seconds` taken."""
    started = time.perf_counter()
    game, puzzle, _ = read_puzzle(text, GAMES)
    verdict = finish(game.solve(puzzle, default_budget(puzzle.grid)))
    seconds = round(time.perf_counter() - started, 6)
    marks = verdict.solution
    return describe(game, puzzle) | {
        "status": str(verdict.status),
        "solution": None if marks is None else game.export_solution(puzzle, marks),
        "seconds": seconds,
    }


def explain(text: str, language: Language = ENGLISH) -> Result:
    """Return what `read` does, with a `grade` or None, `complete`, and the `steps` of reasoning."""
    game, puzzle, _ = read_puzzle(text, GAMES)
    proof = _prove(game, puzzle)
    return describe(game, puzzle) | {
        "grade": _name_of(proof.grade),
        "complete": proof.is_complete,
        "steps": list(_steps(game.reasoner(puzzle), proof, puzzle.grid, language)),
    }


def generate(game: str, size: int, seed: int, grade: str | None = None) -> Result:
    """Make a size×size puzzle, and return what `read` would, with its `seed` and `grade`.

    Without a grade, a game with numbered puzzles gives those, and any other its usual grade.
    """
    chosen = game_named(game)
    size, wanted = graded.read_size_and_grade(chosen, str(size), grade)
    seed = read_seed(str(seed))
    if wanted is None:
        puzzle = finish(numbered_puzzles(chosen).generate(size, seed))
    else:
        puzzle = finish(graded.generate(chosen, size, wanted, seed)).puzzle
    found = wanted or _prove(chosen, puzzle).grade
    return describe(chosen, puzzle) | {"seed": seed, "grade": _name_of(found)}


def describe(game: AnyGame, puzzle: Puzzle) -> Result:
    """Return the fields that every result has."""
    return {
        "game": game.about.id,
        "width": puzzle.grid.width,
        "height": puzzle.grid.height,
        "link": write_link(game, puzzle),
    }


def _prove(game: AnyGame, puzzle: Puzzle) -> Proof:
    return finish(graded.prove_from_clues(game, puzzle, reasoning_budget(puzzle.grid)))


def _name_of(grade: Grade | None) -> str | None:
    return str(grade) if grade else None


def _steps(reasoner: AnyReasoner, proof: Proof, grid: Grid, language: Language) -> Iterator[Result]:
    before = proof.start
    for step in proof.steps:
        after = before & ~step.deduction.eliminated
        yield {
            "technique": step.technique.id,
            "text": step.text(grid, language),
            "what_if": step.refutation is not None,
            "sets": reasoner.export_sets(before, after),
        }
        before = after
