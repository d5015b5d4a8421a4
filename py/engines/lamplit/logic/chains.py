"""Cutting a chain of steps down to what a reader needs, and making each true of what they see.

A step that was found among many others may speak of their results: "both rectangles that still
fit". So a chain is found again, step by step, from nothing but the steps before it.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from lamplit.core.grid import union
from lamplit.core.jobs import Job
from lamplit.core.reasoning import AnyReasoner, Grade, Technique
from lamplit.core.work import meter_of
from lamplit.logic.steps import Step, after, merge_repeats, scan

# Trying to leave out each step costs the square of their number.
_LONGEST_TO_SHORTEN = 16

Test = Callable[[int], bool]  # of some candidates


def length(chain: Sequence[Step]) -> int:
    """Count the sentences that a chain takes to read."""
    return sum(
        1 + (length(step.refutation.chain) if step.refutation else 0)
        for step in merge_repeats(chain)
    )


def hardest(chain: Sequence[Step]) -> Grade:
    """Return the tier that a chain needs."""
    return max((step.technique.tier for step in chain), default=Grade.EASY)


def tighten(reasoner: AnyReasoner, start: int, chain: list[Step], goal: int) -> Job[list[Step]]:
    """Return the fewest of some steps that still rule out all of `goal`, each found afresh."""
    return (yield from _tighten(reasoner, start, chain, goal, lambda left: not left & goal))


def _tighten(
    reasoner: AnyReasoner, start: int, chain: list[Step], wanted: int, is_done: Test
) -> Job[list[Step]]:
    best = yield from _retrace(reasoner, start, chain, wanted, is_done)
    if best is None:
        return chain
    for place in reversed(range(len(best) if len(best) <= _LONGEST_TO_SHORTEN else 0)):
        if place < len(best):
            others = best[:place] + best[place + 1 :]
            shorter = yield from _retrace(reasoner, start, others, wanted, is_done)
            best = best if shorter is None else shorter
    tightened: list[Step] = []
    for step in best:
        tightened.append((yield from tighten_what_if(reasoner, after(tightened, start), step)))
    return tightened


def tighten_what_if(reasoner: AnyReasoner, start: int, step: Step) -> Job[Step]:
    """Do the same within a what-if. Any other step stays as it is."""
    if step.refutation is None:
        return step
    assumption, chain = step.refutation.assumption, list(step.refutation.chain)
    supposed = start & ~assumption.supposed

    def is_broken(candidates: int) -> bool:
        return reasoner.contradiction(reasoner.look(candidates)) is not None

    wanted = step.refutation.contradiction.premises
    chain = yield from _tighten(reasoner, supposed, chain, wanted, is_broken)
    contradiction = reasoner.contradiction(reasoner.look(after(chain, supposed)))
    if contradiction is None:
        return step
    grounds = contradiction.premises | union(each.deduction.premises for each in chain)
    return replace(
        step,
        deduction=step.deduction._replace(premises=grounds & ~start),
        refutation=replace(step.refutation, chain=tuple(chain), contradiction=contradiction),
    )


def _retrace(
    reasoner: AnyReasoner, candidates: int, plan: list[Step], wanted: int, is_done: Test
) -> Job[list[Step] | None]:
    """Take again those steps of a plan that can be taken, if that is enough."""
    chain = []
    tier = hardest(plan)
    for place, planned in enumerate(plan):
        if is_done(candidates):
            break
        needed = wanted | union(later.deduction.premises for later in plan[place + 1 :])
        if step := (yield from _find_again(reasoner, candidates, planned, needed, tier)):
            chain.append(step)
            candidates &= ~step.claimed
    return chain if is_done(candidates) else None


def _find_again(
    reasoner: AnyReasoner, candidates: int, planned: Step, needed: int, tier: Grade
) -> Job[Step | None]:
    """Find what a step was needed for: by its technique or, if that no longer sees it, another."""
    needed &= planned.claimed & candidates
    if not needed:
        return None
    if planned.refutation is not None:
        return None if planned.deduction.premises & candidates else planned.afresh(candidates)
    position = reasoner.look(candidates)
    techniques: list[Technique[Any]] = [each for each in reasoner.techniques if each.tier <= tier]
    techniques.sort(key=lambda technique: technique is not planned.technique)
    for technique in techniques:
        found = yield from scan([technique], position, candidates, meter_of(reasoner))
        if useful := [step for step in found if step.claimed & needed]:
            return max(
                useful,
                key=lambda step: (
                    (step.claimed & needed).bit_count(),
                    step.deduction.premises == planned.deduction.premises,
                ),
            )
    return None
