"""The outer form of a pzprv3 file: its mark, type, height and width, then the game's tables."""

import re
from itertools import takewhile

from lamplit.core.errors import InputError
from lamplit.core.grid import Grid
from lamplit.core.messages import gettext, pgettext
from lamplit.core.parsing import Sheet
from lamplit.formats.limits import read_grid
from lamplit.formats.numbers import Numbers

_HEADER_LINES = 4
_TRAILERS = ("info:", "history:")


def is_file(text: str) -> bool:
    """Tell whether a text starts as a pzprv3 file does."""
    return text.lstrip().lower().startswith("pzprv3")


def split_file(text: str) -> tuple[str, Grid, Sheet]:
    """Return a file's type, its grid and its unread tables."""
    stripped = (line.strip() for line in re.split(r"[/\r\n]", text))
    lines = list(takewhile(lambda line: not line.startswith(_TRAILERS), filter(None, stripped)))
    if len(lines) < _HEADER_LINES:
        raise InputError(
            "cut-off", gettext("The file is cut off: it ends before the size of its board.")
        )
    _, kind, height, width = lines[:_HEADER_LINES]
    return kind.lower(), read_grid(width, height), Sheet(lines[_HEADER_LINES:])


def read_numbers(grid: Grid, sheet: Sheet) -> Numbers:
    """Read a table of clues."""
    clues = sheet.table(
        pgettext("part of a file", "clues"), grid.height, grid.width, _read_clue, blank="."
    )
    return {cell: number for cell, (is_clue, number) in enumerate(clues) if is_clue}


def _read_clue(token: str) -> tuple[bool, int | None]:
    if token in (".", "-"):
        return token == "-", None
    return True, int(token)
