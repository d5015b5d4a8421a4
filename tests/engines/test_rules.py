"""Each broken rule, with exactly the cells that the page lights. `_` is an undecided cell."""

import pytest

from lamplit.core.grid import bits
from lamplit.core.scene import cell_name
from lamplit.games.hakoiri.model import ALL_NOTES
from support.engine import marks_of, open_board, read
from support.examples import LINKS, SOLUTIONS
from support.judges.board import Board


def faults(board, answer):
    game, puzzle, _ = open_board(board)
    marks = marks_of(game, puzzle, answer)
    broken = game.broken_rules(puzzle, marks)
    assert not (broken and game.is_won(puzzle, marks))
    assert all(str(fault.text).endswith(".") for fault in broken)
    return [
        (fault.rule, " ".join(cell_name(puzzle.grid, cell) for cell in bits(fault.cells)))
        for fault in broken
    ]


def numbered(game, picture):
    rows = picture.split()
    clues = {
        (row, col): int(letter) if letter.isdigit() else letter
        for row, letters in enumerate(rows)
        for col, letter in enumerate(letters)
        if letter.isdigit() or letter == "?"
    }
    return Board(game, len(rows[0]), len(rows), clues)


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("c___ c___ ____", [("equal-shapes-touch", "0,0 1,0")]),
        ("_s__ __s_ s___", [("equal-shapes-touch", "0,1 1,2")]),
        ("___t t___ ____", []),
        ("cs__ st__ ____", [("equal-shapes-touch", "0,1 1,0")]),
        ("c_c_ ____ ____", [("shape-repeated-in-room", "0,0 0,2")]),
        ("c.._ ____ ____", [("room-lacks-shape", "0,1 0,2")]),
        ("c.__ ____ ____", []),
        (
            "c.st .cts ____",
            [
                ("equal-shapes-touch", "0,2 1,3"),
                ("equal-shapes-touch", "0,3 1,2"),
                ("equal-shapes-touch", "0,0 1,1"),
                ("shapes-divided", "0,0"),
            ],
        ),
        ("c.__ .s__ _t__", [("shapes-divided", "0,0")]),
        ("c___ ____ ___s", []),
    ],
)
def test_hakoiri_with_a_room_in_each_row(picture, expected):
    rooms = tuple(tuple((row, col) for col in range(4)) for row in range(3))
    assert sorted(faults(Board("hakoiri", 4, 3, {}, rooms), picture.split())) == sorted(expected)


@pytest.mark.parametrize(
    ("clues", "picture", "expected"),
    [
        ("--- --- ---", "_## _## ___", [("dark-block", "0,1 0,2 1,1 1,2")]),
        ("--- --- ---", "__# #_# #__", []),
        ("--- --- ---", "..# .#_ ___", [("not-rectangle", "0,0 0,1 1,0")]),
        ("--- --- ---", ".._ .__ ___", []),
        ("3-3 --- ---", "... ___ ___", [("two-numbers", "0,0 0,1 0,2")]),
        ("?-? --- ---", "... ___ ___", [("two-numbers", "0,0 0,1 0,2")]),
        ("2-- --- ---", "... ___ ___", [("island-too-large", "0,0 0,1 0,2")]),
        ("3-- --- ---", ".._ .__ ___", [("island-too-large", "0,0 0,1 1,0")]),
        ("?-- --- ---", "... ... ___", []),
        ("3-- --- ---", "..# ##_ ___", [("island-too-small", "0,0 0,1")]),
        ("--- --- ---", ".#. ##. ___", [("islands-divided", "0,0")]),
        ("--- --- ---", ".#_ #._ ___", []),
    ],
)
def test_mochikoro(clues, picture, expected):
    assert faults(numbered("mochikoro", clues), picture.split()) == expected


@pytest.mark.parametrize(
    ("clues", "bridges", "expected"),
    [
        ("-2- 2-2 -2-", [(0, 1, 2, 1, 1), (1, 0, 1, 2, 1)], [("bridges-cross", "0,1 1,0 1,2 2,1")]),
        ("1-3 --- 2-2", [(0, 0, 0, 2, 2)], [("too-many-bridges", "0,0")]),
        ("1-1 --- 2-2", [(0, 0, 0, 2, 1)], [("group-closed-off", "0,0 0,2")]),
        ("1-? --- 2-2", [(0, 0, 0, 2, 1)], []),
        ("2-2 --- 2-2", [(0, 0, 0, 2, 1)], []),
        (
            "1-2-1 ----- 2-2--",
            [(0, 0, 0, 2, 1), (0, 2, 0, 4, 1), (2, 0, 2, 2, 2)],
            [("group-closed-off", "2,0 2,2")],
        ),
    ],
)
def test_hashi(clues, bridges, expected):
    assert faults(numbered("hashi", clues), bridges) == expected


@pytest.mark.parametrize(
    ("name", "undecided"), [("hakoiri", 0), ("hakoiri", ALL_NOTES), ("mochikoro", 0)]
)
def test_one_undecided_cell_keeps_a_board_from_winning(name, undecided):
    game, puzzle, _ = read(LINKS[name])
    marks = marks_of(game, puzzle, SOLUTIONS[name])
    assert game.is_won(puzzle, marks)

    marks["".join(SOLUTIONS[name]).index(".")] = undecided

    assert not game.is_won(puzzle, marks)
    assert game.broken_rules(puzzle, marks) == []


def test_an_all_pale_board_wins_when_it_is_the_right_rectangle():
    game, puzzle, _ = open_board(numbered("mochikoro", "4- --"))
    assert game.is_won(puzzle, marks_of(game, puzzle, ["..", ".."]))


def test_an_island_of_unknown_number_must_still_be_joined():
    game, puzzle, _ = open_board(numbered("hashi", "1-1 --- ?--"))
    assert not game.is_won(puzzle, marks_of(game, puzzle, [(0, 0, 0, 2, 1)]))
