"""Hakoiri in links, in files and in JSON."""

from lamplit.core.errors import InputError
from lamplit.core.grid import Grid, bits, first_index, mask_of
from lamplit.core.marks import Marks, cell_rows
from lamplit.core.messages import gettext, pgettext
from lamplit.core.parsing import Sheet
from lamplit.formats import pzprv3
from lamplit.formats.numbers import Numbers, blank_runs, check_range, cut_off
from lamplit.formats.rooms import decode_rooms, encode_rooms, rooms_from_labels
from lamplit.games.hakoiri.model import (
    CIRCLE,
    EMPTY,
    NOTE_BITS,
    SHAPES,
    SQUARE,
    TRIANGLE,
    UNDECIDED,
    Puzzle,
    allows,
    notes,
)

LETTERS = {CIRCLE: "c", SQUARE: "s", TRIANGLE: "t", EMPTY: "."}

# puzz.link puts the triangle second, where our keys put the square.
_SHAPE_OF_DIGIT = {1: CIRCLE, 2: TRIANGLE, 3: SQUARE}
_DIGIT_OF_SHAPE = {shape: digit for digit, shape in _SHAPE_OF_DIGIT.items()}
_BLANKS = "abcdefghijklmnopqrstuvwxyz"


def decode(grid: Grid, body: str) -> Puzzle:
    """Read the walls, then the givens. As on puzz.link, a stray character is one blank."""
    rooms, rest = decode_rooms(grid, body)
    clues: Numbers = {}
    cell = 0
    for letter in rest:
        if cell >= grid.size:
            break
        if letter in "0123456789.":
            clues[cell] = None if letter == "." else int(letter)
        cell += _BLANKS.index(letter) + 1 if letter in _BLANKS else 1
    if cell < grid.size:
        raise cut_off(grid, cell)
    return _checked_puzzle(grid, rooms, clues)


def encode(puzzle: Puzzle) -> str:
    """Write the walls, then the givens."""
    tokens = {cell: str(digit or ".") for cell, digit in _clues(puzzle).items()}
    return encode_rooms(puzzle.grid, puzzle.rooms) + blank_runs(puzzle.grid, tokens, _BLANKS)


def read_sheet(grid: Grid, sheet: Sheet) -> tuple[Puzzle, Marks]:
    """Read a count of rooms, their labels, the givens and the player's marks."""
    sheet.table(pgettext("part of a file", "count of rooms"), 1, 1, int, blank="1")
    labels = sheet.table(
        pgettext("part of a file", "rooms"), grid.height, grid.width, int, blank="0"
    )
    puzzle = _checked_puzzle(
        grid, rooms_from_labels(grid, labels), pzprv3.read_numbers(grid, sheet)
    )
    answers = sheet.table(
        pgettext("part of a file", "answers"), grid.height, grid.width, _read_mark, blank="."
    )
    marks = [
        mark if allows(puzzle, cell, mark) else puzzle.givens[cell]
        for cell, mark in enumerate(answers)
    ]
    return puzzle, marks


def write_sheet(puzzle: Puzzle, marks: Marks) -> list[str]:
    """Write a count of rooms, their labels, the givens and the player's marks."""
    grid, givens = puzzle.grid, puzzle.givens
    labels = [str(puzzle.room_numbers[cell]) for cell in range(grid.size)]
    answers = ["." if givens[cell] else _write_mark(mark) for cell, mark in enumerate(marks)]
    return [
        str(len(puzzle.rooms)),
        *pzprv3.write_table(labels, grid.width),
        *pzprv3.write_numbers(grid, _clues(puzzle)),
        *pzprv3.write_table(answers, grid.width),
    ]


def export_solution(puzzle: Puzzle, marks: Marks) -> list[str]:
    """Write a string for each row."""
    return cell_rows(puzzle.grid, marks, LETTERS)


def _clues(puzzle: Puzzle) -> Numbers:
    """Return the givens as puzz.link numbers them, and the question marks."""
    digits = {cell: _DIGIT_OF_SHAPE[shape] for cell, shape in enumerate(puzzle.givens) if shape}
    return {**dict.fromkeys(bits(puzzle.mysteries)), **digits}


def _read_mark(token: str) -> int:
    written, _, pencilled = token.partition("[")
    if written == "+":
        return EMPTY
    if written != ".":
        return _SHAPE_OF_DIGIT[int(written)]
    mark = UNDECIDED
    for note in filter(None, pencilled.removesuffix("]").split(",")):
        mark |= NOTE_BITS[_SHAPE_OF_DIGIT[int(note)]]
    return mark


def _write_mark(mark: int) -> str:
    if mark == EMPTY:
        return "+"
    if mark in SHAPES:
        return str(_DIGIT_OF_SHAPE[mark])
    if not notes(mark):
        return "."
    slots = [str(digit) if shape in notes(mark) else "" for digit, shape in _SHAPE_OF_DIGIT.items()]
    return f".[{','.join(slots)},]"


def _checked_puzzle(grid: Grid, rooms: tuple[int, ...], clues: Numbers) -> Puzzle:
    refusal = gettext("The {clue} at {place} is impossible: the shapes are numbered 1 to 3.")
    check_range(grid, clues, len(SHAPES), refusal)
    for room in rooms:
        if room.bit_count() < len(SHAPES):
            message = gettext(
                "The room at {place} has under three cells, so the three shapes cannot fit.",
                place=grid.describe(first_index(room)),
            )
            raise InputError("small-room", message)
    shapes = {cell: _SHAPE_OF_DIGIT[digit] for cell, digit in clues.items() if digit is not None}
    givens = tuple(shapes.get(cell, UNDECIDED) for cell in range(grid.size))
    return Puzzle(grid, rooms, givens, mysteries=mask_of(clues.keys() - shapes.keys()))
