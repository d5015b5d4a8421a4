"""Each Hakoiri technique on a tiny position: just what it concludes, and how it says so.

A position is rows of cells. A cell is its room's number, then what it holds: `C`, `S`, `T` or
`.` if that is written, some of `cste` if just those are left, or nothing if all are.
"""

import pytest

from lamplit.core.grid import Grid, mask_of
from lamplit.games.hakoiri.model import CIRCLE, EMPTY, NOTE_BITS, SQUARE, TRIANGLE, Puzzle
from lamplit.games.hakoiri.reasoner import Reasoner
from lamplit.games.hakoiri.techniques import TECHNIQUES

WRITTEN = {"C": CIRCLE, "S": SQUARE, "T": TRIANGLE, ".": EMPTY}
OPTIONS = {"c": CIRCLE, "s": SQUARE, "t": TRIANGLE, "e": EMPTY}

# technique -> the position before, the position after, the sentence
STEPS = {
    "finished-room": (
        "1C 1S 1T 1 1",
        "1C 1S 1T 1. 1.",
        "This room has all three shapes, so the marked cells are Empty.",
    ),
    "last-place": (
        "1ste 1 1ste 1.",
        "1ste 1C 1ste 1.",
        "This room has only one place left for its circle, so the marked cell is a circle.",
    ),
    "last-option": (
        "1C 1ct 1 1",
        "1C 1T 1 1",
        "The marked cell cannot be a square, and its room has a circle. "
        "The cell must hold a shape, so it is a triangle.",
    ),
    "three-in-a-block": (
        "1C 1cst 1 / 2cst 2 2",
        "1C 1cst 1 / 2cst 2. 2",
        "These three cells touch each other, so they use up all three shapes. The marked cell "
        "touches them all, so it is Empty.",
    ),
    "no-touching": (
        "1C 1 1 / 2 2 2",
        "1C 1 1 / 2ste 2ste 2",
        "Equal shapes never touch, so this circle rules out a circle in the marked cells.",
    ),
    "just-enough-cells": (
        "1 1C 1 1.",
        "1cst 1C 1cst 1.",
        "This room needs two more shapes and has only two cells for them, "
        "so the marked cells must hold shapes.",
    ),
    "cut-off": (
        "1 1. 1C 1 1",
        "1. 1. 1C 1 1",
        "A shape in the marked cell could never join the others, since no cell beside it can hold "
        "a shape. So it is Empty.",
    ),
    "only-way-out": (
        "1C 1S 1 1 2 2 2T",
        "1C 1S 1cst 1 2 2 2T",
        "This group must join the other shapes, and its only way out is the marked cell, "
        "so that cell holds a shape.",
    ),
    "all-spoken-for": (
        "1cst 1cst 1cst 1",
        "1cst 1cst 1cst 1.",
        "These three cells must hold their room’s three shapes, so the marked cell is Empty.",
    ),
    "touches-every-place": (
        "1 1 1ste / 2 2 2",
        "1 1 1ste / 2ste 2ste 2",
        "Wherever the circle of this room goes, it touches the marked cells, "
        "so no circle can go there.",
    ),
    "two-homes": (
        "1te 1 1 1te",
        "1te 1cs 1cs 1te",
        "The circle and the square of this room fit only in the marked cells, so those cells hold "
        "them, in some order.",
    ),
    "room-pair": (
        "1 1cs 1cs 1",
        "1te 1cs 1cs 1te",
        "These two cells must be their room’s circle and square in some order, so neither shape "
        "can go in the marked cells.",
    ),
    "bottleneck": (
        "1C 1 1 2 2 / 1 1 1. 2 2T",
        "1C 1cst 1 2 2 / 1 1 1. 2 2T",
        "All shapes must connect, and every path from this circle to this triangle runs through "
        "the marked cell. So that cell holds a shape.",
    ),
    "no-neighbour": (
        "1C 1S 1 1",
        "1C 1S 1 1.",
        "This room has only one shape left to place. In the marked cell, it would have no shape "
        "beside it to join. So that cell is Empty.",
    ),
    "last-link": (
        "1C 1 2 2 / 1. 1S 1 2",
        "1C 1 2 2 / 1. 1S 1. 2",
        "This room has only one shape left to place, which must link this circle to the others. "
        "It cannot do that from the marked cell, so that cell is Empty.",
    ),
    "touching-pair": (
        "1cs 1 1 / 2cs 2 2",
        "1cs 1te 1 / 2cs 2te 2",
        "These two cells touch, so they are a circle and a square in some order. Either shape in "
        "the marked cells would touch its equal or share its room.",
    ),
    "beside-a-room": (
        "1 1 1 / 2. 2 2. / 2 2 2",
        "1 1 1 / 2. 2. 2. / 2 2 2",
        "The marked cell touches every cell where this room can have a shape, and so touches a "
        "circle, a square and a triangle. It is Empty.",
    ),
    "roadblock": (
        "1 1S 1ce 2T 2 2",
        "1ste 1S 1ce 2T 2 2",
        "This square can join the others only through this gap, where only a circle fits. A circle "
        "in the marked cell would touch that one or share its room, so none goes there.",
    ),
    "trio": (
        "1cst 1cst 1 / 2st 2. 2 / 2 2 2",
        "1cst 1cst 1ste / 2st 2. 2 / 2 2 2",
        "These three cells all touch or share rooms, so they hold one of each shape. Wherever "
        "their circle goes, it rules out a circle in the marked cell.",
    ),
    "either-way": (
        "1cs 1 1 / 2st 2 2ct",
        "1cs 1ste 1ste / 2st 2ste 2ct",
        "If this cell is a square, this second cell is a circle. If it is a triangle, this third "
        "cell is. Either way, no circle can go in the marked cells.",
    ),
    "room-routes": (
        "1C 1 1 1",
        "1C 1 1 1.",
        "This room has two shapes left to place. With a shape in the marked cell, no way of "
        "placing them connects all the shapes. So that cell is Empty.",
    ),
}

