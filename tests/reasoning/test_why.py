"""`lamplit.why`, and Explain's choice of move. No step is ever wrong, and none ever stalls."""

from itertools import product
from random import Random

import pytest

import lamplit
from lamplit.core.jobs import finish
from lamplit.core.marks import differences, edited
from lamplit.core.search import Status
from lamplit.logic.coach import Coach
from lamplit.logic.nesting import refute
from lamplit.logic.proof import reasoning_budget
from lamplit.logic.steps import after
from lamplit.registry import GAMES
from support.engine import open_board, read, solve
from support.judges.random_boards import random_board

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.about.id)
# A 1 in a corner, with the cell beside it marked dark, rightly, or pale.
RIGHT = "pzprv3/mochikoro/3/3/1 . ./. . ./. . 1/. # ./. . ./. . ./"
WRONG = RIGHT.replace("#", "+")
HASHI = "hashi/5/5/3g6g2k1g5g3m4g4"


def places(game, puzzle):
    bare = game.starting_marks(puzzle)
    for slot in (slot for slot, mark in enumerate(bare) if not mark):
        cells = [
            cell for cell in range(puzzle.grid.size) if game.cells_of(puzzle, slot) >> cell & 1
        ]
        yield slot, [number for cell in cells for number in puzzle.grid.row_col(cell)]


@every_game
def test_from_the_bare_clues_the_last_step_settles_any_place_as_the_answer_has_it(game):
    link = game.about.sample
    answer = lamplit.solve(link)["solution"]
    for _, place in places(game, read(link).puzzle):
        result = lamplit.why(link, place)
        assert result.keys() == {"game", "width", "height", "link", "steps"}
        *_, last = result["steps"]
        (value,) = (each[-1] for each in last["sets"] if each[:-1] == place)
        if len(place) == 2:
            assert value == answer[place[0]][place[1]]
        else:
            bridges = next((each[-1] for each in answer if each[:-1] == place), 0)
            assert value <= bridges
            assert bool(value) == bool(bridges)


def test_it_starts_from_the_marks_of_a_file():
    (step,) = lamplit.why(RIGHT, [1, 0])["steps"]
    assert (step["technique"], step["sets"]) == ("finished-island", [[1, 0, "#"]])
    assert lamplit.why(RIGHT, [0, 1])["steps"] == []


def test_a_link_may_be_named_from_either_end():
    assert lamplit.why(HASHI, [0, 2, 0, 0]) == lamplit.why(HASHI, (0, 0, 0, 2))


def test_nothing_settles_a_place_where_two_solutions_differ():
    assert lamplit.why("hashi/3/3/3g3i3g3", [0, 0, 0, 2])["steps"][-1]["sets"]
    assert lamplit.why("mochikoro/3/1/g2g", [0, 0])["steps"] == []


@pytest.mark.parametrize(
    ("text", "place", "code", "cause"),
    [
        (RIGHT, [3, 0], "bad-place", "off the 3×3 board"),
        (RIGHT, [-1, 0], "bad-place", "off the 3×3 board"),
        (RIGHT, "1,0", "bad-place", "A place is"),
        (RIGHT, None, "bad-place", "A place is"),
        (RIGHT, [True, 0.5], "bad-place", "A place is"),
        (RIGHT, [1, 0, 1, 1], "bad-place", "one cell"),
        (RIGHT, [0, 0], "given", "given"),
        (WRONG, [1, 1], "wrong-mark", "row 1, column 2"),
        (HASHI, [0, 0], "bad-place", "two islands"),
        (HASHI, [0, 0, 0, 4], "bad-place", "two islands"),
        ("mochikoro/3/1/2g2", [0, 1], "no-solution", "no solution"),
    ],
)
def test_a_bad_question_gets_a_code_and_its_cause(text, place, code, cause):
    with pytest.raises(lamplit.LamplitError, match=cause) as refusal:
        lamplit.why(text, place)
    assert refusal.value.code == code


def follow_to_the_end(game, puzzle, solution):
    """Follow Explain, keeping its notes where it leads to no move, and yield each explanation."""
    marks = game.starting_marks(puzzle)
    while not game.is_won(puzzle, marks):
        coach = Coach(game, puzzle, marks, solution)
        steps = finish(coach.next_move())
        assert steps, (game.draw_text(puzzle, marks), game.encode(puzzle))
        assert not any(step.claimed & coach.reasoner.truth(solution) for step in steps)
        yield steps
        reasoner, end = coach.reasoner, after(steps, coach.start)
        edits = differences(reasoner.marks(coach.start), reasoner.marks(end))
        edits = edits or reasoner.notes(marks, coach.start, end)
        assert edited(marks, edits) != list(marks)
        marks = edited(marks, edits)


@every_game
def test_explain_never_stalls_on_one_solution_and_never_tells_two_what_ifs(game):
    unique = 0
    for size, seed in product([(1, 6), (2, 5), (3, 3), (4, 3), (4, 4), (5, 5)], range(60)):
        _, puzzle, _ = open_board(random_board(game.about.id, *size, seed))
        verdict = solve(game, puzzle)
        if verdict.status is Status.UNIQUE:
            unique += 1
            for steps in follow_to_the_end(game, puzzle, verdict.solution):
                assert sum(step.refutation is not None for step in steps) <= 1
    assert unique >= 10


def test_an_island_that_could_never_be_reached_ends_a_what_if():
    result = lamplit.explain("mochikoro/2/5/j6k")
    assert result["complete"]
    assert any("could never reach" in step["text"] for step in result["steps"])


@every_game
def test_with_no_technique_at_all_nested_what_ifs_still_refute_what_is_false(game):
    puzzle = read(game.about.sample).puzzle
    reasoner, solution = game.reasoner(puzzle), solve(game, puzzle).solution
    reasoner.techniques = ()
    truth, random = reasoner.truth(solution), Random(1)
    bare = game.starting_marks(puzzle)
    missing = random.sample(list(differences(bare, solution)), 5)
    start = reasoner.candidates(edited(solution, {slot: bare[slot] for slot in missing}))
    untrue = [each for each in reasoner.assumptions(reasoner.look(start)) if each.supposed & truth]
    steps = [finish(refute(reasoner, start, each, reasoning_budget())) for each in untrue]
    assert steps
    assert not any(step.claimed & truth for step in steps)
    assert all(step.text(puzzle.grid).startswith("Suppose") for step in steps)


def test_of_equally_easy_moves_the_nearest_is_explained():
    game, puzzle, bare = read("mochikoro/3/3/1m1")
    coach = Coach(game, puzzle, bare, solve(game, puzzle).solution)
    for corner, beside in ((0, {1, 3}), (8, {5, 7})):
        end = after(finish(coach.next_move(near=1 << corner)), coach.start)
        assert differences(bare, coach.reasoner.marks(end)).keys() == beside
