"""The last resort: suppose one thing, and follow it to a contradiction."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any

from lamplit.core.jobs import Budget, Job
from lamplit.core.reasoning import (
    AnyReasoner,
    Assumption,
    Contradiction,
    Deduction,
    Grade,
    Technique,
)
from lamplit.core.work import meter_of
from lamplit.logic.steps import (
    OPERATIONS_PER_TRY,
    WHAT_IF,
    Refutation,
    Step,
    count_step,
    prune,
    take,
)

# Each trial has candidates of its own, so a huge board's assumptions are raced a batch at a time.
_MOST_BITS_IN_A_RACE = 10_000_000


def shortest_what_if(
    reasoner: AnyReasoner,
    candidates: int,
    budget: Budget,
    distance: Callable[[int], int] | None = None,
) -> Job[Step | None]:
    """Return the what-if with the fewest steps, and of those the one whose cells are nearest.

    It uses hard techniques only if it must.
    """
    assumptions = iter(reasoner.assumptions(reasoner.look(candidates)))
    batch_size = _MOST_BITS_IN_A_RACE // (candidates.bit_length() + 1)
    while not budget.exhausted and (batch := list(islice(assumptions, batch_size))):
        if distance is not None:
            batch.sort(key=lambda each: distance(each.conclusion.concluded_cells()))
        if step := (yield from refute_one_of(batch, reasoner, candidates, budget)):
            return step
    return None


def refute_one_of(
    assumptions: Iterable[Assumption], reasoner: AnyReasoner, candidates: int, budget: Budget
) -> Job[Step | None]:
    """Return the shortest what-if that starts from one of these assumptions."""
    trials = []
    for assumption in assumptions:
        if budget.exhausted:
            return None
        budget.spend()
        yield
        trials.append(_Trial(reasoner, candidates, assumption))
    for hardest in (Grade.MEDIUM, Grade.HARD):
        techniques = [each for each in reasoner.techniques if each.tier <= hardest]
        if step := (yield from _race(trials, techniques, budget)):
            return step
    return None


def _race(
    trials: list["_Trial"], techniques: Sequence[Technique[Any]], budget: Budget
) -> Job[Step | None]:
    """Advance all trials a wave at a time, until no later one could have a shorter chain."""
    best: Step | None = None
    best_length = waves = 0
    while trials and (best is None or waves < best_length):
        still_going = []
        for trial in trials:
            if budget.exhausted:
                return None
            yield
            position = trial.look()
            if step := trial.as_what_if(position):
                length = len(step.refutation.chain) if step.refutation else 0
                if best is None or length < best_length:
                    best, best_length = step, length
                if best_length <= waves:
                    return best
            elif (yield from trial.advance(position, techniques, budget)):
                still_going.append(trial)
        trials = still_going
        waves += 1
    return best


class _Trial:
    """An assumption, and what has followed from it so far."""

    def __init__(self, reasoner: AnyReasoner, candidates: int, assumption: Assumption) -> None:
        self.reasoner = reasoner
        self.assumption = assumption
        self.before = candidates
        self.candidates = candidates & ~assumption.supposed
        self.steps: list[Step] = []
        self.meter = meter_of(reasoner)
        self.meter.count(5 * OPERATIONS_PER_TRY)

    def look(self) -> object:
        """Return the position. It is far larger than the candidates, so no trial keeps one."""
        return self.reasoner.look(self.candidates)

    def advance(
        self, position: object, techniques: Sequence[Technique[Any]], budget: Budget
    ) -> Job[bool]:
        """Take every step that the easiest useful tier sees, and tell whether there was any."""
        meter = self.meter
        useful_tier = None
        for technique in techniques:
            if useful_tier is not None and technique.tier > useful_tier:
                break
            budget.spend()
            if meter.should_pause_after(OPERATIONS_PER_TRY):
                yield
            for deduction in technique.scan(position):
                if meter.should_pause_after(OPERATIONS_PER_TRY):
                    yield
                if deduction is not None and deduction.eliminated & self.candidates:
                    count_step(meter, self.candidates)
                    self.steps.append(take(technique, deduction, self.candidates))
                    self.candidates &= ~deduction.eliminated
                    useful_tier = technique.tier
        return useful_tier is not None

    def as_what_if(self, position: object) -> Step | None:
        """Return the finished step, if a rule is broken by now."""
        contradiction = self.reasoner.contradiction(position)
        return contradiction and refuted(self.assumption, self.before, self.steps, contradiction)


def refuted(
    assumption: Assumption, before: int, steps: list[Step], contradiction: Contradiction
) -> Step:
    """Make a what-if of those steps from an assumption that a contradiction rests on."""
    chain, grounds = prune(steps, contradiction.premises)
    deduction = Deduction(
        premises=grounds & ~before,
        eliminated=assumption.otherwise,
        sentence=assumption.conclusion,
    )
    refutation = Refutation(assumption, tuple(chain), contradiction)
    return Step(WHAT_IF, deduction, refutation).within(before)
