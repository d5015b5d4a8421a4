"""The base of everything that a player stores.

A kind of record is one frozen dataclass. Its class line gives its key and its version, its fields
give their defaults, and `merge` settles two copies. That is all that backups need to know.

Every released form must open for ever. A new field with a default needs nothing more. For any
other change, raise the version, override `upgrade`, and add a fixture to tests/fixtures/saves/.
"""

import json
from collections.abc import Sequence
from dataclasses import fields
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self, get_args

from lamplit.core.errors import SaveError
from lamplit.core.game import AnyGame
from lamplit.core.messages import gettext
from lamplit.core.parsing import read_json

KINDS: dict[str, type["Record"]] = {}
_LARGEST_NUMBER = 2**53  # the page cannot count beyond it


class Merged(NamedTuple):
    """What becomes of two records that have the same name."""

    kept: "Record"
    moved: "tuple[str, Record] | None" = None  # what must not be lost, under a name of its own
    is_split: bool = False  # whether the player now has two versions to choose from
    is_forfeit: bool = False  # whether a run here now counts as assisted


class Record:
    """A dataclass whose fields are text, whole numbers, booleans or None."""

    __dataclass_fields__: ClassVar[dict[str, Any]]
    kind: ClassVar[str]
    version: ClassVar[int]
    is_exported: ClassVar[bool]

    def __init_subclass__(cls, *, kind: str, version: int = 1, is_exported: bool = True) -> None:
        if is_exported and cls.merge is Record.merge:
            raise TypeError(f"{cls.__name__} is exported, so it needs a merge rule")
        cls.kind, cls.version, cls.is_exported = kind, version, is_exported
        KINDS[kind] = cls

    @classmethod
    def key(cls, name: str) -> str:
        """Return where the record of this name is stored."""
        return f"{cls.kind}:{name}"

    @classmethod
    def read(cls, text: str) -> Self:
        """Read a stored text, or raise SaveError."""
        found = cls._read_fields(text)
        values = {}
        for name, types, default in _layout(cls.kind):
            value = values[name] = found.get(name, default)
            if type(value) not in types or (type(value) is int and abs(value) > _LARGEST_NUMBER):
                raise damaged()
        return cls(**values)

    def write(self) -> str:
        """Return the text to store. A field at its default is left out."""
        values = vars(self)
        found = {
            name: values[name] for name, _, default in _layout(self.kind) if values[name] != default
        }
        return json.dumps({"format": self.version, **found}, separators=(",", ":"))

    @classmethod
    def upgrade(cls, found: dict[str, Any], version: int) -> dict[str, Any]:
        """Turn the fields of one version into those of the next."""
        return found

    def check(self, games: Sequence[AnyGame]) -> None:
        """Raise SaveError if the fields have the right types, and still make no sense."""

    def merge(self, theirs: Self, name: str, games: Sequence[AnyGame]) -> Merged:
        """Settle this record against a backup's. Doing so again must change nothing."""
        raise NotImplementedError

    @classmethod
    def _read_fields(cls, text: str) -> dict[str, Any]:
        try:
            found = read_json(text)
        except ValueError as error:
            raise damaged() from error
        version = found.get("format") if isinstance(found, dict) else None
        if type(version) is not int or version < 1:
            raise damaged()
        if version > cls.version:
            message = gettext("This puzzle's save comes from a newer version of Lamplit.")
            raise SaveError("newer-save", message)
        for older in range(version, cls.version):
            found = cls.upgrade(found, older)
        return dict(found)


def damaged() -> SaveError:
    """Return the error for a stored text that makes no sense."""
    return SaveError("damaged-save", gettext("This puzzle's save is damaged."))


@cache
def _layout(kind: str) -> list[tuple[str, tuple[object, ...], object]]:
    """Return each field's name, its types, and its default or MISSING."""
    return [
        (field.name, get_args(field.type) or (field.type,), field.default)
        for field in fields(KINDS[kind])
    ]
