"""What comes from storage, and backups of it."""

from lamplit.api.operations import Operation
from lamplit.api.request import Request
from lamplit.api.screens import Json
from lamplit.api.screens.position import position
from lamplit.api.visit import Visit
from lamplit.play import backup
from lamplit.registry import GAMES


def _stored(visit: Visit, request: Request) -> Json:
    """Take in all of storage at the start, or another tab's writes."""
    visit.is_embedded |= request.flag("embedded")
    visit.store.absorb(request.entries("entries"))
    return _catch_up(visit)


def _export(visit: Visit, _request: Request) -> Json:
    return {"text": backup.export(visit.store, GAMES)}


def _merge(visit: Visit, request: Request) -> Json:
    changes = backup.merge(visit.store, request.text("text"), GAMES)
    count = "one item" if changes == 1 else f"{changes} items"
    text = f"Merged {count}." if changes else "This browser has all of that backup already."
    return {"text": text, **_catch_up(visit)}


def _catch_up(visit: Visit) -> Json:
    if visit.table is not None and visit.table.catch_up():
        return {"position": position(visit.table, visit.moment)}
    return {}


OPERATIONS: dict[str, Operation] = {"stored": _stored, "export": _export, "merge": _merge}