DEAD_ENDS = {
    "1C 1c 1 1": "But then this cell must hold a shape, and none fits there.",
    "1C 1 1 / 2 2C 2": "But then these two circles touch.",
    "1C 1 1C 1": "But then this room has more than one circle.",
    "1ste 1ste 1ste": "But then this room has no place for its circle.",
    "1cst 1cst 1cst 1cst": "But then this room holds more than three shapes.",
    "1 1 1.": "But then this room has too few cells left for its three shapes.",
    "1cst 1cst 1 / 2cst 2cst 2": (
        "But then this 2×2 block holds four shapes, so two equal ones touch."
    ),
    "1C 1. 1S 1": "But then this circle is cut off from the other shapes.",
    "1C 1T 1. 1S 2C 2T 2S": "But then this group is cut off from the other shapes.",
    "1C 1T 1 1. 1 2C 2T 2S": "But then this area is cut off from the other shapes.",
}


def read(picture):
    """Return a position's reasoner and candidates."""
    rows = [row.split() for row in picture.split("/")]
    cells = [cell for row in rows for cell in row]
    labels = dict.fromkeys(cell[0] for cell in cells)
    rooms = [mask_of(at for at, cell in enumerate(cells) if cell[0] == label) for label in labels]
    reasoner = Reasoner(Puzzle(Grid(len(rows[0]), len(rows)), tuple(rooms), (0,) * len(cells)))
    candidates = reasoner.candidates([WRITTEN.get(cell[1:], 0) for cell in cells])
    for at, cell in enumerate(cells):
        for letter, option in OPTIONS.items():
            if cell[1:].islower() and letter not in cell:
                candidates &= ~reasoner.board.layer(option, 1 << at)
    return reasoner, candidates


@pytest.mark.parametrize("technique", TECHNIQUES, ids=lambda technique: technique.id)
def test_a_technique_draws_its_conclusion_and_says_why(technique):
    before, after, sentence = STEPS[technique.id]
    reasoner, candidates = read(before)
    deduction = next(iter(technique.find(reasoner.look(candidates))))
    assert deduction.sentence.pointing() == sentence
    assert candidates & ~deduction.eliminated == read(after)[1]
    assert not deduction.premises & candidates
    assert deduction.sentence.cells(concluded=True)


@pytest.mark.parametrize(("picture", "sentence"), DEAD_ENDS.items())
def test_a_hopeless_position_names_its_fault(picture, sentence):
    reasoner, candidates = read(picture)
    assert reasoner.contradiction(reasoner.look(candidates)).sentence.pointing() == sentence


def test_notes_mean_nothing_and_a_question_mark_is_never_empty():
    reasoner = Reasoner(Puzzle(Grid(4, 1), (0b1111,), (0, 0, 0, 0), mysteries=0b0010))
    assert reasoner.candidates([NOTE_BITS[CIRCLE], 0, 0, 0]) == read("1 1cst 1 1")[1]


def test_a_step_exports_what_it_writes_and_draws_what_it_only_rules_out():
    reasoner, before = read("1 1 1 1")
    _, after = read("1C 1cse 1 1.")
    assert reasoner.export_sets(before, after) == [[0, 0, "c"], [0, 3, "."]]
    paints = [shape["paint"] for shape in reasoner.draw_ruled_out(before, after)]
    assert paints == ["pencilled mulberry", "struck slash"]


def test_a_cell_that_must_hold_a_shape_says_so_and_notes_which_still_fit():
    reasoner, before = read("1C 1 1 1")
    _, after = read("1C 1st 1 1")
    *notes, outline = reasoner.draw_ruled_out(before, after)
    assert [note["paint"] for note in notes][-2:] == ["pencilled verdigris", "pencilled mulberry"]
    assert outline["paint"] == "some-shape"
