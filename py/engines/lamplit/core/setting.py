"""What a game must offer to have puzzles made for it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks
from lamplit.core.prng import Random
from lamplit.core.reasoning import Grade


@dataclass(frozen=True)
class Setter:
    """A game's way to draft square puzzles. logic/generate.py tests what it drafts."""

    grades: Mapping[int, tuple[Grade, ...]]  # for each size, the grades that it can reach
    # Given a size and a grade: a puzzle that is likely to have that grade, or None.
    draft: Callable[[int, Grade, Random, Budget], Job[Any]]
    steps: int  # the budget of one seed

    @property
    def sizes(self) -> range:
        """From the smallest size to the largest."""
        return range(min(self.grades), max(self.grades) + 1)


@dataclass(frozen=True)
class ChartPlan:
    """The puzzles that ship with a game."""

    shelves: Mapping[int, Mapping[Grade, int]]  # size -> how many charts of each grade
    # Given a puzzle and its solution: texts of which no two charts may share any.
    identities: Callable[[Any, Marks], list[str]]
    # A virtue that some charts must have, and for each size how many at least.
    has_virtue: Callable[[Any, Marks], bool]
    virtuous: Mapping[int, int] = field(default_factory=dict)
