"""Solvers and rules against numpy and SAT, on random boards."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from lamplit.core.jobs import Budget, finish
from lamplit.games.hashi.numbered.prover import prove
from support.engine import answer_of, marks_of, open_board, solve
from support.judges import exhaustive, sat
from support.judges.board import UNKNOWN, status_of
from support.judges.random_boards import random_board

GAMES = ("hakoiri", "mochikoro", "hashi")
TINY = [(3, 1), (1, 6), (3, 2), (2, 4), (3, 3), (4, 3), (3, 4), (4, 4)]
LARGER = [(5, 5), (7, 4), (4, 6), (6, 6), (8, 7)]
DECIDED_MARKS = {"hakoiri": (1, 2, 3, 4), "mochikoro": (1, 2), "hashi": (0, 1, 2)}


def boards(name, sizes, each):
    return [random_board(name, *size, seed) for size, seed in product(sizes, range(each))]


def assert_all_kinds_occur(statuses):
    counts = Counter(statuses)
    assert all(counts[kind] >= 5 for kind in ("none", "unique", "multiple")), counts


@pytest.mark.parametrize("name", GAMES)
def test_solver_and_sat_agree_with_enumeration(name):
    statuses = []
    tiny = boards(name, TINY, 30)
    for board in tiny:
        truth = exhaustive.solutions(board)
        game, puzzle, _ = open_board(board)
        verdict = solve(game, puzzle)
        found = {answer_of(game, puzzle, marks) for marks in verdict.solutions}
        assert verdict.status == status_of(truth), board
        assert found <= set(truth), board
        assert len(found) == min(len(truth), 2), board
        assert sorted(sat.solutions(board, limit=len(truth) + 1)) == sorted(truth), board
        statuses.append(verdict.status)
    assert_all_kinds_occur(statuses)
    assert any(UNKNOWN in board.clues.values() for board in tiny)


@pytest.mark.parametrize("name", GAMES)
def test_solver_agrees_with_sat(name):
    statuses = []
    for board in boards(name, LARGER, 25):
        judged = sat.solutions(board)
        game, puzzle, _ = open_board(board)
        verdict = solve(game, puzzle)
        assert verdict.status == status_of(judged), board
        if verdict.status == "unique":
            assert [answer_of(game, puzzle, verdict.solution)] == judged, board
        assert all(game.is_won(puzzle, marks) for marks in verdict.solutions), board
        assert all(game.is_won(puzzle, marks_of(game, puzzle, each)) for each in judged), board
        statuses.append(verdict.status)
    assert_all_kinds_occur(statuses)


def test_the_hashi_prover_agrees_with_the_oracle_and_with_sat():
    statuses = []
    for board in boards("hashi", TINY + LARGER, 40):
        if UNKNOWN in board.clues.values():
            continue
        game, puzzle, _ = open_board(board)
        proof, verdict = finish(prove(puzzle, Budget(100_000))), solve(game, puzzle)
        assert proof.status == verdict.status == status_of(sat.solutions(board)), board
        assert all(game.is_won(puzzle, marks) for marks in proof.solutions), board
        statuses.append(proof.status)
    assert_all_kinds_occur(statuses)


@pytest.mark.parametrize(
    ("name", "sizes"),
    [
        ("hakoiri", [(3, 2), (2, 3), (6, 1)]),
        ("mochikoro", [(5, 1), (3, 3), (2, 5), (4, 3)]),
        ("hashi", [(3, 3), (4, 4), (5, 4)]),
    ],
)
def test_of_all_complete_boards_just_the_solutions_win(name, sizes):
    wins = 0
    for board in boards(name, sizes, 8):
        game, puzzle, bare = open_board(board)
        choices = [
            [mark for mark in DECIDED_MARKS[name] if game.allows(puzzle, slot, mark)]
            for slot in range(len(bare))
        ]
        won = [marks for marks in product(*choices) if game.is_won(puzzle, marks)]
        found = sorted(answer_of(game, puzzle, marks) for marks in won)
        assert found == sorted(exhaustive.solutions(board)), board
        wins += len(won)
    assert wins > 10


@pytest.mark.parametrize("name", GAMES)
def test_a_solution_with_two_marks_swapped_wins_only_if_it_is_one_too(name):
    outcomes = set()
    for board in boards(name, [(4, 4)], 20):
        truth = set(exhaustive.solutions(board))
        game, puzzle, bare = open_board(board)
        for answer, one, other in product(sorted(truth)[:2], range(len(bare)), range(len(bare))):
            marks = marks_of(game, puzzle, answer)
            marks[one], marks[other] = marks[other], marks[one]
            if all(game.allows(puzzle, slot, marks[slot]) for slot in (one, other)):
                is_solution = answer_of(game, puzzle, marks) in truth
                assert game.is_won(puzzle, marks) == is_solution, (board, marks)
                outcomes.add(is_solution)
    assert outcomes == {True, False}


@pytest.mark.parametrize("name", GAMES)
def test_no_rule_is_broken_on_the_way_to_a_solution(name):
    random = Random(0)
    positions = 0
    for board in boards(name, [(4, 4), (5, 5), (7, 4)], 15):
        game, puzzle, bare = open_board(board)
        for answer in sat.solutions(board, limit=3):
            solution = marks_of(game, puzzle, answer)
            marks = list(bare)
            # Twice round, so that a double bridge passes through being a single one.
            for slot in random.sample([*range(len(bare))] * 2, 2 * len(bare)):
                marks[slot] = (
                    min(marks[slot] + 1, solution[slot]) if name == "hashi" else solution[slot]
                )
                assert game.broken_rules(puzzle, marks) == [], (board, marks)
                positions += 1
            assert game.is_won(puzzle, marks)
    assert positions > 500
