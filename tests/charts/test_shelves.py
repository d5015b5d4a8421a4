"""What the shipped charts promise. The variety is judged without the engines' help."""

import hashlib
from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from lamplit.cli.charts import verify
from lamplit.core.errors import LamplitError
from lamplit.core.jobs import finish
from lamplit.core.reasoning import Grade
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import reasoning_budget
from lamplit.registry import game_named
from support.engine import answer_of, board_of, read, solve
from support.judges import sat
from support.judges.board import SHAPES, components
from support.shelves import COUNTS, LIBRARY, every_shelf, shelf

# Saves and record links name a chart by its id, so an id must keep its clues for ever.
DIGESTS = {
    "hakoiri": "8f41449dc9f140929084f7173f9c498fa279344a9fe3b682a9ad2efdbba1832f",
    "mochikoro": "80c4c57960be30af2837fa150819aa4e44f26a87f136c315bd9eb25600d70133",
}


def board(chart):
    return board_of(*read(chart.puzzle)[:2])


@cache
def sat_answers(chart):
    return sat.solutions(board(chart))


def all_charts(name):
    return LIBRARY.charts(game_named(name))


def symmetries(size):
    """Return the eight ways to move a square board's cells, as mappings."""
    moved = {(row, col): (row, col) for row in range(size) for col in range(size)}
    found = []
    for _ in range(4):
        moved = {cell: (col, size - 1 - row) for cell, (row, col) in moved.items()}
        found += [moved, {cell: (col, row) for cell, (row, col) in moved.items()}]
    return found


def disguises(clues, rooms, size):
    """Return every look of some clues and rooms: turned, mirrored, and with shapes renamed."""
    renamings = [dict(zip(SHAPES, order, strict=True)) for order in permutations(SHAPES)]
    return frozenset(
        (
            frozenset((move[cell], names.get(clue, clue)) for cell, clue in clues.items()),
            frozenset(frozenset(move[cell] for cell in room) for room in rooms),
        )
        for move in symmetries(size)
        for names in renamings
    )


def pale_cells(chart):
    (rows,) = sat_answers(chart)
    return {(row, col) for row, col in board(chart).cells if rows[row][col] == "."}


def test_disguises_are_seen_through():
    lone = disguises({(0, 1): "c"}, (), 4)
    assert len(lone) == 8 * len(SHAPES)
    assert disguises({(2, 3): "t"}, (), 4) == lone != disguises({(1, 1): "c"}, (), 4)


@pytest.mark.parametrize("name", COUNTS)
def test_ids_count_up_each_shelf_and_keep_their_clues(name):
    charts = all_charts(name)
    assert [chart.id for chart in charts] == [
        f"{size}x{size}-{number:02}"
        for size, count in COUNTS[name].items()
        for number in range(1, count + 1)
    ]
    listing = "".join(f"{chart.id} {chart.puzzle}\n" for chart in charts)
    assert hashlib.sha256(listing.encode()).hexdigest() == DIGESTS[name]


@every_shelf
def test_each_proof_replays_to_the_one_answer_of_both_solvers(name, size):
    for chart in shelf(name, size):
        game, puzzle, _ = read(chart.puzzle)
        assert (game.about.id, puzzle.grid.width, puzzle.grid.height) == (name, size, size)
        verify(game, puzzle, chart)
        found = [answer_of(game, puzzle, each) for each in solve(game, puzzle).solutions]
        assert len(found) == 1, chart.id
        assert found == sat_answers(chart), chart.id


@every_shelf
def test_a_shelf_rises_in_difficulty(name, size):
    difficulties = []
    for chart in shelf(name, size):
        game, puzzle, _ = read(chart.puzzle)
        proof = finish(prove_from_clues(game, puzzle, reasoning_budget()))
        assert proof.grade is chart.grade, chart.id
        difficulties.append((proof.grade, proof.effort))
    assert difficulties == sorted(difficulties)
    assert difficulties[0] < difficulties[-1]


@pytest.mark.parametrize("name", COUNTS)
def test_the_largest_shelf_spans_three_grades(name):
    assert len({chart.grade for chart in shelf(name, max(COUNTS[name]))}) >= 3


@every_shelf
def test_no_chart_is_another_in_disguise(name, size):
    boards = [board(chart) for chart in shelf(name, size)]
    assert len({disguises(each.clues, each.rooms, size) for each in boards}) == len(boards)


@pytest.mark.parametrize("size", COUNTS["mochikoro"])
def test_no_two_mochikoro_charts_share_an_answer_and_none_is_all_pale(size):
    answers = [pale_cells(chart) for chart in shelf("mochikoro", size)]
    assert len({disguises(dict.fromkeys(pale), (), size) for pale in answers}) == len(answers)
    assert max(map(len, answers)) < size * size


@pytest.mark.parametrize("size", [5, 6, 7])
def test_a_quarter_of_a_mochikoro_shelf_has_an_unnumbered_island(size):
    def has_one(chart):
        drawn = board(chart)
        islands = components(pale_cells(chart), drawn.around)
        return any(island.isdisjoint(drawn.clues) for island in islands)

    charts = shelf("mochikoro", size)
    assert 4 * sum(map(has_one, charts)) >= len(charts)


def test_a_third_of_the_hakoiri_charts_need_the_connection_rule():
    charts = all_charts("hakoiri")
    needing = sum(len(sat.solutions(board(chart), connected=False)) > 1 for chart in charts)
    assert 3 * needing >= len(charts)


def with_first_step(chart, step):
    return replace(chart, proof=(step, *chart.proof[1:]))


TAMPERINGS = {
    "no proof": lambda chart: replace(chart, proof=()),
    "last step gone": lambda chart: replace(chart, proof=chart.proof[:-1]),
    "reversed": lambda chart: replace(chart, proof=chart.proof[::-1]),
    "a step twice": lambda chart: replace(chart, proof=(chart.proof[0], *chart.proof)),
    "other grade": lambda chart: replace(chart, grade=Grade.EASY),
    "unknown technique": lambda chart: with_first_step(chart, f"x{chart.proof[0]}"),
    "claims more": lambda chart: with_first_step(chart, f"{chart.proof[0]},99999"),
    "garbled": lambda chart: with_first_step(chart, "what-if:-1,x"),
    "blank step": lambda chart: with_first_step(chart, ""),
}


@pytest.mark.parametrize("name", COUNTS)
@pytest.mark.parametrize("tampering", TAMPERINGS)
def test_a_tampered_proof_is_rejected(name, tampering):
    chart = all_charts(name)[-1]
    game, puzzle, _ = read(chart.puzzle)
    with pytest.raises(LamplitError) as refusal:
        verify(game, puzzle, TAMPERINGS[tampering](chart))
    assert refusal.value.code == "bad-proof"
