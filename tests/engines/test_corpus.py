"""The engines against published puzzles and their published answers."""

import pytest

from lamplit.formats.puzzlink import write_link
from lamplit.games.hakoiri.model import EMPTY
from lamplit.games.mochikoro.model import PALE
from support.corpus import corpus_lines
from support.engine import board_of, marks_of, read, solve
from support.judges import sat

COUNTS = {"hakoiri": 55, "hashi": 420, "mochikoro": 145}

# pzprjs names the first fault that it finds. None stands for a board that only lacks bridges:
# it does not win, but it breaks no rule yet.
OUR_RULE = {
    "nmAround": "equal-shapes-touch",
    "bkNumGt3": "shape-repeated-in-room",
    "bkDupNum": "shape-repeated-in-room",
    "nmDivide": "shapes-divided",
    "bkNumLt3": "room-lacks-shape",
    "nmLineGt": "too-many-bridges",
    "lcDivided": None,
    "nmLineLt": None,
    "cs2x2": "dark-block",
    "csDivide8": "islands-divided",
    "cuNotRect": "not-rectangle",
    "bkNumGe2": "two-numbers",
    "bkSizeNe": "island-too-large",
}


@pytest.mark.parametrize("name", COUNTS)
def test_every_published_puzzle_has_just_its_published_answer(name):
    records = corpus_lines(name)
    assert len(records) == COUNTS[name]
    for record in records:
        game, puzzle, _ = read(record["link"])
        verdict = solve(game, puzzle)
        assert verdict.status == "unique", record["id"]
        assert game.export_solution(puzzle, verdict.solution) == record["solution"], record["id"]
        assert game.is_won(puzzle, verdict.solution), record["id"]
        assert write_link(game, puzzle) == record["link"], record["id"]


@pytest.mark.parametrize("name", COUNTS)
def test_the_sat_judge_finds_the_published_answers_too(name):
    for record in corpus_lines(name)[:15]:
        game, puzzle, _ = read(record["link"])
        found = [marks_of(game, puzzle, each) for each in sat.solutions(board_of(game, puzzle))]
        assert found == [marks_of(game, puzzle, record["solution"])], record["id"]


def test_crowded_hashi_boards_have_two_different_winning_solutions():
    for record in corpus_lines("hashi-large")[:5]:
        game, puzzle, _ = read(record["link"])
        one, other = solve(game, puzzle).solutions
        assert one != other
        assert game.is_won(puzzle, one)
        assert game.is_won(puzzle, other)


@pytest.mark.parametrize("index", range(18))
def test_a_near_miss_is_judged_as_pzprjs_judges_it(index):
    record = corpus_lines("near-misses")[index]
    expected = record["expected"]
    if expected == "brNoLine":
        # That board has no islands either, so it does not even open.
        with pytest.raises(ValueError, match="under two islands"):
            read(record["pzprv3"])
        return
    game, puzzle, marks = read(record["pzprv3"])
    if expected == "brNoShade":
        # pzprjs refuses an all-pale board on principle. Here it is just unfinished.
        assert not game.is_won(puzzle, marks)
        return

    # pzprjs takes an undecided cell for an empty or pale one.
    filler = {"hakoiri": EMPTY, "mochikoro": PALE, "hashi": 0}[record["game"]]
    marks = [mark or filler for mark in marks]
    broken = {fault.rule for fault in game.broken_rules(puzzle, marks)}

    assert game.is_won(puzzle, marks) == (expected is None)
    if expected and OUR_RULE[expected]:
        assert OUR_RULE[expected] in broken
    else:
        assert not broken
    if expected and not OUR_RULE[expected]:
        solution = solve(game, puzzle).solution
        assert all(mark <= wanted for mark, wanted in zip(marks, solution, strict=True))
