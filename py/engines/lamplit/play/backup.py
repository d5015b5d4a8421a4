"""Everything that a player has stored, as one file that merges into another browser."""

import json
from collections.abc import Iterable
from dataclasses import replace

from lamplit.core.errors import InputError, SaveError, quoted
from lamplit.core.game import AnyGame
from lamplit.play.bests import Best, add_best
from lamplit.play.opened import Sighting
from lamplit.play.records import FirstSolve
from lamplit.play.saves import Save
from lamplit.play.scoring import Result
from lamplit.play.store import ASIDE, Store
from lamplit.play.stored import FORMAT, Stored

MAX_BYTES = 20_000_000
_MARK = "lamplit-backup"
_KINDS: dict[str, type[Stored]] = {
    "save": Save,
    "first": FirstSolve,
    "best": Best,
    "result": Result,
    "opened": Sighting,
}


def export(store: Store, games: Iterable[AnyGame]) -> str:
    """Write a backup. What cannot be read goes in as set aside, so that the rest merges."""
    copy = Store()
    copy.absorb({key: text for key, text in store.entries.items() if key.startswith(ASIDE)})
    for key, text in store.entries.items():
        try:
            if _read_entry(key, text, games) is not None:
                copy.put(key, text)
        except SaveError:
            copy.keep_aside(key, text)
    return json.dumps({"kind": _MARK, "format": FORMAT, "entries": copy.entries}, indent=1)


def merge(store: Store, text: str, games: Iterable[AnyGame]) -> int:
    """Merge a backup and count what it changed, or raise InputError and change nothing."""
    entries = _read_entries(text)
    theirs = {}
    for key, entry in entries.items():
        try:
            theirs[key] = _read_entry(key, entry, games)
        except SaveError:
            raise _damaged(f"its entry {quoted(key, 60)} cannot be read") from None

    before = dict(store.entries)
    for key, value in theirs.items():
        if key.startswith(ASIDE) and store.get(key) in (None, entries[key]):
            store.put(key, entries[key])  # spares a search for a free place, which is slow
        elif key.startswith(ASIDE):
            store.keep_aside(key.split(":", 2)[-1], entries[key])
        elif value is not None:
            ours = _read_or_set_aside(store, key, games)
            store.replace(key, value if ours is None else _the_one_to_keep(ours, value))
            if isinstance(value, Best) and ours not in (None, value):
                # Both browsers have claimed the chart, and a table has one line for its own.
                add_best(store, replace(value, is_own=False))
    return sum(before.get(key) != entry for key, entry in store.entries.items())


def _read_or_set_aside(store: Store, key: str, games: Iterable[AnyGame]) -> Stored | None:
    """Read our own entry in full: one that will not open must neither win a merge nor be lost."""
    text = store.get(key)
    try:
        return None if text is None else _read_entry(key, text, games)
    except SaveError:
        store.set_aside(key)
        return None


def _the_one_to_keep(ours: Stored, theirs: Stored) -> Stored:
    if isinstance(ours, FirstSolve) and isinstance(theirs, FirstSolve):
        return min(ours, theirs, key=lambda solve: solve.finished_at)
    if isinstance(ours, Result) and isinstance(theirs, Result):
        return max(ours, theirs, key=lambda result: result.finished_at)
    if isinstance(ours, Save) and isinstance(theirs, Save):
        # Merely opening a puzzle saves it, and that must not count as newer progress.
        newer = max(ours, theirs, key=lambda save: (save.has_progress, save.saved_at))
        return replace(newer, assisted=ours.assisted or theirs.assisted)
    return ours


def _read_entry(key: str, text: str, games: Iterable[AnyGame]) -> Stored | None:
    kind = _KINDS.get(key.partition(":")[0])
    value = None if kind is None else kind.read(text)
    if isinstance(value, Save):
        value.restore(games)
    return value


def _read_entries(text: str) -> dict[str, str]:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise InputError("too-large", "That file is over 20 MB, which no backup is.")
    try:
        backup = json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        if _MARK in text[:100]:
            raise _damaged("it is cut off or garbled") from None
        backup = None
    if not isinstance(backup, dict) or backup.get("kind") != _MARK:
        raise InputError("foreign-backup", "That file is not a Lamplit backup.")
    version, entries = backup.get("format"), backup.get("entries")
    if isinstance(version, int) and version > FORMAT:
        message = "That backup comes from a newer version of Lamplit. Update this one first."
        raise InputError("newer-backup", message)
    is_texts = isinstance(entries, dict) and all(isinstance(each, str) for each in entries.values())
    if version != FORMAT:
        raise _damaged("its format number is missing or wrong")
    if not is_texts:
        raise _damaged("it has no list of saves")
    return dict(backup["entries"])


def _damaged(fault: str) -> InputError:
    return InputError("damaged-backup", f"That backup is damaged: {fault}. Nothing was changed.")
