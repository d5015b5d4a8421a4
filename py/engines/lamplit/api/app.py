"""From a request to the operation that answers it."""

from lamplit.api.addresses import read_day
from lamplit.api.operations import (
    Operation,
    assisting,
    examining,
    keeping,
    navigating,
    playing,
    sharing,
)
from lamplit.api.request import Request
from lamplit.api.screens import Json
from lamplit.api.visit import Visit
from lamplit.core.errors import InputError, LamplitError, quoted


def _work(visit: Visit, _request: Request) -> Json:
    return visit.tasks.work()


def _cancel(visit: Visit, _request: Request) -> Json:
    visit.tasks.cancel()
    return {}


_OPERATIONS: dict[str, Operation] = {
    **navigating.OPERATIONS,
    **playing.OPERATIONS,
    **assisting.OPERATIONS,
    **examining.OPERATIONS,
    **sharing.OPERATIONS,
    **keeping.OPERATIONS,
    "work": _work,
    "cancel": _cancel,
}


class App:
    """One tab's engine."""

    def __init__(self) -> None:
        self._visit = Visit()

    def answer(self, text: str) -> Json:
        """Answer a request. A refused one gets an `error`, and the puzzle in play stays."""
        visit = self._visit
        try:
            reply = self._perform(Request.read(text))
        except LamplitError as error:
            reply = {"error": error.as_json()}
        if visit.table is not None and visit.table.warning:
            reply["warning"], visit.table.warning = visit.table.warning, None
        if writes := visit.store.take_writes():
            reply["writes"] = writes
        return reply | visit.tasks.status()

    def _perform(self, request: Request) -> Json:
        visit = self._visit
        name = request.text("op")
        if name not in _OPERATIONS:
            raise InputError("bad-request", f"There is no operation called {quoted(name)}.")
        if request.has("now"):
            visit.moment = request.moment
        if request.has("today"):
            visit.today = read_day(request.text("today"))
        outcome = _OPERATIONS[name](visit, request)
        return outcome if isinstance(outcome, dict) else visit.tasks.begin(outcome)
