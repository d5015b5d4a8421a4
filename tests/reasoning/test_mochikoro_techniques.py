"""Each Mochikoro technique on a small position: what it concludes, and in what words."""

import pytest

from lamplit.core.grid import Grid, bits
from lamplit.core.jobs import finish
from lamplit.games.mochikoro.cases import all_unfit
from lamplit.games.mochikoro.model import DARK, PALE, UNDECIDED, Puzzle
from lamplit.games.mochikoro.reasoner import Reasoner
from lamplit.games.mochikoro.techniques import TECHNIQUES
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import reasoning_budget
from support.engine import read

# Puzzles from our own setter that use a technique which random boards seldom do.
RARE_POSITIONS = [
    "mochikoro/6/6/h4m2p9n1k",
    "mochikoro/6/6/j6m2n3h1j4h2i",
    "mochikoro/5/5/h3l2n4h1i",
    "mochikoro/5/5/o3g6q4g",
]

# A word is a row: `#` is dark, `.` pale and `_` undecided. In the outcome, `x` is a cell of
# the rectangle that is struck out.
CASES = {
    "finished-island": (
        "2._ ___ ___",
        "2.# ##_ ___",
        "This 2 has all its cells and cannot grow, so the marked cells are dark.",
    ),
    "between-numbers": (
        "2_3 ___ ___",
        "2#3 ___ ___",
        "If the marked cell were pale, it would put these two numbers on one island. So it is "
        "dark.",
    ),
    "three-pale": (
        "..__ .___ ____",
        "..__ ..__ ____",
        "This 2×2 block has three pale cells, and an island must be a rectangle, so the marked "
        "cell is pale too.",
    ),
    "three-dark": (
        "##_ #_2 ___",
        "##_ #.2 ___",
        "This 2×2 block has three dark cells, and four are not allowed, so the marked cell is "
        "pale.",
    ),
    "only-rectangle": (
        "3#_ ___ ___",
        "3#_ .__ .__",
        "Only one rectangle fits this 3: any other would cover a dark cell or run into a pale one. "
        "So the marked cells are pale.",
    ),
    "no-bends": (
        ".._ #__ ___",
        ".._ ##_ ___",
        "If the marked cell were pale, it would form an L with these two pale cells. Islands "
        "are rectangles, so it is dark.",
    ),
    "unnumbered-island": (
        "##_ #__ __1",
        "##_ #._ __1",
        "This 2×2 block cannot be all dark, so the marked cell is pale. No number can reach it, "
        "but an island does not need one.",
    ),
    "only-corner": (
        "1#__ #__2 ____",
        "1#__ #._2 ____",
        "This island has only one corner left to connect by, so the marked cell is pale.",
    ),
    "always-covered": (
        "6___ ____ ____ ____",
        "6.__ ..__ ____ ____",
        "Both rectangles that still fit this 6 cover the marked cells, so they are pale.",
    ),
    "always-bordered": (
        "2__ ___ ___",
        "2__ _#_ ___",
        "Both rectangles that still fit this 2 have the marked cell just outside a side, so it is "
        "dark.",
    ),
    "only-way-out": (
        "#3.. 1### #___ __4_",
        "#3.. 1### #.__ __4_",
        "This group of islands can reach the other islands only through the marked cell, so "
        "that cell is pale.",
    ),
    "whole-side": (
        "#1#_ _#_. _#_4 2_#_",
        "#1#_ _#.. _#.4 2_#_",
        "This island must stay a rectangle, so the marked cells are all dark or all pale. Dark "
        "would fill this 2×2 block, so they are pale.",
    ),
    "no-free-corner": (
        "_4__ ____ __#_ ___2",
        "xxxx ____ __#_ ___2",
        "If this 4 filled the marked 4×1 rectangle, it could not meet another island at any "
        "corner. So rule it out.",
    ),
    "rim-fills-block": (
        "__3__ __#__ __#_4 6.___ _____",
        "__3_x __#_x __#_x 6.__x _____",
        "If this 4 filled the marked 1×4 rectangle, the dark cells around it would make this 2×2 "
        "block all dark. So rule it out.",
    ),
    "bottleneck": (
        "___#_ 2#3_. ___## _#_._ 2__4_",
        "___#_ 2#3.. ___## _#_._ 2__4_",
        "Every route from this island to the other islands passes through the marked cell, so "
        "that cell is pale.",
    ),
    "grow-to-connect": (
        "_____ _#_6. #1#__ ###._ 3..#_",
        "_____ _#_6. #1#.. ###._ 3..#_",
        "This island must stay a rectangle, so the marked cells are all dark or all pale. Dark "
        "would cut off this group of islands, so they are pale.",
    ),
    "cover-or-block": (
        "____3 ___#_ _.6#_ _____ ___2_",
        "____3 ___#_ _.6#. _____ ___2_",
        "The island of this 3 either covers the marked cell, or makes the rest of this 2×2 block "
        "dark. Either way, that cell is pale.",
    ),
    "cover-or-corner": (
        "__3#_ _#__2 ____# _#_4_ #1#__",
        "__3#_ _#__2 __._# _#_4_ #1#__",
        "Each rectangle that still fits this 4 either covers the marked cell or has it as its "
        "only corner to connect by, so that cell is pale.",
    ),
    "crowded-neighbour": (
        "_____ 6.___ ____3 _____ __4__",
        "_____ xx___ xx__3 xx___ __4__",
        "If this 6 filled the marked 2×3 rectangle, it would leave no room for this 4. So rule it "
        "out.",
    ),
    "rim-cuts-network": (
        "4____ _____ __3__ _#__# #1#2_",
        "4____ _____ xxx__ _#__# #1#2_",
        "If this 3 filled the marked 3×1 rectangle, the dark cells around it would cut off this "
        "island. So rule it out.",
    ),
    "contested-cell": (
        "_____ _____ _#..9 _____ 4____",
        "_____ _#___ _#..9 _____ 4____",
        "If the marked cell were pale, no island could run alongside it, and then this 9 and this "
        "4 could not both fit. So it is dark.",
    ),
    "two-rims": (
        "_____ __6__ _____ _#_4_ 3____",
        "xxx__ xxx__ _____ _#_4_ 3____",
        "If this 6 filled the marked 3×2 rectangle, the island of this 3 would have to keep "
        "clear, and the dark cells around both would fill this 2×2 block. "
        "So rule it out.",
    ),
    "closed-pair": (
        "_3___ __#__ ___6_ _____ 4____",
        "_x___ _x#__ _x_6_ _____ 4____",
        "If this 3 filled the marked 1×3 rectangle, the island of this 4 would have to keep "
        "clear, and the dark cells around both would cut the rectangle off from other islands. "
        "So rule it out.",
    ),
}

