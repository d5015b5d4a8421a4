"""`lamplit charts`."""

import argparse

from lamplit.cli.output import Output
from lamplit.core.errors import LamplitError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import finish
from lamplit.core.messages import Message, gettext, ngettext
from lamplit.core.search import Status, default_budget
from lamplit.formats.puzzlink import write_link
from lamplit.formats.reader import read_puzzle
from lamplit.library import Chart
from lamplit.logic.proof import reasoning_budget
from lamplit.logic.replay import replay
from lamplit.project import read_library
from lamplit.publish.arguments import Parser
from lamplit.registry import GAMES

SUMMARY = gettext("list the puzzles that ship with Lamplit")


def add_arguments(parser: Parser) -> None:
    """Declare the command's arguments."""
    parser.add_argument(
        "--verify",
        action="store_true",
        help=gettext("replay each proof, and count the solutions again"),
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
                grade = output.language.say(chart.grade.label)
                print(f"{game.about.id:10} {chart.id}  {grade:7} {write_link(game, puzzle)}")
    if not output.as_json:
        print(output.language.say(_total(listed, are_proved=options.verify)))


def _total(count: int, *, are_proved: bool) -> Message:
    if are_proved:
        return ngettext("{count} chart, proved again.", "{count} charts, each proved again.", count)
    return ngettext("{count} chart.", "{count} charts.", count)


def verify(game: AnyGame, puzzle: Puzzle, chart: Chart) -> None:
    """Raise LamplitError unless the stored proof reaches, at its grade, the oracle's one answer."""
    reasoner = game.reasoner(puzzle)
    start = reasoner.candidates(game.starting_marks(puzzle))
    proof = finish(replay(reasoner, start, chart.proof, reasoning_budget()))
    if proof.grade is not chart.grade:
        message = gettext(
            "The proof does not finish the chart as {grade}.", grade=chart.grade.label
        )
        raise LamplitError("bad-proof", message)
    verdict = finish(game.solve(puzzle, default_budget()))
    if verdict.status is not Status.UNIQUE:
        message = gettext("The oracle's verdict is {status}, not unique.", status=verdict.status)
        raise LamplitError("bad-proof", message)
    if list(verdict.solutions[0]) != list(reasoner.marks(proof.end)):
        raise LamplitError(
            "bad-proof", gettext("The proof and the oracle reach different answers.")
        )
