"""Long work that is counted in steps, never timed, and can be paused between them."""

from collections.abc import Generator
from typing import TypeVar, cast

Result = TypeVar("Result")

# A job yields wherever it may be paused or dropped, and returns its result.
Job = Generator[None, None, Result]


def finish(job: Job[Result]) -> Result:
    """Run a job to its end."""
    while True:
        try:
            next(job)
        except StopIteration as end:
            return cast(Result, end.value)


class Budget:
    """A number of steps to spend. Steps also count against the parent, if there is one."""

    def __init__(self, limit: int, parent: "Budget | None" = None) -> None:
        self.limit = limit
        self.spent = 0
        self._parent = parent

    @property
    def exhausted(self) -> bool:
        """Whether no step is left, here or in the parent."""
        return self.spent >= self.limit or (self._parent is not None and self._parent.exhausted)

    def spend(self, steps: int = 1) -> None:
        """Count steps as taken."""
        self.spent += steps
        if self._parent is not None:
            self._parent.spend(steps)
