"""A message from the page, with its fields checked as they are read."""

import json
from typing import TypeVar

from lamplit.core.errors import InputError, quoted
from lamplit.core.grid import Grid
from lamplit.play.times import Moment

Value = TypeVar("Value")
_LARGEST_NUMBER = 2**52  # so that the time between any two moments can still be saved


class Request:
    """A JSON object whose `op` says what is asked."""

    def __init__(self, fields: object) -> None:
        if not isinstance(fields, dict):
            raise _bad_request("is not an object")
        self._fields = fields

    @classmethod
    def read(cls, text: str) -> "Request":
        """Read a request as the page sends it."""
        try:
            fields = json.loads(text)
        except (ValueError, RecursionError):
            raise _bad_request("is not JSON") from None
        return cls(fields)

    @property
    def moment(self) -> Moment:
        """When the player acted."""
        return Moment(self.number("now"), self.number("tick"))

    def requests(self, name: str) -> list["Request"]:
        """Return a field that lists other requests."""
        return list(map(Request, self._field(name, list)))

    def has(self, name: str) -> bool:
        """Tell whether a field is there."""
        return name in self._fields

    def flag(self, name: str) -> bool:
        """Tell whether a field is there and true."""
        return self._fields.get(name) is True

    def text(self, name: str) -> str:
        """Return a field that holds text."""
        return self._field(name, str)

    def number(self, name: str) -> int:
        """Return a field that holds a whole number."""
        number = self._field(name, int)
        if abs(number) > _LARGEST_NUMBER:
            raise _bad_request(f"has too large a number in {quoted(name)}")
        return number

    def entries(self, name: str) -> dict[str, str | None]:
        """Return a field that holds stored texts by key."""
        entries: dict[str, str | None] = self._field(name, dict)
        if not all(text is None or isinstance(text, str) for text in entries.values()):
            raise _bad_request(f"has something other than text in {quoted(name)}")
        return entries

    def cells(self, name: str, grid: Grid) -> tuple[int, ...]:
        """Return a field that lists cells as `row,col`."""
        cells = []
        for cell_name in self._field(name, list):
            try:
                row, col = map(int, str(cell_name).split(","))
            except ValueError:
                row = col = -1
            if not grid.contains(row, col):
                raise _bad_request(f"names {quoted(str(cell_name))}, which is not on the board")
            cells.append(grid.cell(row, col))
        return tuple(cells)

    def _field(self, name: str, kind: type[Value]) -> Value:
        value = self._fields.get(name)
        if not isinstance(value, kind):
            raise _bad_request(f"lacks a valid {quoted(name)}")
        return value


def _bad_request(fault: str) -> InputError:
    return InputError("bad-request", f"The request {fault}.")
