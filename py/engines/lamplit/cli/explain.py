"""`lamplit explain`."""

import argparse

from lamplit import public_api
from lamplit.cli.inputs import add_inputs, read_inputs
from lamplit.cli.output import Output
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import Grid
from lamplit.core.jobs import Budget, finish
from lamplit.core.messages import Language, Message, gettext, ngettext
from lamplit.core.reasoning import AnyReasoner
from lamplit.formats.puzzlink import write_path
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import Proof, reasoning_budget
from lamplit.publish.arguments import Parser

SUMMARY = gettext("grade each puzzle, and list the deductions that solve it")


def add_arguments(parser: Parser) -> None:
    """Declare the command's arguments."""
    add_inputs(parser)


def run(options: argparse.Namespace, output: Output) -> None:
    """Explain every input, from its bare clues."""
    for game, puzzle, *_ in read_inputs(options.inputs, output, options.game):
        if output.as_json:
            output.result(public_api.explain(write_path(game, puzzle), lang=output.language.tag))
        else:
            _explain(game, puzzle, output)


def _explain(game: AnyGame, puzzle: Puzzle, output: Output) -> None:
    reasoner = game.reasoner(puzzle)
    budget = reasoning_budget()
    proof = finish(prove_from_clues(game, puzzle, budget))
    grid, language = puzzle.grid, output.language
    output.steps((step.technique.name, step.text(grid, language)) for step in proof.steps)
    remark = _outcome(reasoner, proof, grid, budget, language)
    output.board(game, puzzle, reasoner.marks(proof.end), remark)


def _outcome(
    reasoner: AnyReasoner, proof: Proof, grid: Grid, budget: Budget, language: Language
) -> Message:
    if proof.grade is not None:
        return ngettext(
            "{grade}, in {count} step",
            "{grade}, in {count} steps",
            len(proof.steps),
            grade=proof.grade.label,
        )
    if contradiction := reasoner.contradiction(reasoner.look(proof.end)):
        reason = contradiction.sentence.naming(grid, language)
        return gettext("no solution. {reason}", reason=reason)
    if budget.exhausted:
        return gettext("unfinished, since the reasoning ran out of steps")
    return gettext(
        "unfinished: no technique goes further. `lamplit solve` tells if it has one solution"
    )
