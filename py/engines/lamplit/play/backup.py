"""Everything that a player has stored, as one file that merges into another browser."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from lamplit.core.errors import InputError, SaveError, quoted
from lamplit.core.game import AnyGame
from lamplit.core.jobs import Budget, Job
from lamplit.core.messages import Message, gettext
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
    forfeits: int  # how many unfinished ones would count as assisted from now on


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
        draft = _Merger(Store(before), games)
        progress.spent = 0
        for key, entry in entries.items():
            yield
            progress.spend()
            draft.add(key, entry, is_lean=is_lean)
        writes = dict(draft.store.take_writes())
        # Otherwise another tab has played one of these puzzles meanwhile.
        if all(store.get(key) == before.get(key) for key in writes):
            return Plan(list(writes.items()), draft.splits, draft.forfeits)


def merge_unsaved(store: Store, key: str, text: str, games: Sequence[AnyGame]) -> None:
    """Merge in what this tab had no room to write before another tab wrote to the same key."""
    if _is_exported(key):
        _Merger(store, games).add(key, text, is_lean=False)


class _Merger:
    """Adds entries from elsewhere to a store, one by one."""

    def __init__(self, store: Store, games: Sequence[AnyGame]) -> None:
        self.store = store
        self.games = games
        self.splits = self.forfeits = 0

    def add(self, key: str, text: str, *, is_lean: bool) -> None:
        if text == self.store.get(key):
            return
        try:
            record = _read_entry(key, text, self.games)
        except SaveError as error:
            if error.code == "newer-save":
                raise _newer() from None
            raise _damaged(gettext("its entry {key} cannot be read", key=quoted(key, 60))) from None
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
        kept, moved, is_split, is_forfeit = ours.merge(theirs, name, self.games)
        self.splits += is_split
        self.forfeits += is_forfeit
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
        raise InputError("too-large", gettext("That file is over 20 MB, which no backup is."))
    try:
        backup = read_json(text.removeprefix("\ufeff"))
    except ValueError:
        if _MARK in text[:100]:
            raise _damaged(gettext("it is cut off or garbled")) from None
        backup = None
    if not isinstance(backup, dict) or backup.get("kind") != _MARK:
        raise InputError("foreign-backup", gettext("That file is not a Lamplit backup."))
    version, entries = backup.get("format"), backup.get("entries")
    if isinstance(version, int) and version > FORMAT:
        raise _newer()
    is_texts = isinstance(entries, dict) and all(isinstance(each, str) for each in entries.values())
    if version != FORMAT:
        raise _damaged(gettext("its format number is missing or wrong"))
    if not is_texts:
        raise _damaged(gettext("it has no list of saves"))
    return dict(backup["entries"])


def _newer() -> InputError:
    message = gettext("That backup comes from a newer version of Lamplit. Update this one first.")
    return InputError("newer-backup", message)


def _damaged(fault: Message) -> InputError:
    message = gettext("That backup is damaged: {fault}. Nothing was changed.", fault=fault)
    return InputError("damaged-backup", message)
