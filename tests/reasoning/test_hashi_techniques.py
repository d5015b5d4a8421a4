"""Each Hashi technique on a tiny board, and how candidates turn into marks."""

import re

import pytest

from lamplit.core.grid import Grid, bits
from lamplit.core.jobs import Budget, finish
from lamplit.core.marks import edited, read_edits
from lamplit.core.reasoning import Grade
from lamplit.games.hashi.model import MAX_BRIDGES, Puzzle, fingerprint, starting_marks
from lamplit.games.hashi.reasoner import Reasoner
from lamplit.games.hashi.rules import is_won
from lamplit.games.hashi.techniques import TECHNIQUES
from lamplit.games.hashi.techniques.rivals import shared_neighbours
from lamplit.logic.proof import prove
from lamplit.registry import game_named
from support.engine import read
from support.shelves import LIBRARY

# technique -> a board, what its first use there concludes, and how it says so.
# A conclusion maps a link's row, column, row and column to the counts that it may still have.
CASES = {
    "one-way-left": (
        "242",
        {(0, 0, 0, 1): [2]},
        "This 2 has only one neighbour, so both its bridges go to the marked island.",
    ),
    "needs-all": (
        "32 43",
        {(0, 0, 1, 0): [2], (1, 0, 1, 1): [2]},
        "This 4 needs four bridges, and the marked islands can take only two each from it. "
        "So build them all.",
    ),
    "at-least-one": (
        "11 22",
        {(1, 0, 1, 1): [1, 2]},
        "This 2 needs two bridges. At most one can go elsewhere, "
        "so at least one goes to the marked island.",
    ),
    "full-island": (
        "4.3 2.. 1.2",
        {(0, 2, 2, 2): [1]},
        "This 3 has all its bridges, so no more can go to the marked island.",
    ),
    "no-crossing": (
        ".32 1.1 23.",
        {(1, 0, 1, 2): [0]},
        "The bridge between these two islands is in the way, "
        "so no bridge can join the marked islands.",
    ),
    "one-to-go": (
        "22 22",
        {(1, 0, 1, 1): [0, 1]},
        "This 2 needs just one more bridge, so it cannot send two to the marked island.",
    ),
    "lonely-pair": (
        "22 22",
        {(0, 0, 0, 1): [0, 1]},
        "A double bridge between the marked 2s would fill both and cut them off from the rest. "
        "So at most one bridge goes there.",
    ),
    "only-way-out": (
        "23.. ..33 .3.2 2332",
        {(3, 1, 3, 2): [1]},
        "This group has only one way left to reach the rest, so a bridge joins the marked islands.",
    ),
    "closed-group": (
        "231 32. 1..",
        {(0, 0, 0, 1): [0, 1]},
        "A double bridge between the marked islands would leave every island in this group full, "
        "and cut off from the rest. So at most one bridge goes there.",
    ),
    "look-outward": (
        "231 12. .32",
        {(0, 1, 1, 1): [1]},
        "If this 3 took all it needs from these two neighbours, they would all be full and cut "
        "off from the rest. So it needs a bridge to the marked island.",
    ),
    "both-ends": (
        "3221 2132",
        {(0, 0, 1, 0): [2]},
        "The marked islands need a second bridge between them. Otherwise they would have to fill "
        "their other neighbours, cutting these four islands off from the rest.",
    ),
    "bottleneck": (
        "23.1 .3.2 3.3. 1.2.",
        {(0, 0, 0, 1): [1, 2]},
        "All islands must connect, and only one route is left from these four islands to the "
        "rest. So a bridge joins the marked islands.",
    ),
    "keep-way-open": (
        "2123 .3.2 331.",
        {(0, 2, 2, 2): [0]},
        "A bridge between the marked islands would fill both and cross a route, leaving these "
        "four islands no way to reach the rest. So no bridge goes there.",
    ),
    "shared-neighbours": (
        "2.3 442 331",
        {(1, 0, 1, 1): [2]},
        "These two islands can take only two more bridges in all, and this 1 needs one from them. "
        "That leaves this 4 short, so it needs a second bridge to the marked island.",
    ),
    "crossed-corners": (
        "2.3...3 ....... 3....1. .1....2 2.3..3. ....... .2...3.",
        {(4, 2, 4, 5): [1, 2]},
        "This 3 needs a bridge to the marked island. Otherwise its bridges would block two routes "
        "of this other island, which could then not reach its number.",
    ),
    "odd-or-even": (
        ".232 .135 3..4 22.3",
        {(1, 3, 2, 3): [2]},
        "These islands still need five in all, an odd number. Bridges among them count twice, so "
        "their only open way out, between the marked islands, takes exactly one more bridge.",
    ),
}


