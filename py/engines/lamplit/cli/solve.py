"""`lamplit solve`."""

import argparse

from lamplit import public_api
from lamplit.cli.inputs import add_inputs, read_inputs
from lamplit.cli.output import Output
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import finish
from lamplit.core.messages import gettext, pgettext
from lamplit.core.search import Status, default_budget
from lamplit.formats.puzzlink import write_path
from lamplit.publish.arguments import Parser

SUMMARY = gettext("say how many solutions each puzzle has, and show one")

_REMARKS = {
    Status.UNIQUE: pgettext("remark on a board", "exactly one solution"),
    Status.MULTIPLE: pgettext("remark on a board", "several solutions, of which this is one"),
    Status.NONE: pgettext("remark on a board", "no solution"),
    Status.UNDECIDED: pgettext("remark on a board", "undecided, since the search ran out of steps"),
}


def add_arguments(parser: Parser) -> None:
    """Declare the command's arguments."""
    add_inputs(parser)


def run(options: argparse.Namespace, output: Output) -> None:
    """Solve every input."""
    for game, puzzle, *_ in read_inputs(options.inputs, output, options.game):
        if output.as_json:
            output.result(public_api.solve(write_path(game, puzzle)))
        else:
            _solve(game, puzzle, output)


def _solve(game: AnyGame, puzzle: Puzzle, output: Output) -> None:
    verdict = finish(game.solve(puzzle, default_budget()))
    marks = verdict.solution or game.starting_marks(puzzle)
    output.board(game, puzzle, marks, _REMARKS[verdict.status])
    for another in verdict.solutions[1:]:
        output.board(game, puzzle, another, pgettext("remark on a board", "another solution"))