CONTRADICTIONS = {
    "##_ ##_ __1": "But then this 2×2 block is all dark, which is not allowed.",
    "..___ .#___": "But then an island bends in this 2×2 block, and cannot be a rectangle.",
    "3_# _#_ #__": "But then no rectangle fits this 3: "
    "each would cover a dark cell or run into a pale one.",
    "?.? ___": "But then these two question marks share an island.",
    "1#__ _#_2": "But then this island is cut off from the other islands.",
}


def set_up(picture):
    """Return a reasoner, and the candidates of the pictured position."""
    rows = picture.split()
    letters = "".join(rows)
    numbers = {
        cell: None if letter == "?" else int(letter)
        for cell, letter in enumerate(letters)
        if letter not in "#._"
    }
    reasoner = Reasoner(Puzzle(Grid(len(rows[0]), len(rows)), numbers))
    marks = [{"#": DARK, "_": UNDECIDED}.get(letter, PALE) for letter in letters]
    return reasoner, reasoner.candidates(marks)


def first_deduction(technique_id, reasoner, candidates):
    technique = next(each for each in TECHNIQUES if each.id == technique_id)
    return next(iter(technique.find(reasoner.look(candidates))))


def outcome(picture, reasoner, candidates, deduction):
    """Redraw the picture with what a deduction decides or strikes out."""
    rows = [list(row) for row in picture.split()]
    for row, col, letter in reasoner.export_sets(candidates, candidates & ~deduction.eliminated):
        rows[row][col] = letter
    for number in reasoner.clues.numbers:
        for rectangle in number.rectangles:
            if number.bit(rectangle) & deduction.eliminated:
                for row, col in map(reasoner.grid.row_col, bits(rectangle.body)):
                    rows[row][col] = "x"
    return " ".join(map("".join, rows))


@pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda technique: technique.id)
def test_a_technique_reaches_its_conclusion_and_says_why(technique):
    picture, expected, words = CASES[technique.id]
    reasoner, candidates = set_up(picture)
    assert reasoner.contradiction(reasoner.look(candidates)) is None
    deduction = first_deduction(technique.id, reasoner, candidates)
    assert outcome(picture, reasoner, candidates, deduction) == expected
    assert deduction.sentence.pointing() == words
    assert deduction.sentence.cells(concluded=True)


@pytest.mark.parametrize(("picture", "words"), CONTRADICTIONS.items())
def test_a_broken_position_names_its_fault(picture, words):
    reasoner, candidates = set_up(picture)
    assert reasoner.contradiction(reasoner.look(candidates)).sentence.pointing() == words


def test_a_rectangle_that_plainly_does_not_fit_rests_on_the_cell_in_its_way():
    reasoner, candidates = set_up("2#_ ___ __#")
    deduction = first_deduction("only-rectangle", reasoner, candidates)
    assert deduction.premises == 1 << reasoner.grid.size + 1


def test_a_struck_rectangle_is_outlined_and_named_but_writes_no_mark():
    reasoner, before = set_up(CASES["no-free-corner"][0])
    deduction = first_deduction("no-free-corner", reasoner, before)
    after = before & ~deduction.eliminated
    assert reasoner.marks(after) == reasoner.marks(before)
    assert reasoner.draw_ruled_out(before, after) == [
        {"paint": paint, "d": "M12 12L388 12L388 88L12 88Z"}
        for paint in ("line-halo", "struck-outline")
    ]
    assert "from row 1, column 1 to row 1, column 4" in deduction.sentence.naming(reasoner.grid)


@pytest.mark.parametrize("link", RARE_POSITIONS)
def test_the_rare_puzzles_still_need_the_rare_technique(link):
    game, puzzle, _ = read(link)
    proof = finish(prove_from_clues(game, puzzle, reasoning_budget()))
    assert "cover-or-corner" in [step.technique.id for step in proof.steps]


def test_many_rectangles_that_plainly_fail_are_told_as_one_case():
    reasoner, candidates = set_up("_#_ #2# _#_")
    (case,) = reasoner.contradiction(reasoner.look(candidates)).cases()
    expected = "Four rectangles do not fit: each would cover one of these four dark cells."
    assert case.sentence.pointing() == expected


@pytest.mark.parametrize(("side", "listed"), [(20, 1), (21, 0)])
def test_rectangles_that_another_number_bars_are_listed_only_on_a_small_board(side, listed):
    reasoner, candidates = set_up(" ".join(["2_1".ljust(side, "_"), *["_" * side] * (side - 1)]))
    position = reasoner.look(candidates)
    assert len(all_unfit(position, position.choices[0])) == listed
