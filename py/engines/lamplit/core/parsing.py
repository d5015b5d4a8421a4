"""Strict reading of what people type, and of what their files hold."""

import json
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from lamplit.core.errors import InputError, quoted
from lamplit.core.prng import MAX_SEED
from lamplit.core.reasoning import Grade

_MAX_DIGITS = 20
_MOST_BRACKETS = 50
Value = TypeVar("Value")


def whole_number(text: str, name: str, allowed: range) -> int:
    """Read plain digits within a range, or raise InputError with the code `bad-<name>`."""
    digits = text.strip()
    is_plain = digits.isascii() and digits.isdigit() and len(digits) <= _MAX_DIGITS
    if not is_plain or int(digits) not in allowed:
        wanted = f"The {name} must be a whole number from {allowed[0]} to {allowed[-1]}"
        found = f"not {quoted(digits)}" if digits else "but none was given"
        raise InputError(f"bad-{name}", f"{wanted}, {found}.")
    return int(digits)


def read_grade(text: str) -> Grade:
    """Read a grade's name, or raise InputError."""
    name = text.strip().upper()
    if name not in Grade.__members__:
        message = f"The grade must be easy, medium, hard or expert, not {quoted(text)}."
        raise InputError("bad-grade", message)
    return Grade[name]


def read_seed(text: str) -> int:
    """Read a seed, or raise InputError."""
    return whole_number(text, "seed", range(MAX_SEED + 1))


def read_json(text: str) -> Any:  # noqa: ANN401
    """Read JSON that has just a few lists and objects, or raise ValueError.

    Deep nesting overflows the browser's own stack, which ends Pyodide with nothing to catch.
    """
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2])
    if outside_strings.count("[") + outside_strings.count("{") > _MOST_BRACKETS:
        raise ValueError("too many lists and objects")
    return json.loads(text)


class Sheet:
    """Lines of space-separated tokens."""

    def __init__(self, lines: Iterable[str]) -> None:
        self._lines = iter(lines)

    def table(
        self, name: str, rows: int, columns: int, read: Callable[[str], Value], blank: str | None
    ) -> list[Value]:
        """Read the next table in reading order. `read` raises KeyError or ValueError to refuse.

        A table that is missing altogether is full of `blank`, unless that is None.
        """
        values: list[Value] = []
        for row in range(1, rows + 1 if columns else 0):
            line = next(self._lines, None)
            if line is None and row == 1 and blank is not None:
                return [read(blank)] * (rows * columns)
            if line is None:
                message = f"The file is cut off: it ends before row {row} of its {name}."
                raise InputError("cut-off", message)
            tokens = line.split()
            if len(tokens) != columns:
                message = (
                    f"Row {row} of the file's {name} has {len(tokens)} entries, not {columns}."
                )
                raise InputError("malformed", message)
            for token in tokens:
                try:
                    values.append(read(token))
                except (KeyError, ValueError):
                    message = f"{quoted(token)} cannot be read in row {row} of the file's {name}."
                    raise InputError("malformed", message) from None
        return values
