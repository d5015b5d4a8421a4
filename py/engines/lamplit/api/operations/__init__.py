"""What each request from the page does."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from lamplit.api.app import App
from lamplit.core.jobs import Job

Reply = Mapping[str, object]
# One that may take long returns a job, which runs in slices.
Answer = TypeVar("Answer", bound=Callable[[App, Any], Reply | Job[Reply]])


class Operation(NamedTuple):
    """A function that answers a request, and the type from protocol.py that it takes."""

    answer: Callable[[App, Any], Reply | Job[Reply]]
    request: type


OPERATIONS: dict[str, Operation] = {}


def operation(name: str) -> Callable[[Answer], Answer]:
    """List a function under the name by which the page asks for it."""

    def register(answer: Answer) -> Answer:
        _, request, _ = answer.__annotations__.values()
        OPERATIONS[name] = Operation(answer, request)
        return answer

    return register
