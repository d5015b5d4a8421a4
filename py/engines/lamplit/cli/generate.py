"""`lamplit generate`."""

import argparse

from lamplit.cli.output import Output
from lamplit.core.errors import LamplitError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import finish
from lamplit.core.parsing import read_grade, read_seed, whole_number
from lamplit.core.prng import MAX_SEED
from lamplit.core.reasoning import Grade
from lamplit.logic.generate import check_offered, generate, prove_from_clues, usual_grade
from lamplit.logic.proof import reasoning_budget
from lamplit.registry import GAMES, game_named, seeded_puzzles

SUMMARY = "make the puzzles of a size and a run of seeds"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("game", metavar="GAME", help=", ".join(game.about.id for game in GAMES))
    parser.add_argument("--size", required=True, metavar="N", help="the board is N×N")
    parser.add_argument("--seed", required=True, metavar="S", help=f"0 to {MAX_SEED}")
    parser.add_argument("--count", default="1", metavar="K", help="use seeds S, S+1, … (default 1)")
    parser.add_argument("--grade", metavar="G", help=", ".join(map(str, Grade)))


def run(options: argparse.Namespace, output: Output) -> None:
    """Make a puzzle for every seed."""
    try:
        game = game_named(options.game)
        size, grade = _read_size_and_grade(game, options)
        first_seed = read_seed(options.seed)
        count = whole_number(options.count, "count", range(1, MAX_SEED - first_seed + 2))
    except LamplitError as error:
        output.error(_describe(options, options.seed), error)
        return

    for seed in range(first_seed, first_seed + count):
        try:
            puzzle, found = _make(game, size, grade, seed)
        except LamplitError as error:
            output.error(_describe(options, seed), error)
            continue
        if output.as_json:
            output.record(game, puzzle, {"seed": seed, "grade": str(found) if found else None})
        else:
            remark = f"seed {seed}, {found or 'beyond the techniques'}"
            output.board(game, puzzle, game.starting_marks(puzzle), remark)


def _read_size_and_grade(game: AnyGame, options: argparse.Namespace) -> tuple[int, Grade | None]:
    """Return no grade just when the game's numbered puzzles are meant."""
    if options.grade is None and game.seeded is not None:
        return whole_number(options.size, "size", game.seeded.sizes), None
    size = whole_number(options.size, "size", game.setter.sizes)
    grade = usual_grade(game, size) if options.grade is None else read_grade(options.grade)
    check_offered(game, size, grade)
    return size, grade


def _make(game: AnyGame, size: int, grade: Grade | None, seed: int) -> tuple[Puzzle, Grade | None]:
    if grade is not None:
        return finish(generate(game, size, grade, seed)).puzzle, grade
    puzzle = finish(seeded_puzzles(game).generate(size, seed))
    return puzzle, finish(prove_from_clues(game, puzzle, reasoning_budget(puzzle.grid))).grade


def _describe(options: argparse.Namespace, seed: int | str) -> str:
    grade = f" --grade {options.grade}" if options.grade else ""
    return f"{options.game} --size {options.size} --seed {seed}{grade}"
