"""No board can take long, go long without a pause, or fill the memory.

Nothing here is timed. Lines of Python stand in for time, since they do not rely on the meters.
"""

import sys
import tracemalloc
from contextlib import contextmanager, suppress

import pytest

import lamplit
from engines.huge_boards import BOARDS
from lamplit.core import grid as grids
from lamplit.core import search
from lamplit.core.grid import Grid, bits, mask_of
from lamplit.core.jobs import Budget, finish
from lamplit.core.search import default_budget
from lamplit.games.hakoiri.model import EMPTY, UNDECIDED
from lamplit.games.hashi import network
from lamplit.games.mochikoro import rectangles
from lamplit.games.mochikoro.model import DARK, PALE
from lamplit.logic import proof, what_if
from lamplit.logic.explain import explain
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import is_solved, reasoning_budget
from support.engine import open_board, read, solve
from support.judges.random_boards import random_board

LITTLE_WORK = 30_000_000
# A line takes some 40 ns. This leaves room for setting up, and for prices that are a little low.
MOST_LINES = LITTLE_WORK // 20


class LineCounter:
    """Counts the lines that Python runs, and fails the test once they are too many."""

    def __init__(self, most):
        self.most = most
        self.lines = 0

    def trace(self, _frame, _event, _argument):
        self.lines += 1
        if self.lines > self.most:
            pytest.fail(f"this ran for more than {self.most} lines")
        return self.trace


@contextmanager
def at_most_lines(most):
    counter, before = LineCounter(most), sys.gettrace()
    sys.settrace(counter.trace)
    try:
        yield counter
    finally:
        sys.settrace(before)


def peak_bytes(run):
    tracemalloc.start()
    try:
        run()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.fixture
def little_work(monkeypatch):
    monkeypatch.setattr(search, "_MOST_WORK", LITTLE_WORK)
    monkeypatch.setattr(proof, "_MOST_WORK", LITTLE_WORK)


def press_explain(game, puzzle, marks, budget):
    reasoner = game.reasoner(puzzle)
    return explain(reasoner, reasoner.candidates(marks), budget)


@pytest.mark.usefixtures("little_work")
@pytest.mark.parametrize(
    ("name", "side"),
    [
        ("hakoiri-2x2-rooms", 100),
        ("hakoiri-5x5-rooms", 50),
        ("mochikoro-sixes", 60),
        ("mochikoro-some-unknown", 60),
        ("hashi-mixed", 61),
        ("hashi-all-unknown", 40),
    ],
)
def test_a_verdict_stops_when_its_work_runs_out(name, side):
    game, puzzle, _ = read(BOARDS[name](side, side))
    with at_most_lines(MOST_LINES):
        assert solve(game, puzzle).status == "undecided"


@pytest.mark.usefixtures("little_work")
@pytest.mark.parametrize(
    "name", ["hakoiri-one-room", "hakoiri-2x2-rooms", "mochikoro-sixes", "hashi-full-singles"]
)
def test_a_press_and_a_proof_stop_when_their_work_runs_out(name):
    game, puzzle, _ = read(BOARDS[name](30, 30))
    pressing, proving = reasoning_budget(), reasoning_budget()
    with at_most_lines(MOST_LINES):
        assert finish(press_explain(game, puzzle, game.starting_marks(puzzle), pressing)) == []
    with at_most_lines(MOST_LINES):
        assert not finish(prove_from_clues(game, puzzle, proving)).is_complete
    assert pressing.exhausted
    assert proving.exhausted


def test_an_explanation_that_the_budget_cannot_draw_is_not_given():
    game, puzzle, _ = read(BOARDS["hakoiri-three-cell-rooms"](100, 100))
    marks = [1, 2, *game.starting_marks(puzzle)[2:]]
    ample = reasoning_budget()
    assert finish(press_explain(game, puzzle, marks, ample))
    tight = Budget(1000, most_work=ample.work - 1)
    assert finish(press_explain(game, puzzle, marks, tight)) == []


def run_with_short_stretches(job, pauses):
    with suppress(StopIteration):
        for _ in range(pauses):
            with at_most_lines(150_000):
                next(job)


