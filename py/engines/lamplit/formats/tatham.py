"""Game IDs from Simon Tatham's Bridges: `PARAMETERS:DESCRIPTION`."""

import re

from lamplit.core.errors import InputError, quoted
from lamplit.formats.limits import read_grid
from lamplit.formats.numbers import Numbers, cut_off, encode_numbers
from lamplit.formats.puzzlink import Encoded

PUZZLE_TYPE = "bridges"

_ID = re.compile(
    r"(?P<width>\d+)(?:x(?P<height>\d+))?(?:i\d+)?(?:e\d+)?(?:m(?P<most>\d+))?"
    r"(?P<no_loops>L)?(?:d\d+)?(?P<separator>[:#])(?P<description>.*)"
)
_ISLANDS = "123456789ABCDEFG"
_BLANKS = "abcdefghijklmnopqrstuvwxyz"


def read_id(text: str) -> Encoded | None:
    """Translate a game ID into a link's grid and body. Return None for any other text."""
    match = _ID.fullmatch(text)
    if match is None:
        return None
    if match["separator"] == "#":
        raise InputError(
            "tatham-seed",
            "This is a random seed, which only Tatham's own program can turn into a board. "
            "Copy its game ID instead: the one with a colon.",
        )
    if match["no_loops"] or match["most"] not in (None, "2"):
        rule = "forbids loops" if match["no_loops"] else "changes the limit of two bridges a pair"
        raise InputError("variant", f"This game ID has variant rules: it {rule}.")

    grid = read_grid(match["width"], match["height"] or match["width"])
    numbers: Numbers = {}
    cell = 0
    for letter in match["description"]:
        if letter in _ISLANDS:
            numbers[cell] = _ISLANDS.index(letter) + 1
            cell += 1
        elif letter in _BLANKS:
            cell += _BLANKS.index(letter) + 1
        else:
            raise InputError("malformed", f"{quoted(letter)} has no meaning in a game ID.")
    if cell < grid.size:
        raise cut_off(grid, cell)
    if cell > grid.size:
        message = f"The game ID describes {cell} cells, but its board has {grid.size}."
        raise InputError("malformed", message)
    return Encoded(grid, encode_numbers(grid, numbers))
