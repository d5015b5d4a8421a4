"""What is written on a board, and what can be wrong with it.

A *slot* is a place that takes a mark: a cell, or in a linking game a pair of cells.
A *mark* is a small number whose meaning is the game's own; 0 is always "nothing yet".
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from lamplit.core.errors import MoveError, quoted
from lamplit.core.grid import Grid
from lamplit.core.messages import Message, gettext

Marks = Sequence[int]
Edits = dict[int, int]  # slot -> its new mark
Manner = Literal["plain", "tap", "stroke"]


class Fit(IntEnum):
    """How a mark compares with the answer, the most pressing first."""

    WRONG = 0  # it claims what the answer does not have
    IN_THE_WAY = 1  # it rules out what the answer has
    MISSING = 2
    RIGHT = 3


@dataclass(frozen=True)
class Intent:
    """What the player did: a tool, used on the cells of a pick, a stroke or a link."""

    tool: str
    cells: tuple[int, ...]
    # A tap or a stroke of a pointer may do more, or less, than the same tool used by a key.
    manner: Manner = "plain"
    tidies: bool = False  # whether the notes that the move rules out should go with it
    stroke: int = 0  # keys make a stroke in parts, which share a number and are one undo step


@dataclass(frozen=True)
class BrokenRule:
    """A rule that the marks break, whatever is added to them."""

    rule: str
    text: Message
    cells: int  # a mask


def slots_marked(marks: Marks, wanted: int) -> int:
    """Return the mask of the slots that hold this mark."""
    # Every move does this to the whole board, so there is no loop in Python.
    digits = bytes(marks).translate(b"0" * wanted + b"1" + b"0" * (255 - wanted))
    return int(digits[::-1] or b"0", 2)


def cell_rows(grid: Grid, marks: Marks, letters: Mapping[int, str]) -> list[str]:
    """Write a mark for each cell as a string for each row."""
    return ["".join(letters[marks[cell]] for cell in row) for row in grid.rows()]


def unknown_tool(intent: Intent) -> MoveError:
    """Return the error for a tool that the game does not have."""
    return MoveError(
        "unknown-tool", gettext("This game has no tool called {name}.", name=quoted(intent.tool))
    )


def like_the_first(cells: list[int], tone: Callable[[int], int], laid: int | None) -> list[int]:
    """Keep the cells of a stroke that are like the one that it began on.

    One that begins on the tone that it lays goes on into bare cells or, if it clears, into any.
    """
    first = tone(cells[0]) if cells else 0
    if first == laid == 0:
        return cells
    return [cell for cell in cells if tone(cell) == (0 if first == laid else first)]


def same_or_blank(mark: int, other: int) -> bool:
    """Tell whether a mark covers another, in a game where no mark is part of a fuller one."""
    return other in (mark, 0)


def write_edits(edits: Edits) -> str:
    """Write edits as `slot:mark,slot:mark`."""
    return ",".join(f"{slot}:{mark}" for slot, mark in edits.items())


def read_edits(text: str) -> Edits:
    """Undo `write_edits`, or raise ValueError."""
    pairs = (pair.split(":") for pair in text.split(",") if text)
    return {int(slot): int(mark) for slot, mark in pairs}


def differences(marks: Marks, wanted: Marks) -> Edits:
    """Return the edits that turn one board into another."""
    return {slot: mark for slot, mark in enumerate(wanted) if mark != marks[slot]}


def edited(marks: Marks, edits: Edits) -> list[int]:
    """Return a copy of a board with some edits made."""
    return [edits.get(slot, mark) for slot, mark in enumerate(marks)]


def read_mask(text: str) -> int:
    """Read a mask in hexadecimal, or raise ValueError."""
    mask = int(text, 16)
    if mask < 0:
        raise ValueError("a mask is not negative")
    return mask
