"""Storing a proof, and checking a stored one step by step."""

from collections.abc import Iterable

from lamplit.core.errors import LamplitError
from lamplit.core.grid import bits, mask_of
from lamplit.core.jobs import Budget, Job
from lamplit.core.messages import gettext
from lamplit.core.reasoning import AnyReasoner
from lamplit.logic.proof import Proof, is_solved
from lamplit.logic.steps import WHAT_IF, Step, take
from lamplit.logic.what_if import refute_one_of


def write_proof(proof: Proof) -> tuple[str, ...]:
    """Write each step as its technique and the candidates that it eliminates."""
    return tuple(
        f"{step.technique.id}:{_listed(step.deduction.eliminated)}" for step in proof.steps
    )


def replay(
    reasoner: AnyReasoner, candidates: int, stored: Iterable[str], budget: Budget
) -> Job[Proof]:
    """Have each named technique find its stored step again, or raise LamplitError."""
    start = candidates
    steps = []
    for number, line in enumerate(stored, 1):
        name, _, listed = line.partition(":")
        numbers = listed.split(",")
        eliminated = mask_of(bit for bit in bits(candidates) if str(bit) in numbers)
        step = yield from _find_again(reasoner, candidates, name, eliminated, budget)
        if step is None or _listed(eliminated) != listed:
            message = gettext(
                "Step {number} of the proof ({technique}) does not follow.",
                number=number,
                technique=name,
            )
            raise LamplitError("bad-proof", message)
        steps.append(step)
        candidates &= ~eliminated
    return Proof(start, tuple(steps), is_solved(reasoner, candidates))


def _listed(candidates: int) -> str:
    return ",".join(map(str, bits(candidates)))


def _find_again(
    reasoner: AnyReasoner, candidates: int, name: str, eliminated: int, budget: Budget
) -> Job[Step | None]:
    position = reasoner.look(candidates)
    if name == WHAT_IF.id:
        assumptions = reasoner.assumptions(position)
        fitting = [each for each in assumptions if each.otherwise & candidates == eliminated]
        return (yield from refute_one_of(fitting, reasoner, candidates, budget))
    for technique in reasoner.techniques:
        if technique.id == name:
            for deduction in technique.find(position):
                if deduction.eliminated & candidates == eliminated:
                    return take(technique, deduction, candidates)
    return None
