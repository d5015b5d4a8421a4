"""The easiest way to the next visible move, with only the steps that it depends on."""

from collections.abc import Iterable
from typing import Any

from lamplit.core.jobs import Budget, Job
from lamplit.core.reasoning import AnyReasoner, Grade, Technique
from lamplit.core.work import Meter, meter_of
from lamplit.logic.steps import OPERATIONS_PER_TRY, WHAT_IF, Step, count_step, prune, take
from lamplit.logic.what_if import shortest_what_if

# Enough to find a short chain, without weighing every move on a huge board.
_MOST_TO_WEIGH = 80
_OPERATIONS_TO_DRAW_A_MARK = 150


def explain(
    reasoner: AnyReasoner, candidates: int, budget: Budget, teaching: str | None = None
) -> Job[list[Step]]:
    """Return steps of which the last, and only the last, writes a mark; or none, on a stall.

    A lesson names the technique that it is `teaching`, and then the steps must include that one.
    """
    job = _steps_to_a_mark(reasoner, candidates, budget, teaching)
    return (yield from budget.run(job, meter_of(reasoner))) or []


def _steps_to_a_mark(
    reasoner: AnyReasoner, candidates: int, budget: Budget, teaching: str | None
) -> Job[list[Step]]:
    marks = reasoner.marks(candidates)
    unseen: list[Step] = []  # steps that rule things out but write nothing
    while True:
        found = yield from _easiest_steps(reasoner, candidates, budget, teaching)
        chains = []
        for step in found:
            yield
            if reasoner.marks(candidates & ~step.deduction.eliminated) != marks:
                meter_of(reasoner).count(4 * len(unseen))
                chains.append([*prune(unseen, step.deduction.premises)[0], step])
        if teaching is not None:
            chains = [chain for chain in chains if any(s.technique.id == teaching for s in chain)]
        if chains:
            easiest = min(chains, key=difficulty)
            # Whoever tells it draws the board for each step. The budget must stretch to that.
            _, length = difficulty(easiest)
            meter_of(reasoner).count_plain(_OPERATIONS_TO_DRAW_A_MARK * len(marks) * length)
            yield
            return easiest

        before = candidates
        for step in found:
            yield
            remaining = candidates & ~step.deduction.eliminated
            # Two steps can write a mark between them. The second is then found again next round.
            if remaining != candidates and reasoner.marks(remaining) == marks:
                unseen.append(step.within(candidates))
                candidates = remaining
        if candidates == before:
            return []


def difficulty(chain: list[Step]) -> tuple[Grade, int]:
    """Order chains by their hardest step, then by how much there is to read."""
    length = sum(1 + (len(step.refutation.chain) if step.refutation else 0) for step in chain)
    return max(step.technique.tier for step in chain), length


def _easiest_steps(
    reasoner: AnyReasoner, candidates: int, budget: Budget, teaching: str | None
) -> Job[list[Step]]:
    position = reasoner.look(candidates)
    if budget.exhausted or reasoner.is_finished(position) or reasoner.contradiction(position):
        return []
    for tier in (Grade.EASY, Grade.MEDIUM, Grade.HARD):
        yield
        techniques = [t for t in reasoner.techniques if t.tier is tier or t.id == teaching]
        techniques.sort(key=lambda technique: technique.id != teaching)
        if found := (yield from _steps(techniques, position, candidates, meter_of(reasoner))):
            budget.spend(len(found))
            return found
    if teaching not in (None, WHAT_IF.id):
        return []
    what_if = yield from shortest_what_if(reasoner, candidates, budget)
    return [] if what_if is None else [what_if]


def _steps(
    techniques: Iterable[Technique[Any]], position: object, candidates: int, meter: Meter
) -> Job[list[Step]]:
    found = []
    for technique in techniques:
        yield
        for deduction in technique.scan(position):
            if deduction is not None:
                count_step(meter, candidates)
                found.append(take(technique, deduction, candidates))
                if len(found) == _MOST_TO_WEIGH:
                    return found
            if meter.should_pause_after(OPERATIONS_PER_TRY):
                yield
    return found
