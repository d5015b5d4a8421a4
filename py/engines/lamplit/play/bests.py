"""Named bests: the player's own verified time on a chart, and friends' self-reported ones."""

from dataclasses import dataclass

from lamplit.core.errors import InputError
from lamplit.play.store import Store
from lamplit.play.stored import Stored

MAX_NAME = 40
_PREFIX = "best:"
_OWN = "own"
_JOINERS = "\u200c\u200d"  # invisible, but part of some scripts and of emoji


@dataclass(frozen=True)
class Best(Stored):
    """One line in a chart's table."""

    route: str
    name: str
    time: int
    is_own: bool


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
    """Keep a time. Each has a key of its own, so two tabs cannot overwrite each other's."""
    own = own_best(store, best.route)
    if not best.is_own and own is not None and (own.name, own.time) == (best.name, best.time):
        return  # the player has opened their own link
    entry = _OWN if best.is_own else f"{best.time}:{best.name}"
    store.replace(f"{_PREFIX}{best.route}:{entry}", best)


def own_best(store: Store, route: str) -> Best | None:
    """Return the time that the player has claimed on a chart."""
    return store.read(f"{_PREFIX}{route}:{_OWN}", Best)


def bests(store: Store, route_prefix: str) -> list[Best]:
    """Return the times on a chart, or on all of a game's charts, fastest first."""
    found = store.read_all(_PREFIX + route_prefix, Best).values()
    return sorted(found, key=lambda best: (best.time, not best.is_own, best.name))
