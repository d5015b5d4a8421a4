"""Working out the puzzle on screen from accessible names alone."""

import re
from itertools import pairwise

_SHAPE_CODES = {"given circle": "1", "given triangle": "2", "given square": "3"}
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"


def heard_link(player):
    """Return the link of the square board that a screen reader is told of."""
    player.settle()
    spoken = player.page.get_by_role("application").aria_snapshot()
    game, size = re.search(r'application "(\w+) board, .*?(\d+)×', spoken).groups()
    heard = {}
    for name in re.findall(r'button "(.*?)"', spoken):
        row, col = re.search(r"row (\d+), column (\d+)", name, re.IGNORECASE).groups()
        heard[int(row) - 1, int(col) - 1] = name
    side = range(int(size))
    rows = [[heard.get((row, col), "") for col in side] for row in side]
    clues = _rooms(rows) + _shapes(rows) if game == "Hakoiri" else _numbers(rows)
    return f"{game.lower()}/{size}/{size}/{clues}"


def named_cell(player, cell):
    """Find a cell or an island by the place in its name."""
    row, col = (int(number) + 1 for number in cell.split(","))
    place = re.compile(rf"row {row}, column {col}\b", re.IGNORECASE)
    return player.page.get_by_role("application").get_by_role("button", name=place)


def _numbers(rows):
    found = [re.search(r"(?:Island|number) (\d+)", name) for row in rows for name in row]
    return "".join(f"{int(match[1]):x}" if match else "g" for match in found)


def _shapes(rows):
    return "".join(_SHAPE_CODES.get(name.partition(": ")[2], "a") for row in rows for name in row)


def _rooms(rows):
    rooms = [[re.search(r"room (\d+)", name)[1] for name in row] for row in rows]
    upright = [left != right for row in rooms for left, right in pairwise(row)]
    level = [
        above != below
        for upper, lower in pairwise(rooms)
        for above, below in zip(upper, lower, strict=True)
    ]
    return _packed(upright) + _packed(level)


def _packed(walls):
    bits = "".join(str(int(wall)) for wall in walls)
    fives = (bits[start : start + 5].ljust(5, "0") for start in range(0, len(bits), 5))
    return "".join(_BASE_32[int(five, 2)] for five in fives)
