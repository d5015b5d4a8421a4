"""The sets in this browser: listing, making and changing them."""

import re
from contextlib import suppress
from typing import NamedTuple

from lamplit.api.addresses import set_route
from lamplit.core.errors import InputError, SaveError, quoted
from lamplit.core.messages import gettext
from lamplit.core.reasoning import Grade
from lamplit.formats.pack import Entry, Pack, check_size
from lamplit.formats.titles import read_line
from lamplit.play.sets import PuzzleSet
from lamplit.play.store import Store
from lamplit.registry import GAMES


class Summary(NamedTuple):
    """A set, as it is offered in a list."""

    id: str
    title: str
    total: int  # of its puzzles
    route: str


def stored_sets(store: Store) -> list[Pack]:
    """Return every set that can be listed, in order of title."""
    packs = []
    for name, record in store.read_all(PuzzleSet).items():
        with suppress(SaveError):
            packs.append(record.as_pack(name))
    return sorted(packs, key=lambda pack: (pack.title.casefold(), pack.id))


def summaries(store: Store) -> list[Summary]:
    """List the sets, in order of title."""
    return [
        Summary(pack.id, pack.title, len(pack.entries), set_route(pack.id))
        for pack in stored_sets(store)
    ]


def set_named(store: Store, name: str) -> Pack:
    """Return the set with this id, or raise InputError. A damaged one is set aside."""
    if not store.has(PuzzleSet, name):
        message = gettext(
            "This browser has no set called {name}. A set travels as a pack file, not as a link.",
            name=quoted(name, 40),
        )
        raise InputError("unknown-set", message)
    if record := store.read(PuzzleSet, name):
        with suppress(SaveError):
            record.check(GAMES)
            return record.as_pack(name)
    store.set_aside(PuzzleSet.key(name))
    message = gettext("That set cannot be read. It has been set aside, and is in your export.")
    raise InputError("damaged-set", message)


def add_to_set(store: Store, name: str, entry: Entry) -> str:
    """Add a puzzle to a set, in the place of any with the same clues. Return the set's address."""
    pack = set_named(store, name)
    entries = {each.puzzle: each for each in (*pack.entries, _checked(entry))}
    return _write(store, pack._replace(entries=tuple(entries.values())))


def add_to_new_set(store: Store, title: str, author: str, entry: Entry) -> str:
    """Begin a set with one puzzle. Return its address."""
    pack = Pack("", _read_title(title), read_line(author, "author"), "", (_checked(entry),))
    return keep(store, pack)


def keep(store: Store, pack: Pack) -> str:
    """Store a pack as a set, unless it is one already. Return its address.

    No other set is overwritten. A pack without an id is given one.
    """
    record = PuzzleSet.of(pack)
    name = pack.id or name_for(pack)
    while store.has(PuzzleSet, name):
        if _is_same(store.read(PuzzleSet, name), pack):
            return set_route(name)
        name = record.other_name(name)
    return _write(store, pack._replace(id=name))


def name_for(pack: Pack) -> str:
    """Make an id from a pack's title and puzzles."""
    stem = "-".join(re.findall("[a-z0-9]+", pack.title.lower())) or "set"
    return PuzzleSet.of(pack).other_name(stem)


def rename(store: Store, name: str, title: str, author: str) -> None:
    """Give a set another title and author. Its address stays."""
    pack = set_named(store, name)
    _write(store, pack._replace(title=_read_title(title), author=read_line(author, "author")))


def note_grade(store: Store, clues: str, grade: Grade) -> None:
    """Keep the grade that a puzzle's check has found, in every set that has the puzzle."""
    for pack in stored_sets(store):
        entries = tuple(
            entry._replace(grade=grade) if entry.puzzle == clues else entry
            for entry in pack.entries
        )
        if entries != pack.entries:
            _write(store, pack._replace(entries=entries))


def remove_from_set(store: Store, name: str, clues: str) -> None:
    """Take a puzzle out of a set, which goes with its last. Progress on the puzzle stays."""
    pack = set_named(store, name)
    if entries := tuple(entry for entry in pack.entries if entry.puzzle != clues):
        _write(store, pack._replace(entries=entries))
    else:
        delete(store, name)


def delete(store: Store, name: str) -> None:
    """Forget a set. Progress on its puzzles stays."""
    store.put(PuzzleSet.key(name), None)


def pack_toml(store: Store, name: str) -> str:
    """Write a set as a pack file."""
    from lamplit.formats.pack_file import write_pack

    return write_pack(set_named(store, name))


def _write(store: Store, pack: Pack) -> str:
    check_size(pack.entries)
    store.write(pack.id, PuzzleSet.of(pack))
    return set_route(pack.id)


def _is_same(record: PuzzleSet | None, pack: Pack) -> bool:
    """Tell whether a set says what a pack does, but for the grades, which play fills in."""

    def ungraded(each: Pack) -> PuzzleSet:
        entries = tuple(entry._replace(grade=None) for entry in each.entries)
        return PuzzleSet.of(each._replace(entries=entries))

    with suppress(SaveError):
        return record is not None and ungraded(record.as_pack("any")) == ungraded(pack)
    return False


def _checked(entry: Entry) -> Entry:
    title, author = read_line(entry.title, "title"), read_line(entry.author, "author")
    return entry._replace(title=title, author=author)


def _read_title(text: str) -> str:
    if title := read_line(text, "title"):
        return title
    raise InputError("bad-pack", gettext("A set needs a title."))
