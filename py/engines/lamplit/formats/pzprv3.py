"""The outer form of a pzprv3 file: its mark, type, height and width, then the game's tables."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from urllib.parse import quote, unquote

from lamplit.core.errors import InputError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import Grid
from lamplit.core.marks import Marks
from lamplit.core.messages import gettext, pgettext
from lamplit.core.parsing import Sheet, read_json
from lamplit.formats.limits import read_grid
from lamplit.formats.numbers import Numbers
from lamplit.formats.puzzlink import HOST
from lamplit.formats.titles import fit_line

_HEADER_LINES = 4
_IN_A_LINK = re.compile(r"""(?:^|[?&"'`<(])(pzprv3[.\d]*/.*)""", re.I)
_TRAILERS = ("info:", "history:")
# Just this object is read, since the history beside it can be long and deep.
_METADATA = re.compile(r"""info:\{\s*"metadata":\s*(\{(?:[^"{}]|"(?:[^"\\]|\\.)*+")*+\})""")


def is_file(text: str) -> bool:
    """Tell whether a text starts as a pzprv3 file does."""
    return text.lstrip().lower().startswith("pzprv3")


def find_file(text: str) -> str | None:
    """Return the file that a text is, or that a link carries."""
    if is_file(text) and "%2" not in text.partition("info:")[0]:
        return text
    found = _IN_A_LINK.search(text) or _IN_A_LINK.search(unquote(text))
    if found is None:
        return None
    file = found[1].partition("&")[0]
    if "%20" in file:
        file = file.split()[0]
    # A full stop after a token could be a blank, but not one after a slash or a bracket.
    return unquote(re.sub(r"""(?:(?<=/)\.|["'`>)”’»!]+[.,]?)$""", "", file.strip()))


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


def read_info(text: str) -> tuple[str, str]:
    """Return a file's title and author. pzprjs has no title, so its comment stands in."""
    found = _METADATA.search(find_file(text) or "")
    try:
        metadata = read_json(found[1]) if found else {}
    except ValueError:
        metadata = {}
    comment, author = (metadata.get(key) for key in ("comment", "author"))
    title = comment.strip().partition("\n")[0] if isinstance(comment, str) else ""
    return fit_line(title), fit_line(author if isinstance(author, str) else "")


def write_file(
    game: AnyGame, puzzle: Puzzle, marks: Marks, title: str = "", author: str = ""
) -> str:
    """Write a file that pzprjs opens."""
    grid, kind = puzzle.grid, game.about.file_type or game.about.id
    lines = ["pzprv3", kind, str(grid.height), str(grid.width), *game.write_sheet(puzzle, marks)]
    metadata = {"author": author, "comment": title}
    if fields := [f'"{key}":{_json_text(text)}' for key, text in metadata.items() if text]:
        lines.append('info:{"metadata":{' + ",".join(fields) + "}}")
    return "".join(f"{line}\n" for line in lines)


def write_link(game: AnyGame, puzzle: Puzzle, marks: Marks) -> str:
    """Write a link that opens a position on puzz.link."""
    lines = write_file(game, puzzle, marks).splitlines()
    return f"{HOST}?" + "".join(f"{quote(line.strip(), safe='')}/" for line in lines)


def write_numbers(grid: Grid, numbers: Numbers) -> list[str]:
    """Write a table of clues."""
    tokens = {cell: "-" if number is None else str(number) for cell, number in numbers.items()}
    return write_table([tokens.get(cell, ".") for cell in range(grid.size)], grid.width)


def write_segments(grid: Grid, tokens: Mapping[tuple[int, int], str]) -> list[str]:
    """Write the tables of lines across and down, given a token for each line's two ends."""
    across, down = ["0"] * (grid.size - grid.height), ["0"] * (grid.size - grid.width)
    for (first, second), token in tokens.items():
        if second - first < grid.width:
            for cell in range(first, second):
                across[cell - cell // grid.width] = token
        else:
            for cell in range(first, second, grid.width):
                down[cell] = token
    # A board one cell wide has no segments across, but pzprjs still counts those rows.
    rows_across = write_table(across, grid.width - 1) if across else [""] * grid.height
    return rows_across + write_table(down, grid.width)


def write_table(tokens: Sequence[str], columns: int) -> list[str]:
    """Write tokens in rows. As in pzprjs, a space follows each."""
    rows = (tokens[start : start + columns] for start in range(0, len(tokens), columns))
    return [" ".join(row) + " " for row in rows]


def _json_text(text: str) -> str:
    # pzprjs takes every slash for a line break, and finds the JSON's end by counting braces.
    return re.sub(r"[/{}]", lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text))


def _read_clue(token: str) -> tuple[bool, int | None]:
    if token in (".", "-"):
        return token == "-", None
    return True, int(token)
