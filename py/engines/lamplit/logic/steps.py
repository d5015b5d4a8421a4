"""Steps of reasoning, and the chains that they form."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from lamplit.core.game import AnyGame
from lamplit.core.grid import Grid, union
from lamplit.core.jobs import Job
from lamplit.core.messages import ENGLISH, Language, gettext, one_after_another, pgettext
from lamplit.core.reasoning import Assumption, Contradiction, Deduction, Grade, Technique
from lamplit.core.sentence import Sentence
from lamplit.core.work import Meter

# The operations that a technique is taken to spend on starting, and on each thing that it tries.
OPERATIONS_PER_TRY = 20
_OPERATIONS_PER_STEP = 100
_MASKS_PER_STEP = 3


def _no_search(_position: object) -> Iterator[Deduction]:
    return iter(())


# It has no finder of its own, since what_if.py builds it from a game's other techniques.
WHAT_IF: Technique[Any] = Technique(
    "what-if",
    pgettext("technique", "What if?"),
    Grade.EXPERT,
    gettext(
        "Suppose one thing and follow what it forces. If that breaks a rule, the opposite holds."
    ),
    _no_search,
)


@dataclass(frozen=True)
class Refutation:
    """An assumption, the steps that it forces, and the rule that they break."""

    assumption: Assumption
    chain: tuple["Step", ...]
    contradiction: Contradiction


@dataclass(frozen=True)
class Step:
    """One use of a technique."""

    technique: Technique[Any]
    deduction: Deduction  # it eliminates only what was still possible
    refutation: Refutation | None = None
    restated: int = 0  # what it rules out too, but an earlier step had got to first

    @property
    def claimed(self) -> int:
        """All that the step rules out: what to show when earlier steps have been pruned away."""
        return self.deduction.eliminated | self.restated

    @property
    def is_glance(self) -> bool:
        """Whether it is of a kind that people see everywhere at once, without noting it down."""
        return self.technique.retell is not None

    def within(self, candidates: int) -> "Step":
        """Return the step, credited only with what it eliminates from these candidates."""
        narrowed = self.deduction._replace(eliminated=self.deduction.eliminated & candidates)
        return Step(self.technique, narrowed, self.refutation, self.claimed & ~candidates)

    def afresh(self, candidates: int) -> "Step":
        """Return the step as if it were taken from these candidates, with no others before it."""
        whole = self.deduction._replace(eliminated=self.claimed)
        return Step(self.technique, whole, self.refutation).within(candidates)

    def sentences(self) -> Iterator[Sentence]:
        """Yield all that the step says, in order."""
        if self.refutation is not None:
            yield self.refutation.assumption.supposition
            for step in self.refutation.chain:
                yield from step.sentences()
            yield self.refutation.contradiction.sentence
        yield self.deduction.sentence

    def text(self, grid: Grid, language: Language = ENGLISH) -> str:
        """Tell the step in full, with rows and columns."""
        text, *others = (sentence.naming(grid, language) for sentence in self.sentences())
        for other in others:
            text = language.say(one_after_another(text, other))
        return text


def techniques_of(game: AnyGame) -> list[Technique[Any]]:
    """Return all that a game can be solved by, easiest first."""
    return [*game.techniques, WHAT_IF]


def after(steps: Iterable[Step], candidates: int) -> int:
    """Return the candidates that some steps leave."""
    for step in steps:
        candidates &= ~step.claimed
    return candidates


def take(technique: Technique[Any], deduction: Deduction, candidates: int) -> Step:
    """Make a step of a deduction, crediting it only with what it newly eliminates."""
    return Step(technique, deduction).within(candidates)


def count_step(meter: Meter, candidates: int) -> None:
    """Count the work of wording a step, and the memory of keeping it."""
    meter.count(_OPERATIONS_PER_STEP)
    meter.count_kept(_MASKS_PER_STEP * candidates.bit_length())


def scan(
    techniques: Iterable[Technique[Any]],
    position: object,
    candidates: int,
    meter: Meter,
    most: int | None = None,
) -> Job[list[Step]]:
    """Return the steps that some techniques see in a position."""
    found = []
    for technique in techniques:
        if meter.should_pause_after(OPERATIONS_PER_TRY):
            yield
        for deduction in technique.scan(position):
            if deduction is not None:
                count_step(meter, candidates)
                found.append(take(technique, deduction, candidates))
                if len(found) == most:
                    return found
            if meter.should_pause_after(OPERATIONS_PER_TRY):
                yield
    return found


def merge_repeats(steps: Iterable[Step]) -> Iterator[Step]:
    """Make one step of each run of a technique that is quicker to read that way."""
    for technique, group in groupby(steps, key=lambda step: step.technique):
        run = list(group)
        if technique.retell is None or len(run) == 1:
            yield from run
            continue
        deductions = [step.deduction for step in run]
        grounds = union(each.sentence.cells(concluded=False) for each in deductions)
        concluded = union(each.sentence.cells(concluded=True) for each in deductions)
        merged = Deduction(
            premises=union(each.premises for each in deductions),
            eliminated=union(step.claimed for step in run),
            sentence=technique.retell(grounds, concluded),
        )
        yield Step(technique, merged)


def prune(steps: Sequence[Step], premises: int) -> tuple[list[Step], int]:
    """Keep the steps that these premises depend on. Return them, and all that they rest on."""
    kept = []
    for step in reversed(steps):
        if step.deduction.eliminated & premises:
            kept.append(step)
            premises |= step.deduction.premises
    return kept[::-1], premises
