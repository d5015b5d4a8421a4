"""The one driver: always the easiest step next. Its list is a proof, a grade and a hint."""

from dataclasses import dataclass

from lamplit.core.jobs import Budget, Job
from lamplit.core.reasoning import AnyReasoner, Grade
from lamplit.core.work import meter_of
from lamplit.logic.steps import OPERATIONS_PER_TRY, Step, after, count_step, take
from lamplit.logic.what_if import shortest_what_if

# What an expert puzzle may ask of a person.
MOST_WHAT_IFS = 3
LONGEST_WHAT_IF = 8

_MOST_STEPS = 500_000
_MOST_WORK = 4_000_000_000


@dataclass(frozen=True)
class Proof:
    """The steps from some candidates to the answer, or as far as the techniques get."""

    start: int
    steps: tuple[Step, ...]
    is_complete: bool

    @property
    def end(self) -> int:
        """The candidates that are left."""
        return after(self.steps, self.start)

    @property
    def grade(self) -> Grade | None:
        """The hardest tier that was needed, or None if even that was not enough."""
        if not self.is_complete:
            return None
        return max((step.technique.tier for step in self.steps), default=Grade.EASY)

    @property
    def is_fair(self) -> bool:
        """Whether it reaches the answer with only a few what-ifs, and those short."""
        chains = [step.refutation.chain for step in self.steps if step.refutation]
        are_short = all(len(chain) <= LONGEST_WHAT_IF for chain in chains)
        return self.is_complete and len(chains) <= MOST_WHAT_IFS and are_short

    @property
    def effort(self) -> int:
        """A finer measure than the grade: every step counts, and hard ones count for more."""
        return sum(
            step.technique.tier**3 + (10 * len(step.refutation.chain) if step.refutation else 0)
            for step in self.steps
        )


def reasoning_budget() -> Budget:
    """Return what one proof may cost. A step is one look at the board by one technique."""
    return Budget(_MOST_STEPS, most_work=_MOST_WORK)


def prove(
    reasoner: AnyReasoner, candidates: int, budget: Budget, hardest: Grade = Grade.EXPERT
) -> Job[Proof]:
    """Take the easiest step until the board is finished, broken or too hard."""
    start = candidates
    steps = []
    meter = meter_of(reasoner)
    while step := (yield from budget.run(next_step(reasoner, candidates, budget, hardest), meter)):
        steps.append(step)
        candidates &= ~step.deduction.eliminated
    return Proof(start, tuple(steps), is_solved(reasoner, candidates))


def next_step(
    reasoner: AnyReasoner, candidates: int, budget: Budget, hardest: Grade = Grade.EXPERT
) -> Job[Step | None]:
    """Return the easiest step that there is."""
    yield
    position = reasoner.look(candidates)
    if budget.exhausted or reasoner.is_finished(position) or reasoner.contradiction(position):
        return None
    meter = meter_of(reasoner)
    for technique in reasoner.techniques:
        if technique.tier > hardest:
            continue
        budget.spend()
        if meter.should_pause_after(OPERATIONS_PER_TRY):
            yield
        for deduction in technique.scan(position):
            if deduction is not None:
                count_step(meter, candidates)
                return take(technique, deduction, candidates)
            if meter.should_pause_after(OPERATIONS_PER_TRY):
                yield
    if hardest < Grade.EXPERT:
        return None
    return (yield from shortest_what_if(reasoner, candidates, budget))


def exhaust(reasoner: AnyReasoner, candidates: int, budget: Budget, hardest: Grade) -> Job[int]:
    """Return the candidates that the techniques up to a tier leave, with no what-if.

    It keeps no steps and takes many at a time, so it suits a generator's many trials.
    """
    techniques = [each for each in reasoner.techniques if each.tier <= hardest]
    while not budget.exhausted:
        yield
        position = reasoner.look(candidates)
        if reasoner.contradiction(position):
            break
        eliminated = 0
        for technique in techniques:
            budget.spend()
            for deduction in technique.find(position):
                eliminated |= deduction.eliminated
            if eliminated and technique.tier > Grade.EASY:
                break
        if not eliminated:
            break
        candidates &= ~eliminated
    return candidates


def is_solved(reasoner: AnyReasoner, candidates: int) -> bool:
    """Tell whether the candidates have come down to a solution."""
    position = reasoner.look(candidates)
    return reasoner.is_finished(position) and reasoner.contradiction(position) is None
