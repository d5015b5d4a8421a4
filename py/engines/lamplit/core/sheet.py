"""The body of a puzzle file: tables of tokens, read one after another."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from lamplit.core.errors import InputError, quoted

Value = TypeVar("Value")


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
