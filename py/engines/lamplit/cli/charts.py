"""`lamplit charts`."""

import argparse

from lamplit.cli.output import Output
from lamplit.core.errors import LamplitError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import finish
from lamplit.core.search import Status, default_budget
from lamplit.formats.puzzlink import write_link
from lamplit.formats.reader import read_puzzle
from lamplit.library import Chart
from lamplit.logic.proof import reasoning_budget
from lamplit.logic.replay import replay
from lamplit.project import read_library
from lamplit.registry import GAMES

SUMMARY = "list the puzzles that ship with Lamplit"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "--verify", action="store_true", help="replay each proof, and count the solutions again"
    )


def run(options: argparse.Namespace, output: Output) -> None:
    """List every chart."""
    listed = 0
    for game in GAMES:
        for chart in read_library().charts(game):
            try:
                puzzle = read_puzzle(chart.puzzle, [game]).puzzle
                if options.verify:
                    verify(game, puzzle, chart)
            except LamplitError as error:
                output.error(f"{game.about.id} {chart.id}", error)
                continue
            listed += 1
            if output.as_json:
                output.record(game, puzzle, {"id": chart.id, "grade": str(chart.grade)})
            else:
                print(
                    f"{game.about.id:10} {chart.id}  {chart.grade!s:7} {write_link(game, puzzle)}"
                )
    if not output.as_json:
        print(f"{listed} charts{', each proved again' if options.verify else ''}.")


def verify(game: AnyGame, puzzle: Puzzle, chart: Chart) -> None:
    """Raise LamplitError unless the stored proof reaches, at its grade, the oracle's one answer."""
    reasoner = game.reasoner(puzzle)
    start = reasoner.candidates(game.starting_marks(puzzle))
    proof = finish(replay(reasoner, start, chart.proof, reasoning_budget(puzzle.grid)))
    if proof.grade is not chart.grade:
        raise LamplitError("bad-proof", f"The proof does not finish the chart as {chart.grade}.")
    verdict = finish(game.solve(puzzle, default_budget(puzzle.grid)))
    if verdict.status is not Status.UNIQUE:
        raise LamplitError("bad-proof", f"The oracle's verdict is {verdict.status}, not unique.")
    if list(verdict.solutions[0]) != list(reasoner.marks(proof.end)):
        raise LamplitError("bad-proof", "The proof and the oracle reach different answers.")
