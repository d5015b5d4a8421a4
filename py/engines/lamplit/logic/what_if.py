"""The last resort: suppose one thing, and follow it to a contradiction."""

from collections.abc import Iterable, Sequence
from typing import Any

from lamplit.core.jobs import Budget, Job
from lamplit.core.reasoning import AnyReasoner, Assumption, Deduction, Grade, Technique
from lamplit.logic.steps import WHAT_IF, Refutation, Step, prune, take


def shortest_what_if(reasoner: AnyReasoner, candidates: int, budget: Budget) -> Job[Step | None]:
    """Return the what-if with the fewest steps. It uses hard techniques only if it must."""
    assumptions = list(reasoner.assumptions(reasoner.look(candidates)))
    return (yield from refute_one_of(assumptions, reasoner, candidates, budget))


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
            if step := trial.as_what_if():
                length = len(step.refutation.chain) if step.refutation else 0
                if best is None or length < best_length:
                    best, best_length = step, length
                if best_length <= waves:
                    return best
            elif trial.advance(techniques, budget):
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
        self.position = reasoner.look(self.candidates)
        self.steps: list[Step] = []

    def advance(self, techniques: Sequence[Technique[Any]], budget: Budget) -> bool:
        """Take every step that the easiest useful tier sees, and tell whether there was any."""
        useful_tier = None
        for technique in techniques:
            if useful_tier is not None and technique.tier > useful_tier:
                break
            budget.spend()
            for deduction in technique.find(self.position):
                if deduction.eliminated & self.candidates:
                    self.steps.append(take(technique, deduction, self.candidates))
                    self.candidates &= ~deduction.eliminated
                    useful_tier = technique.tier
        if useful_tier is not None:
            self.position = self.reasoner.look(self.candidates)
        return useful_tier is not None

    def as_what_if(self) -> Step | None:
        """Return the finished step, if a rule is broken by now."""
        contradiction = self.reasoner.contradiction(self.position)
        if contradiction is None:
            return None
        chain, grounds = prune(self.steps, contradiction.premises)
        deduction = Deduction(
            premises=grounds & ~self.before,
            eliminated=self.assumption.otherwise,
            sentence=self.assumption.conclusion,
        )
        refutation = Refutation(self.assumption, tuple(chain), contradiction)
        return Step(WHAT_IF, deduction, refutation).within(self.before)
