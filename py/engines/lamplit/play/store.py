"""The engine's copy of what the browser has stored."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count

from lamplit.core.errors import SaveError
from lamplit.play.saves import Save

_SAVE = "save:"
_ASIDE = "aside:"

Write = tuple[str, str | None]  # a key and its new text, or None to remove it


class Store:
    """Texts by key. The page is told of each write, and must carry them out in order."""

    def __init__(self) -> None:
        self._entries: dict[str, str] = {}
        self._writes: list[Write] = []

    def absorb(self, entries: Mapping[str, str | None]) -> None:
        """Take in what the browser holds already, such as another tab's writes."""
        for key, text in entries.items():
            if text is None:
                self._entries.pop(key, None)
            else:
                self._entries[key] = text

    def get(self, key: str) -> str | None:
        """Return the text under a key."""
        return self._entries.get(key)

    def put(self, key: str, text: str | None) -> None:
        """Store a text, or with None remove it."""
        if self.get(key) != text:
            self.absorb({key: text})
            self._writes.append((key, text))

    def take_writes(self) -> list[Write]:
        """Return the writes made since the last call."""
        writes, self._writes = self._writes, []
        return writes

    def save_text(self, route: str) -> str | None:
        """Return the unread save of the puzzle at a route."""
        return self.get(_SAVE + route)

    def put_save(self, route: str, save: Save) -> None:
        """Store the save of the puzzle at a route."""
        self.put(_SAVE + route, save.write())

    def set_aside(self, route: str) -> None:
        """Move an unreadable save to a key of its own, where nothing overwrites it."""
        keys = (f"{_ASIDE}{number}:{route}" for number in count(1))
        self.put(next(key for key in keys if key not in self._entries), self.save_text(route))
        self.put(_SAVE + route, None)

    def saves(self) -> Iterator[tuple[str, Save]]:
        """Yield every readable save with its route."""
        for key, text in self._entries.items():
            if key.startswith(_SAVE):
                with suppress(SaveError):
                    yield key.removeprefix(_SAVE), Save.read(text)
