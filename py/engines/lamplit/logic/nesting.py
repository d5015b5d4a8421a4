"""The very last resort, on a puzzle with one solution: what-ifs within a what-if."""

from itertools import islice

from lamplit.core.jobs import Budget, Job
from lamplit.core.reasoning import AnyReasoner, Assumption
from lamplit.core.work import meter_of
from lamplit.logic.chains import length
from lamplit.logic.proof import Proof, next_step, prove
from lamplit.logic.steps import Step
from lamplit.logic.what_if import refuted

_ASSUMPTIONS_COMPARED = 4
_DEEPEST = 25


def nested_what_if(
    reasoner: AnyReasoner, candidates: int, truth: int, budget: Budget
) -> Job[Step | None]:
    """Refute something that the one solution denies. Only the budget can keep this from working.

    The solution only says what is worth trying. No step rests on it.
    """
    assumptions = reasoner.assumptions(reasoner.look(candidates))
    untrue = (each for each in assumptions if each.supposed & truth)
    found = []
    for assumption in list(islice(untrue, _ASSUMPTIONS_COMPARED)):
        job = refute(reasoner, candidates, assumption, budget)
        if step := (yield from budget.run(job, meter_of(reasoner))):
            found.append(step)
    return min(found, key=lambda step: length([step]), default=None)


def complete(reasoner: AnyReasoner, proof: Proof, truth: int, budget: Budget) -> Job[Proof]:
    """Carry a stalled proof on to the end."""
    while not proof.is_complete and (
        step := (yield from nested_what_if(reasoner, proof.end, truth, budget))
    ):
        rest = yield from prove(reasoner, proof.end & ~step.claimed, budget)
        proof = Proof(proof.start, (*proof.steps, step, *rest.steps), rest.is_complete)
    return proof


def refute(
    reasoner: AnyReasoner,
    before: int,
    assumption: Assumption,
    budget: Budget,
    depth: int = _DEEPEST,
) -> Job[Step | None]:
    """Follow an assumption to a broken rule, by whatever what-ifs that takes."""
    candidates = before & ~assumption.supposed
    steps: list[Step] = []
    while depth and not budget.exhausted:
        position = reasoner.look(candidates)
        if contradiction := reasoner.contradiction(position):
            return refuted(assumption, before, steps, contradiction)
        step = yield from next_step(reasoner, candidates, budget)
        # No solution is left here, so whatever is supposed next can be refuted too.
        if step is None and (inner := next(iter(reasoner.assumptions(position)), None)):
            step = yield from refute(reasoner, candidates, inner, budget, depth - 1)
        if step is None:
            break
        steps.append(step)
        candidates &= ~step.claimed
    return None
