"""The engine's copy of what the browser has stored."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import count
from typing import TypeVar

from lamplit.core.errors import SaveError
from lamplit.play.record import Record

ASIDE = "aside"  # the kind of a text that cannot be read: its name is a number and its old key

Write = tuple[str, str | None]  # a key and its new text, or None to remove it
Kind = TypeVar("Kind", bound=Record)


class Store:
    """Texts by key, which is a kind and a name.

    The page is told of each write, and must carry them out in order.
    """

    def __init__(self, entries: Mapping[str, str] | None = None) -> None:
        self.entries: dict[str, str] = {}
        # So that no move has to look through ten thousand finished puzzles.
        self._names: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._parsed: dict[str, Record | None] = {}
        self._writes: list[Write] = []
        self.absorb(entries or {})

    def absorb(self, entries: Mapping[str, str | None]) -> None:
        """Take in what the browser holds already, such as another tab's writes."""
        for key, text in entries.items():
            kind, _, name = key.partition(":")
            self._parsed.pop(key, None)
            if text is None:
                self.entries.pop(key, None)
                self._names[kind].pop(name, None)
            else:
                self.entries[key] = text
                self._names[kind][name] = None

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

    def has(self, kind: type[Record], name: str) -> bool:
        """Tell whether there is anything of that kind and name."""
        return kind.key(name) in self.entries

    def names(self, kind: type[Record]) -> list[str]:
        """Return the names of all of a kind."""
        return list(self._names[kind.kind])

    def read(self, kind: type[Kind], name: str) -> Kind | None:
        """Return a record, or None if there is none or it cannot be read."""
        key = kind.key(name)
        if key in self.entries and key not in self._parsed:
            try:
                self._parsed[key] = kind.read(self.entries[key])
            except SaveError:
                self._parsed[key] = None
        record = self._parsed.get(key)
        return record if isinstance(record, kind) else None

    def read_all(self, kind: type[Kind], prefix: str = "") -> dict[str, Kind]:
        """Return each readable record of a kind whose name starts so."""
        names = (name for name in self._names[kind.kind] if name.startswith(prefix))
        return {name: record for name in names if (record := self.read(kind, name)) is not None}

    def write(self, name: str, record: Record) -> None:
        """Store a record. Anything unreadable in its place is set aside first."""
        key = record.key(name)
        if key in self.entries and self.read(type(record), name) is None:
            self.set_aside(key)
        self.put(key, record.write())
        self._parsed[key] = record

    def set_aside(self, key: str) -> None:
        """Move a text to a key of its own, where nothing overwrites it."""
        self.keep_aside(key, self.entries[key])
        self.put(key, None)

    def keep_aside(self, key: str, text: str) -> None:
        """Keep a text that cannot have its key, unless it is kept already."""
        places = (f"{ASIDE}:{number}:{key}" for number in count(1))
        self.put(next(place for place in places if self.get(place) in (None, text)), text)
