"""The techniques against published puzzles and their published answers."""

import os

import pytest

from lamplit.core.jobs import finish
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import reasoning_budget
from support.corpus import corpus_lines
from support.engine import marks_of, read

# All of them take a minute, so that waits until the corpus is asked for by name.
EVERY = 1 if os.environ.get("LAMPLIT_CORPUS") else 4


@pytest.mark.parametrize("name", ["hakoiri", "mochikoro", "hashi"])
def test_all_are_finished_with_no_wrong_step_and_few_what_ifs(name):
    proofs = []
    for record in corpus_lines(name)[::EVERY]:
        game, puzzle, _ = read(record["link"])
        proof = finish(prove_from_clues(game, puzzle, reasoning_budget()))
        truth = game.reasoner(puzzle).truth(marks_of(game, puzzle, record["solution"]))
        assert proof.end & truth == truth, record["id"]
        assert proof.is_complete, record["id"]
        proofs.append(proof)

    steps = [step for proof in proofs for step in proof.steps]
    assert steps
    assert sum(step.refutation is not None for step in steps) <= 0.02 * len(steps)
