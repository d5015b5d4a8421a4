"""The query of a `#/open` address: a puzzle's text, and what travels with it."""

from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, unquote_plus

from lamplit.core.errors import InputError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import Grid
from lamplit.core.marks import Marks, differences, edited
from lamplit.core.messages import gettext
from lamplit.formats.numbers import decode_numbers, encode_numbers

_START = "#/open?"


class Opening(NamedTuple):
    """What such an address says. A field that it lacks is empty."""

    text: str
    title: str = ""
    author: str = ""
    game: str = ""  # of a text that names none
    marks: str = ""  # as `write_marks` writes them

    @classmethod
    def of(cls, query: str) -> "Opening":
        """Read a query."""
        before, _, text = f"&{query}".partition("&p=")
        # A bare slash shows that the text was not escaped, so its `+` and `&` are its own.
        if "/" in text:
            text, after = unquote(text), ""
        else:
            escaped, _, after = text.partition("&")
            text = unquote_plus(escaped)
        fields = dict(parse_qsl(f"{before}&{after}"))
        return cls(text, *(fields.get(name, "") for name in cls._fields[1:]))

    @classmethod
    def at(cls, address: str | None) -> "Opening | None":
        """Read an address, if it is one of these."""
        if address is None or not address.startswith(_START):
            return None
        return cls.of(address.removeprefix(_START))

    @property
    def route(self) -> str:
        """Its address. The text comes last, where a full stop does no harm and a cut is noticed."""
        fields = [*zip(self._fields[1:], self[1:], strict=True), ("p", self.text)]
        pairs = (
            f"{name}={quote(text, safe='', errors='replace')}" for name, text in fields if text
        )
        return _START + "&".join(pairs)


def write_marks(game: AnyGame, puzzle: Puzzle, marks: Marks) -> str:
    """Write a position, notes included, as a link writes a row of numbers. A bare one is empty."""
    edits = differences(game.starting_marks(puzzle), marks)
    return encode_numbers(Grid(len(marks), 1), dict(edits)) if edits else ""


def read_marks(game: AnyGame, puzzle: Puzzle, text: str) -> Marks:
    """Undo `write_marks`, or raise InputError."""
    bare = game.starting_marks(puzzle)
    refusal = InputError("malformed", gettext("The link’s marks do not fit its puzzle."))
    try:
        numbers = decode_numbers(Grid(len(bare), 1), text)
    except InputError:
        raise refusal from None
    edits = {
        slot: mark
        for slot, mark in numbers.items()
        if mark is not None and game.allows(puzzle, slot, mark)
    }
    marks = edited(bare, edits)
    if write_marks(game, puzzle, marks) != text:
        raise refusal
    return marks
