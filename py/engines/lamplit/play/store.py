"""The engine's copy of what the browser has stored."""

from collections.abc import Mapping
from itertools import count
from typing import TypeVar

from lamplit.core.errors import SaveError
from lamplit.play.stored import Stored

SAVE = "save:"  # then a route
FIRST_SOLVE = "first:"  # then a route
RESULT = "result:"  # then a game
ASIDE = "aside:"  # then a number and the key that the text had

Write = tuple[str, str | None]  # a key and its new text, or None to remove it
Kind = TypeVar("Kind", bound=Stored)


class Store:
    """Texts by key. The page is told of each write, and must carry them out in order."""

    def __init__(self) -> None:
        self.entries: dict[str, str] = {}
        self._parsed: dict[str, Stored | None] = {}
        self._writes: list[Write] = []

    def absorb(self, entries: Mapping[str, str | None]) -> None:
        """Take in what the browser holds already, such as another tab's writes."""
        for key, text in entries.items():
            self._parsed.pop(key, None)
            if text is None:
                self.entries.pop(key, None)
            else:
                self.entries[key] = text

    def get(self, key: str) -> str | None:
        """Return the text under a key."""
        return self.entries.get(key)

    def put(self, key: str, text: str | None) -> None:
        """Store a text, or with None remove it."""
        if self.get(key) != text:
            self.absorb({key: text})
            self._writes.append((key, text))

    def take_writes(self) -> list[Write]:
        """Return the writes made since the last call."""
        writes, self._writes = self._writes, []
        return writes

    def read(self, key: str, kind: type[Kind]) -> Kind | None:
        """Return what is under a key, or None if that is nothing or cannot be read."""
        if key in self.entries and key not in self._parsed:
            try:
                self._parsed[key] = kind.read(self.entries[key])
            except SaveError:
                self._parsed[key] = None
        value = self._parsed.get(key)
        return value if isinstance(value, kind) else None

    def read_all(self, prefix: str, kind: type[Kind]) -> dict[str, Kind]:
        """Return everything readable whose key starts so."""
        found = {key: self.read(key, kind) for key in self.entries if key.startswith(prefix)}
        return {key: value for key, value in found.items() if value is not None}

    def replace(self, key: str, value: Stored) -> None:
        """Store a value. Anything unreadable under its key is set aside first."""
        if key in self.entries and self.read(key, type(value)) is None:
            self.set_aside(key)
        self.put(key, value.write())
        self._parsed[key] = value

    def set_aside(self, key: str) -> None:
        """Move a text to a key of its own, where nothing overwrites it."""
        self.keep_aside(key, self.entries[key])
        self.put(key, None)

    def keep_aside(self, key: str, text: str) -> None:
        """Keep a text that cannot have its key, unless it is kept already."""
        places = (f"{ASIDE}{number}:{key}" for number in count(1))
        self.put(next(place for place in places if self.get(place) in (None, text)), text)