def puzzle_of(picture):
    rows = picture.split()
    numbers = {
        cell: None if clue == "?" else int(clue)
        for cell, clue in enumerate("".join(rows))
        if clue != "."
    }
    return Puzzle(Grid(len(rows[0]), len(rows)), numbers)


def reason_through(picture):
    """Return the reasoner, and each step of the proof between its candidates before and after."""
    puzzle = puzzle_of(picture)
    reasoner = Reasoner(puzzle)
    before = reasoner.candidates(starting_marks(puzzle))
    steps = []
    for step in finish(prove(reasoner, before, Budget(10_000))).steps:
        after = before & ~step.deduction.eliminated
        steps.append((before, step, after))
        before = after
    return reasoner, steps


def conclusion(puzzle, before, after):
    place, link_count = puzzle.grid.row_col, len(puzzle.links)
    changed = {candidate % link_count for candidate in bits(before ^ after)}
    return {
        (*place(link.first), *place(link.second)): [
            count for count in range(MAX_BRIDGES + 1) if after >> count * link_count + slot & 1
        ]
        for slot, link in enumerate(puzzle.links)
        if slot in changed
    }


@pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda technique: technique.id)
def test_a_technique_draws_its_conclusion_and_says_why(technique):
    picture, expected, sentence = CASES[technique.id]
    reasoner, steps = reason_through(picture)
    before, step, after = next(each for each in steps if each[1].technique is technique)
    assert conclusion(reasoner.puzzle, before, after) == expected
    assert step.deduction.sentence.pointing() == sentence
    assert step.deduction.sentence.cells(concluded=True)
    is_visible = reasoner.marks(before) != reasoner.marks(after)
    assert is_visible or reasoner.draw_ruled_out(before, after)


def test_a_link_to_a_1_holds_one_bridge_without_any_step():
    _, steps = reason_through("131 .1.")
    assert {step.technique.tier for _, step, _ in steps} == {Grade.EASY}
    assert len(steps) == 3


def test_unknown_numbers_are_joined_too():
    reasoner, steps = reason_through("2?1")
    assert is_won(reasoner.puzzle, reasoner.marks(steps[-1][2]))


def test_a_crossed_out_link_has_exactly_no_bridge():
    reasoner = Reasoner(puzzle_of("22 22"))
    bare = reasoner.candidates([0, 0, 0, 0])
    crossed_out = reasoner.candidates([MAX_BRIDGES + 1, 0, 0, 0])
    assert reasoner.marks(crossed_out) == (0, 0, 0, 0)
    assert reasoner.export_sets(bare, crossed_out) == [[0, 0, 0, 1, 0]]


@pytest.mark.parametrize(
    ("picture", "marks", "sentence"),
    [
        ("121", [2, 0], "But then this 1 has two bridges, which is too many."),
        ("121", [3, 0], "But then this 1 can get no bridge at all."),
        (".1. 1.1 .1.", [1, 1], "But then the bridges between these four islands cross."),
        (
            "22 22",
            [2, 0, 0, 0],
            "But then this group has all its bridges, and is cut off from the rest.",
        ),
        ("??", [3], "But then the rest of the board has no way left to reach this island."),
    ],
)
def test_wrong_marks_are_a_contradiction(picture, marks, sentence):
    reasoner = Reasoner(puzzle_of(picture))
    position = reasoner.look(reasoner.candidates(marks))
    assert reasoner.contradiction(position).sentence.pointing() == sentence


def test_a_fingerprint_sees_through_turns_and_mirrors_only():
    original = fingerprint(puzzle_of("1.3 ..2"))
    assert fingerprint(puzzle_of("3.1 2..")) == original
    assert fingerprint(puzzle_of("1. .. 32")) == original
    assert fingerprint(puzzle_of("1?3 ..2")) != original


def test_shared_neighbours_with_nothing_left_say_so_in_words():
    told = []
    for drill in LIBRARY.drill(game_named("hashi"), "shared-neighbours"):
        puzzle = read(drill.puzzle).puzzle
        reasoner = Reasoner(puzzle)
        marks = edited(starting_marks(puzzle), read_edits(drill.marks))
        for found in filter(None, shared_neighbours(reasoner.look(reasoner.candidates(marks)))):
            told += [part.sentence.pointing() for part in found.parts()]
    assert any("nothing for any other island" in words for words in told)
    assert [words for words in told if re.search(r"(only|at most) (0|no)\b", words)] == []
