"""Named bests: the player's own verified time on a chart, and friends' self-reported ones."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from lamplit.core.errors import InputError
from lamplit.core.game import AnyGame
from lamplit.play.record import Merged, Record
from lamplit.play.store import Store

MAX_NAME = 40
_OWN = "own"
_JOINERS = "\u200c\u200d"  # invisible, but part of some scripts and of emoji


@dataclass(frozen=True)
class Best(Record, kind="best"):
    """One line in a chart's table."""

    route: str
    name: str
    time: int
    is_own: bool

    @property
    def entry(self) -> str:
        """Its name in the store. Each has its own, so two tabs cannot overwrite each other's."""
        return f"{self.route}:{_OWN}" if self.is_own else f"{self.route}:{self.time}:{self.name}"

    def merge(self, theirs: Self, name: str, games: Sequence[AnyGame]) -> Merged:
        """Keep both. A table has one line for its own time, so the slower becomes a friend's."""
        if theirs == self or not (self.is_own and theirs.is_own):
            return Merged(self)
        faster, slower = sorted((self, theirs), key=lambda best: best.time)
        line = replace(slower, is_own=False)
        return Merged(faster, moved=(line.entry, line))


def read_name(text: str) -> str:
    """Tidy a typed name, or raise InputError."""
    name = " ".join(text.split())
    if not name.strip(_JOINERS):
        raise InputError("bad-name", "The name is empty.")
    if len(name) > MAX_NAME:
        raise InputError("bad-name", f"A name can have {MAX_NAME} characters at most.")
    if not all(letter.isprintable() or letter in _JOINERS for letter in name):
        raise InputError("bad-name", "The name has a character that cannot be shown.")
    return name


def add_best(store: Store, best: Best) -> None:
    """Keep a time, unless the player has just opened their own link."""
    if best.is_own or replace(best, is_own=True) != own_best(store, best.route):
        store.write(best.entry, best)


def own_best(store: Store, route: str) -> Best | None:
    """Return the time that the player has claimed on a chart."""
    return store.read(Best, f"{route}:{_OWN}")


def bests(store: Store, route_prefix: str) -> list[Best]:
    """Return the times on a chart, or on all of a game's charts, fastest first."""
    found = set(store.read_all(Best, route_prefix).values())
    # A backup may bring the player's own time back as a friend's.
    echoes = {replace(best, is_own=False) for best in found if best.is_own}
    return sorted(found - echoes, key=lambda best: (best.time, not best.is_own, best.name))
