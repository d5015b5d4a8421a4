"""Save files from Simon Tatham's Bridges: lines of `KEY     :LENGTH:VALUE`."""

import re
from collections.abc import Iterator

from lamplit.core.errors import InputError, quoted
from lamplit.core.grid import Grid
from lamplit.core.messages import gettext
from lamplit.core.parsing import Sheet
from lamplit.formats import pzprv3, tatham
from lamplit.formats.numbers import Numbers, decode_numbers

Pair = tuple[int, int]  # two islands, the upper or left one first

_RECORD = re.compile(r"([A-Z]+)\s*:(\d{1,7}):(.*)")
_MOVES = ("MOVE", "SOLVE", "RESTART")
# L sets a number of bridges and N turns a cross on or off. M, a mark on an island, is not kept.
_EDIT = re.compile(r"([LN])(\d{1,3}),(\d{1,3}),(\d{1,3}),(\d{1,3})(?:,([012]))?")
_PASSED_OVER = re.compile(r"S|M\d+,\d+|")


def split_save(text: str) -> tuple[str, Grid, Sheet]:
    """Return a save's type, its grid, and its position as the tables of a pzprv3 file."""
    records = list(_records(text))
    fields = dict(records)
    kind = fields.get("GAME", tatham.PUZZLE_TYPE).lower()
    if kind != tatham.PUZZLE_TYPE:
        return kind, Grid(1, 1), Sheet([])
    moves = [(key, value) for key, value in records if key in _MOVES]
    position = fields.get("STATEPOS", "")
    if "DESC" not in fields or not re.fullmatch(r"\d{1,7}", position):
        raise _cut_off()
    # The states count from 1, and those after this one wait to be redone.
    made = max(0, int(position) - 1)
    if made > len(moves):
        raise _cut_off()
    parameters = fields.get("CPARAMS") or fields.get("PARAMS", "")
    encoded = tatham.read_id(f"{parameters}:{fields['DESC']}")
    if encoded is None:
        raise _unreadable(parameters)
    grid, islands = encoded.grid, decode_numbers(*encoded)
    segments = pzprv3.write_segments(grid, _replay(grid, islands, moves[:made]))
    return kind, grid, Sheet(filter(None, pzprv3.write_numbers(grid, islands) + segments))


def _records(text: str) -> Iterator[tuple[str, str]]:
    for line in filter(None, map(str.strip, text.splitlines())):
        record = _RECORD.fullmatch(line)
        if record is None:
            raise _unreadable(line)
        key, length, value = record.groups()
        if key in (*_MOVES, "DESC", "STATEPOS") and len(value) < int(length):
            raise _cut_off()
        yield key, value


def _replay(grid: Grid, islands: Numbers, moves: list[tuple[str, str]]) -> dict[Pair, str]:
    bridges: dict[Pair, str] = {}
    crossed: set[Pair] = set()
    for key, move in moves:
        if key == "RESTART":
            bridges, crossed = {}, set()
            continue
        for part in move.split(";"):
            if _PASSED_OVER.fullmatch(part):
                continue
            edit = _EDIT.fullmatch(part)
            pair = edit and _pair(grid, islands, *map(int, edit.group(2, 3, 4, 5)))
            if not edit or not pair or (edit[1] == "L") != bool(edit[6]):
                raise _unreadable(part)
            if edit[1] == "L":
                bridges[pair] = edit[6]
            else:
                crossed ^= {pair}
    built = {pair: count for pair, count in bridges.items() if count != "0"}
    return dict.fromkeys(crossed, "-1") | built


def _pair(grid: Grid, islands: Numbers, *places: int) -> Pair | None:
    """Return the islands at two places, given as x and y, if they are in sight of each other."""
    x, y, other_x, other_y = places
    if not (grid.contains(y, x) and grid.contains(other_y, other_x)):
        return None
    first, second = sorted((grid.cell(y, x), grid.cell(other_y, other_x)))
    line = range(first, second + 1, 1 if y == other_y else grid.width)
    is_straight = x == other_x or y == other_y
    is_clear = [cell for cell in line if cell in islands] == [first, second]
    return (first, second) if is_straight and is_clear else None


def _cut_off() -> InputError:
    return InputError("cut-off", gettext("The save file is cut off. Save it again."))


def _unreadable(text: str) -> InputError:
    message = gettext("{text} cannot be read in the save file.", text=quoted(text))
    return InputError("malformed", message)
