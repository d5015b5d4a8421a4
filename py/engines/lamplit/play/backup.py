"""Everything that a player has stored, as one file that merges into another browser."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from lamplit.core.errors import InputError, SaveError, quoted
from lamplit.core.game import AnyGame
from lamplit.core.jobs import Budget, Job
from lamplit.core.parsing import read_json
from lamplit.play.record import KINDS, Record
from lamplit.play.saves import Save
from lamplit.play.store import ASIDE, Store, Write

FORMAT = 1
MAX_BYTES = 20_000_000
_MARK = "lamplit-backup"


class Plan(NamedTuple):
    """What a merge would do. The page makes all of the writes or, without room, none."""

    writes: list[Write]
    splits: int  # how many puzzles would have two versions


def export(store: Store, games: Sequence[AnyGame], progress: Budget) -> Job[str]:
    """Write a backup. What cannot be read goes in as set aside, so that the rest merges."""
    entries = {key: text for key, text in store.entries.items() if _is_exported(key)}
    copy = Store(entries)
    progress.limit = len(entries)
    for key, text in entries.items():
        yield
        progress.spend()
        try:
            _read_entry(key, text, games)
        except SaveError:
            copy.set_aside(key)
    return json.dumps({"kind": _MARK, "format": FORMAT, "entries": copy.entries}, indent=1)


def plan_merge(
    store: Store, text: str, games: Sequence[AnyGame], progress: Budget, *, is_lean: bool = False
) -> Job[Plan]:
    """Work out a merge, or raise InputError. A lean one leaves out the backup's finished boards."""
    entries = {key: entry for key, entry in _read_entries(text).items() if _is_exported(key)}
    progress.limit = len(entries)
    while True:
        before = dict(store.entries)
        draft = _Draft(before, games)
        progress.spent = 0
        for key, entry in entries.items():
            yield
            progress.spend()
            draft.add(key, entry, is_lean=is_lean)
        writes = dict(draft.store.take_writes())
        # Otherwise another tab has played one of these puzzles meanwhile.
        if all(store.get(key) == before.get(key) for key in writes):
            return Plan(list(writes.items()), draft.splits)


class _Draft:
    """A copy of the store, with a backup's entries added one by one."""

    def __init__(self, entries: dict[str, str], games: Sequence[AnyGame]) -> None:
        self.store = Store(entries)
        self.games = games
        self.splits = 0

    def add(self, key: str, text: str, *, is_lean: bool) -> None:
        if text == self.store.get(key):
            return
        try:
            record = _read_entry(key, text, self.games)
        except SaveError as error:
            if error.code == "newer-save":
                raise _newer() from None
            raise _damaged(f"its entry {quoted(key, 60)} cannot be read") from None
        if record is None:
            self._add_unread(key, text)
        elif not (is_lean and isinstance(record, Save) and record.is_finished):
            self._add_record(key.partition(":")[2], record)

    def _add_unread(self, key: str, text: str) -> None:
        """Keep what was set aside, or is of a kind that only a later release knows."""
        if self.store.get(key) is None:
            self.store.put(key, text)
        else:
            was_aside = key.startswith(f"{ASIDE}:")
            self.store.keep_aside(key.split(":", 2)[-1] if was_aside else key, text)

    def _add_record(self, name: str, theirs: Record) -> None:
        ours = self._read_or_set_aside(theirs.key(name))
        if ours is None:
            self.store.write(name, theirs)
            return
        kept, moved, is_split = ours.merge(theirs, name, self.games)
        self.splits += is_split
        if kept != ours:
            self.store.write(name, kept)
        if moved is not None:
            self._add_record(*moved)

    def _read_or_set_aside(self, key: str) -> Record | None:
        """Read our own entry in full: one that will not open must neither win nor be lost."""
        text = self.store.get(key)
        try:
            return None if text is None else _read_entry(key, text, self.games)
        except SaveError:
            self.store.set_aside(key)
            return None


def _is_exported(key: str) -> bool:
    """Tell whether a key belongs in backups. One without a name, as the settings', does not."""
    kind, is_named, _ = key.partition(":")
    return bool(is_named) and (kind not in KINDS or KINDS[kind].is_exported)


def _read_entry(key: str, text: str, games: Sequence[AnyGame]) -> Record | None:
    kind = KINDS.get(key.partition(":")[0])
    if kind is None:
        return None
    record = kind.read(text)
    record.check(games)
    return record


def _read_entries(text: str) -> dict[str, str]:
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise InputError("too-large", "That file is over 20 MB, which no backup is.")
    try:
        backup = read_json(text.removeprefix("\ufeff"))
    except ValueError:
        if _MARK in text[:100]:
            raise _damaged("it is cut off or garbled") from None
        backup = None
    if not isinstance(backup, dict) or backup.get("kind") != _MARK:
        raise InputError("foreign-backup", "That file is not a Lamplit backup.")
    version, entries = backup.get("format"), backup.get("entries")
    if isinstance(version, int) and version > FORMAT:
        raise _newer()
    is_texts = isinstance(entries, dict) and all(isinstance(each, str) for each in entries.values())
    if version != FORMAT:
        raise _damaged("its format number is missing or wrong")
    if not is_texts:
        raise _damaged("it has no list of saves")
    return dict(backup["entries"])


def _newer() -> InputError:
    message = "That backup comes from a newer version of Lamplit. Update this one first."
    return InputError("newer-backup", message)


def _damaged(fault: str) -> InputError:
    return InputError("damaged-backup", f"That backup is damaged: {fault}. Nothing was changed.")
