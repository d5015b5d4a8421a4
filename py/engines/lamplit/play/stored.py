"""Dataclasses as versioned JSON, for everything that a player stores.

Every released format must open for ever. To change one, raise FORMAT, migrate the older ones in
`_read_fields`, and add fixtures to tests/fixtures/saves/.
"""

import json
from dataclasses import fields
from typing import Any, ClassVar, Self, get_args

from lamplit.core.errors import SaveError

FORMAT = 1
_LARGEST_NUMBER = 2**53  # the page cannot count beyond it


class Stored:
    """A base for dataclasses whose fields are text, whole numbers, booleans or None."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @classmethod
    def read(cls, text: str) -> Self:
        """Read a stored text, or raise SaveError."""
        found = _read_fields(text)
        for field in fields(cls):
            allowed = get_args(field.type) or (field.type,)
            if field.name not in found or type(found[field.name]) not in allowed:
                raise damaged()
            if isinstance(found[field.name], int) and abs(found[field.name]) > _LARGEST_NUMBER:
                raise damaged()
        return cls(**{field.name: found[field.name] for field in fields(cls)})

    def write(self) -> str:
        """Return the text to store."""
        return json.dumps({"format": FORMAT, **vars(self)}, separators=(",", ":"))


def damaged() -> SaveError:
    """Return the error for a stored text that makes no sense."""
    return SaveError("damaged-save", "This puzzle's save is damaged.")


def _read_fields(text: str) -> dict[str, Any]:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise damaged() from error
    version = found.get("format") if isinstance(found, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise SaveError("newer-save", "This puzzle's save comes from a newer version of Lamplit.")
    if version != FORMAT:
        raise damaged()
    return dict(found)
