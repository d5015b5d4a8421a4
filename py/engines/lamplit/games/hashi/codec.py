"""Hashi in links, in files and in JSON."""

from lamplit.core.errors import InputError
from lamplit.core.grid import Grid
from lamplit.core.marks import Marks
from lamplit.core.messages import gettext, pgettext
from lamplit.core.parsing import Sheet
from lamplit.formats import pzprv3
from lamplit.formats.numbers import Numbers, check_range, decode_numbers, encode_numbers
from lamplit.games.hashi.model import MAX_NUMBER, NO_BRIDGE, Puzzle, bridges_in

_FILE_SEGMENTS = {"0": 0, "1": 1, "2": 2, "-1": NO_BRIDGE}


def decode(grid: Grid, body: str) -> Puzzle:
    """Read the islands."""
    return _checked_puzzle(grid, decode_numbers(grid, body))


def encode(puzzle: Puzzle) -> str:
    """Write the islands."""
    return encode_numbers(puzzle.grid, puzzle.numbers)


def read_sheet(grid: Grid, sheet: Sheet) -> tuple[Puzzle, Marks]:
    """Read the islands, then the bridges, which a file holds one cell's length at a time."""
    puzzle = _checked_puzzle(grid, pzprv3.read_numbers(grid, sheet))
    read = _FILE_SEGMENTS.__getitem__
    across = sheet.table(
        pgettext("part of a file", "bridges across"), grid.height, grid.width - 1, read, blank="0"
    )
    down = sheet.table(
        pgettext("part of a file", "bridges down"), grid.height - 1, grid.width, read, blank="0"
    )
    marks = []
    for link in puzzle.links:
        starts = range(link.first, link.second, link.stride)
        if link.stride == grid.width:
            segments = [down[cell] for cell in starts]
        else:
            # That table's rows are one shorter than the board's.
            segments = [across[cell - cell // grid.width] for cell in starts]
        # A bridge counts only if it runs the whole way, but one cross rules the link out.
        marks.append(NO_BRIDGE if NO_BRIDGE in segments else min(segments))
    return puzzle, marks


def write_sheet(puzzle: Puzzle, marks: Marks) -> list[str]:
    """Write the islands, then the bridges."""
    grid = puzzle.grid
    tokens = {
        link.ends: "-1" if mark == NO_BRIDGE else str(bridges_in(mark))
        for link, mark in zip(puzzle.links, marks, strict=True)
    }
    return pzprv3.write_numbers(grid, puzzle.numbers) + pzprv3.write_segments(grid, tokens)


def export_solution(puzzle: Puzzle, marks: Marks) -> list[list[int]]:
    """Write `[row, col, row2, col2, bridges]` for each link that has any."""
    position = puzzle.grid.row_col
    return [
        [*position(link.first), *position(link.second), bridges]
        for link, bridges in zip(puzzle.links, marks, strict=True)
        if bridges_in(bridges)
    ]


def _checked_puzzle(grid: Grid, numbers: Numbers) -> Puzzle:
    refusal = gettext(
        "The {clue} at {place} is impossible: an island has 1 to {most} bridges.", most=MAX_NUMBER
    )
    check_range(grid, numbers, MAX_NUMBER, refusal)
    if len(numbers) < 2:
        raise InputError(
            "too-few-islands", gettext("The board has under two islands: nothing to bridge.")
        )
    return Puzzle(grid, numbers)
