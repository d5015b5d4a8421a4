"""What a game must offer to be solved as a person would.

*Candidates* are a mask of what is still possible, in a layout of the game's own: "this cell
is a circle", "this link has two bridges". Reasoning only ever clears bits. Candidates are
not marks: a game may keep a bit for "not written down yet", which a step of its own clears.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from lamplit.core.marks import Edits, Marks
from lamplit.core.messages import Message, pgettext
from lamplit.core.scene import Shape
from lamplit.core.sentence import Sentence

Position = TypeVar("Position")


class Grade(IntEnum):
    """The tier of a technique, and the grade of a puzzle that needs none harder."""

    EASY = 1
    MEDIUM = 2
    HARD = 3
    EXPERT = 4

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def label(self) -> Message:
        """Its name for people. `str()` gives the one for programs."""
        return _GRADE_LABELS[self - 1]


_GRADE_LABELS = (
    pgettext("grade", "easy"),
    pgettext("grade", "medium"),
    pgettext("grade", "hard"),
    pgettext("grade", "expert"),
)


# Draws what a sentence asks the reader to picture. It is called only if the step is shown.
Sketch = Callable[[], list[Shape]]


class Aside(NamedTuple):
    """A sentence with a picture of its own: one case of a step, or one part of it."""

    sentence: Sentence
    also_lit: int = 0
    sketch: Sketch = list


Asides = Callable[[], list[Aside]]  # likewise


class Deduction(NamedTuple):
    """Given the clues, and that the `premises` are ruled out, so is all of `eliminated`."""

    premises: int
    eliminated: int
    sentence: Sentence
    also_lit: int = 0  # cells that show the premises but that the sentence does not mention
    sketch: Sketch = list
    cases: Asides = list  # each thing that "each" or "every" stands for, and how it turns out
    parts: Asides = list  # shown in turn in place of a sentence that is too much for one picture


# A technique at work. Where it may look long and find nothing, it yields None for each thing that
# it tries, so that the job around it can count that, and pause.
Scan = Iterator[Deduction | None]


class Contradiction(NamedTuple):
    """Given the clues, the `premises` cannot all be ruled out."""

    premises: int
    sentence: Sentence
    also_lit: int = 0
    cases: Asides = list


class Assumption(NamedTuple):
    """Something that a what-if can suppose."""

    supposed: int  # what supposing it rules out
    otherwise: int  # what is ruled out if it leads to a contradiction
    supposition: Sentence  # "Suppose {cell} is dark."
    conclusion: Sentence  # "So it is pale."


def suppose(
    supposition: Message, supposed: int, conclusion: Message, otherwise: int, **arguments: object
) -> Assumption:
    """Make an assumption of its two cases, each with what it rules out."""
    return Assumption(
        supposed, otherwise, Sentence(supposition, **arguments), Sentence(conclusion, **arguments)
    )


@dataclass(frozen=True)
class Technique(Generic[Position]):
    """A named way to deduce. It reads candidates, never the answer."""

    id: str
    name: Message
    tier: Grade
    summary: Message  # the idea, for any board
    scan: Callable[[Position], Scan]  # each deduction must eliminate a live candidate
    # Given the cells that several uses rest on, and those that they concern: one sentence for all.
    retell: Callable[[int, int], Sentence] | None = None

    def find(self, position: Position) -> Iterator[Deduction]:
        """Yield the deductions with no pause between them, which suits only a small board."""
        return filter(None, self.scan(position))


class Reasoner(Protocol[Position]):
    """One puzzle, made ready for reasoning. If it is also `Metered`, budgets count its work."""

    @property
    def techniques(self) -> Sequence[Technique[Position]]:
        """The game's techniques, easiest first."""

    def candidates(self, marks: Marks, /) -> int:
        """Return what the marks leave possible, with nothing deduced from them."""

    def truth(self, solution: Marks, /) -> int:
        """Return the candidates that hold in a solution: no sound step eliminates one."""

    def settling(self, candidates: int, slot: int, answer: int, /) -> int:
        """Return what must be ruled out for a slot to get its next mark, given a solution's."""

    def marks(self, candidates: int, /) -> Marks:
        """Return what a player would have written by now."""

    def export_sets(self, before: int, after: int, /) -> list[list[int | str]]:
        """List the marks that a step settles, in the form that other programs get."""

    def draw_ruled_out(self, before: int, after: int, relevant: int = -1, /) -> list[Shape]:
        """Draw what was ruled out without writing a mark: all of it, or at least the relevant."""

    def notes(self, marks: Marks, before: int, after: int, /) -> Edits:
        """Return the pencil marks that say what was ruled out, as far as the game has any."""

    def noted(self, marks: Marks, solution: Marks, /) -> int:
        """Return what those of the pencil marks rule out that a solution bears out."""

    def look(self, candidates: int, /) -> Position:
        """Unpack candidates into the form that the techniques read."""

    def is_finished(self, position: Position, /) -> bool:
        """Tell whether nothing is left to write."""

    def contradiction(self, position: Position, /) -> Contradiction | None:
        """Return a rule that can no longer be met. Any finished board but a solution has one."""

    def assumptions(self, position: Position, /) -> Iterable[Assumption]:
        """Yield what a what-if may suppose, the most natural first."""


AnyReasoner = Reasoner[Any]
