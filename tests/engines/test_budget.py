"""Work is counted in steps, and running out of them never gives a wrong verdict."""

import pytest

from lamplit.core.jobs import Budget, finish
from lamplit.games.hashi.numbered.prover import prove
from support.engine import open_board, read
from support.judges.random_boards import random_board

FOUR_THREES = "hashi/3/3/3g3i3g3"


@pytest.mark.parametrize("link", ["hakoiri/3/3/0000i", "mochikoro/4/4/v", FOUR_THREES])
def test_no_steps_leave_an_open_puzzle_undecided(link):
    game, puzzle, _ = read(link)
    verdict = finish(game.solve(puzzle, Budget(0)))
    assert (verdict.status, verdict.solution) == ("undecided", None)


@pytest.mark.parametrize("name", ["hakoiri", "mochikoro", "hashi"])
def test_every_smaller_budget_gives_the_true_verdict_or_none(name):
    undecided = 0
    for seed in range(25):
        game, puzzle, _ = open_board(random_board(name, 5, 5, seed))
        ample = Budget(100_000)
        truth = finish(game.solve(puzzle, ample))
        assert finish(game.solve(puzzle, Budget(ample.spent + 1))) == truth
        for limit in range(0, min(ample.spent, 40), 2):
            budget = Budget(limit)
            status = finish(game.solve(puzzle, budget)).status
            assert status in (truth.status, "undecided")
            assert budget.spent <= limit
            undecided += status == "undecided"
    assert undecided


def test_the_prover_stops_at_its_limit():
    budget = Budget(3)
    assert finish(prove(read(FOUR_THREES).puzzle, budget)).status == "undecided"
    assert budget.spent == 3


def test_steps_count_against_the_parent_budget_too():
    parent = Budget(5)
    child = Budget(100, parent)
    child.spend(4)
    assert not child.exhausted
    child.spend()
    assert child.exhausted
    assert parent.spent == 5
