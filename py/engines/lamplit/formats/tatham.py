"""Game IDs from Simon Tatham's Bridges: `PARAMETERS:DESCRIPTION`."""

import re

from lamplit.core.errors import InputError, quoted
from lamplit.core.messages import gettext, ngettext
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
            gettext(
                "This is a random seed, which only Tatham's own program can turn into a board. "
                "Copy its game ID instead: the one with a colon."
            ),
        )
    if match["no_loops"]:
        raise InputError("variant", gettext("This game ID has variant rules: it forbids loops."))
    if match["most"] not in (None, "2"):
        message = gettext(
            "This game ID has variant rules: it changes the limit of two bridges a pair."
        )
        raise InputError("variant", message)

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
            message = gettext("{text} has no meaning in a game ID.", text=quoted(letter))
            raise InputError("malformed", message)
    if cell < grid.size:
        raise cut_off(grid, cell)
    if cell > grid.size:
        message = ngettext(
            "The game ID describes {count} cell, but its board has {size}.",
            "The game ID describes {count} cells, but its board has {size}.",
            cell,
            size=grid.size,
        )
        raise InputError("malformed", message)
    return Encoded(grid, encode_numbers(grid, numbers))
