"""`lamplit generate`."""

import argparse

from lamplit.cli.output import Output
from lamplit.core.errors import LamplitError
from lamplit.core.jobs import finish
from lamplit.core.parsing import read_seed, whole_number
from lamplit.core.prng import MAX_SEED
from lamplit.registry import game_named, seeded_puzzles

SUMMARY = "make the puzzles of a size and a run of seeds"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument("game", metavar="GAME", help="hashi")
    parser.add_argument("--size", required=True, metavar="N", help="the board is N×N")
    parser.add_argument("--seed", required=True, metavar="S", help=f"0 to {MAX_SEED}")
    parser.add_argument("--count", default="1", metavar="K", help="use seeds S, S+1, … (default 1)")


def run(options: argparse.Namespace, output: Output) -> None:
    """Make a puzzle for every seed."""
    try:
        game = game_named(options.game)
        seeded = seeded_puzzles(game)
        size = whole_number(options.size, "size", seeded.sizes)
        first_seed = read_seed(options.seed)
        count = whole_number(options.count, "count", range(1, MAX_SEED - first_seed + 2))
    except LamplitError as error:
        output.error(_describe(options, options.seed), error)
        return

    for seed in range(first_seed, first_seed + count):
        try:
            puzzle = finish(seeded.generate(size, seed))
        except LamplitError as error:
            output.error(_describe(options, seed), error)
            continue
        if output.as_json:
            output.record(game, puzzle, {"seed": seed})
        else:
            output.board(game, puzzle, game.starting_marks(puzzle), f"seed {seed}")


def _describe(options: argparse.Namespace, seed: int | str) -> str:
    return f"{options.game} --size {options.size} --seed {seed}"