def test_a_technique_that_floods_from_every_cell_pauses_between_floods():
    game, puzzle, _ = read(BOARDS["hakoiri-one-room"](30, 30))
    # One long winding corridor, in which every cell might be a bottleneck.
    gaps = {1: 29, 3: 0}
    places = map(puzzle.grid.row_col, range(puzzle.grid.size))
    marks = [EMPTY if gaps.get(row % 4, col) != col else UNDECIDED for row, col in places]
    run_with_short_stretches(press_explain(game, puzzle, marks, Budget(1000)), pauses=60)


def test_the_solver_pauses_within_one_long_propagation():
    game, puzzle, _ = read(BOARDS["hakoiri-some-unknown"](70, 70))
    run_with_short_stretches(game.solve(puzzle, default_budget()), pauses=60)


def test_arrow_keys_are_laid_out_in_proportion_to_the_islands():
    game, puzzle, _ = read(BOARDS["hashi-full-doubles"](40, 40))
    with at_most_lines(300 * len(puzzle.numbers)):
        game.targets(puzzle)


def test_the_largest_hashi_of_double_bridges_is_explained_in_full():
    assert lamplit.explain(BOARDS["hashi-doubles"](99, 99))["grade"] == "easy"


def test_memory_for_hashi_grows_with_the_board_and_not_its_square():
    def peak_at(side):
        game, puzzle, _ = read(BOARDS["hashi-full-doubles"](side, side))

        def examine():
            assert solve(game, puzzle).status == "unique"
            assert finish(prove_from_clues(game, puzzle, Budget(6))).steps

        return peak_bytes(examine)

    # Four times the cells.
    assert peak_at(90) < 6 * peak_at(45)


def test_what_ifs_on_a_huge_board_are_not_all_set_up_at_once():
    game, puzzle, _ = read(BOARDS["hakoiri-one-room"](60, 60))
    assert peak_bytes(lambda: finish(prove_from_clues(game, puzzle, Budget(50)))) < 10_000_000


def test_mochikoro_lists_only_so_many_rectangles():
    game, puzzle, _ = read(BOARDS["mochikoro-720s"](100, 100))
    assert peak_bytes(lambda: game.reasoner(puzzle)) < 45_000_000


def test_a_number_that_is_not_listed_still_needs_its_area(monkeypatch):
    monkeypatch.setattr(rectangles, "LARGEST_BOARD_REMEMBERED", 0)
    monkeypatch.setattr(rectangles, "_MOST_CELLS_LISTED", 0)
    game, puzzle, _ = read("mochikoro/3/1/2h")
    reasoner = game.reasoner(puzzle)
    assert not reasoner.clues.numbers
    answers = [(PALE, DARK, DARK), (PALE, PALE, DARK), (PALE, PALE, PALE)]
    verdicts = [is_solved(reasoner, reasoner.candidates(marks)) for marks in answers]
    assert verdicts == [False, True, False]


def test_a_later_batch_of_what_ifs_is_tried_if_the_first_has_none(monkeypatch):
    link = lamplit.generate("mochikoro", 5, seed=1, grade="expert")["link"]
    game, puzzle, _ = read(link)
    width = game.reasoner(puzzle).candidates(game.starting_marks(puzzle)).bit_length()
    monkeypatch.setattr(what_if, "_MOST_BITS_IN_A_RACE", width + 1)
    assert lamplit.explain(link)["grade"] == "expert"


@pytest.mark.parametrize("name", ["hakoiri", "mochikoro", "hashi"])
def test_the_ways_of_huge_boards_give_the_same_results_on_small_ones(name, monkeypatch):
    def results():
        found = []
        for seed in range(20):
            game, puzzle, _ = open_board(random_board(name, 5, 5, seed))
            steps = finish(prove_from_clues(game, puzzle, Budget(300))).steps
            told = [(step.text(puzzle.grid), step.deduction.premises) for step in steps]
            found.append((solve(game, puzzle), told))
        return found

    usual = results()
    assert any(told for _, told in usual)
    monkeypatch.setattr(grids, "_MOST_BITS_IN_A_TABLE", 0)
    monkeypatch.setattr(network, "_MOST_LINKS_UNPACKED", 0)
    monkeypatch.setattr(rectangles, "LARGEST_BOARD_REMEMBERED", 0)
    assert results() == usual


def test_the_bits_of_a_wide_mask_are_read_in_order():
    cells = list(range(0, Grid(100, 100).size, 11))
    assert list(bits(mask_of(cells))) == cells
