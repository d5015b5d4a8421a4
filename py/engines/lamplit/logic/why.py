"""The shortest reasoning that settles one chosen place."""

from lamplit.core.grid import bits
from lamplit.core.jobs import Budget, Job
from lamplit.core.reasoning import AnyReasoner, Grade
from lamplit.core.work import meter_of
from lamplit.logic.chains import hardest, length, tighten
from lamplit.logic.nesting import nested_what_if
from lamplit.logic.proof import next_step
from lamplit.logic.steps import Step, prune, scan
from lamplit.logic.what_if import refute_one_of

_MOST_WAVES = 8
# Of the last steps that would do, only the most promising are worked into chains.
_ENDINGS_TRIED = 3


def short_chain(reasoner: AnyReasoner, start: int, goal: int, budget: Budget) -> Job[list[Step]]:
    """Return the shortest chain that is found to rule out `goal`, or none.

    It has a what-if only if nothing else will do, and then just one, about the place itself.
    """
    meter = meter_of(reasoner)
    chain = yield from budget.run(_plain_chain(reasoner, start, goal, budget), meter)
    return (
        chain or (yield from budget.run(_what_if_chain(reasoner, start, goal, budget), meter)) or []
    )


def long_chain(
    reasoner: AnyReasoner, start: int, goal: int, truth: int | None, budget: Budget
) -> Job[list[Step]]:
    """Solve on until `goal` is ruled out, and return the steps that this took, or none.

    What-ifs are nested only if the `truth` of a single solution is given.
    """
    steps: list[Step] = []
    candidates, meter = start, meter_of(reasoner)
    while candidates & goal:
        step = yield from budget.run(next_step(reasoner, candidates, budget), meter)
        if step is None and truth is not None:
            step = yield from nested_what_if(reasoner, candidates, truth, budget)
        if step is None:
            return []
        steps.append(step)
        candidates &= ~step.claimed
    chain, _ = prune(steps, goal)
    return (yield from budget.run(tighten(reasoner, start, chain, goal), meter)) or chain


def _what_if_chain(reasoner: AnyReasoner, start: int, goal: int, budget: Budget) -> Job[list[Step]]:
    about_it = []
    for assumption in reasoner.assumptions(reasoner.look(start)):
        yield
        if not goal & ~assumption.otherwise:
            about_it.append(assumption)
    step = yield from refute_one_of(about_it, reasoner, start, budget)
    return [] if step is None else (yield from tighten(reasoner, start, [step], goal))


def _plain_chain(reasoner: AnyReasoner, start: int, goal: int, budget: Budget) -> Job[list[Step]]:
    best: list[Step] = []
    for tier in (Grade.EASY, Grade.MEDIUM, Grade.HARD):
        if length(best) == 1:
            break
        waves = _Waves(reasoner, start, goal)
        yield from waves.spread(tier, length(best) - 1 if best else _MOST_WAVES, budget)
        for plan in waves.plans()[:_ENDINGS_TRIED]:
            chain = yield from tighten(reasoner, start, plan, goal)
            best = min(
                best or chain, chain, key=lambda each: (length(each), hardest(each), len(each))
            )
    return best


class _Waves:
    """All that follows from a position, a wave of steps at a time. Sets of steps are masks."""

    def __init__(self, reasoner: AnyReasoner, start: int, goal: int) -> None:
        self._reasoner = reasoner
        self._meter = meter_of(reasoner)
        self._start = start
        self._goal = goal
        self._steps: list[Step] = []
        self._earlier: list[int] = []  # for each step, how many came in earlier waves
        self._endings: list[int] = []  # the steps that reach the goal
        self._supports: dict[int, int] = {}

    def spread(self, tier: Grade, most_waves: int, budget: Budget) -> Job[None]:
        """Go on until the goal is reached, and once more in case a later way is shorter."""
        reasoner, candidates = self._reasoner, self._start
        techniques = [each for each in reasoner.techniques if each.tier <= tier]
        for _ in range(most_waves):
            budget.spend(len(techniques))
            yield
            found = yield from scan(techniques, reasoner.look(candidates), candidates, self._meter)
            # Repeats are told as one only if they stand together.
            found.sort(key=lambda step: not step.is_glance)
            had_ending, before, earlier = bool(self._endings), candidates, len(self._steps)
            for step in found:
                if self._goal & before & ~step.claimed:
                    candidates &= ~step.claimed
                else:
                    self._endings.append(len(self._steps))
                self._steps.append(step)
                self._earlier.append(earlier)
            if had_ending or candidates == before:
                return
            if not self._goal & candidates:
                # Two steps have reached it between them.
                wave = enumerate(found, earlier)
                self._endings.append(next(at for at, step in wave if step.claimed & self._goal))
                return

    def plans(self) -> list[list[Step]]:
        """Return a chain for each way to the goal, the shortest first."""
        supports = {
            self._cover(
                self._goal & ~self._steps[last].claimed, len(self._steps), self._support(last)
            )
            for last in self._endings
        }
        return [
            [self._steps[index] for index in bits(support)]
            for support in sorted(supports, key=lambda each: (self._cost(each), each))
        ]

    def _support(self, index: int) -> int:
        """Return a step, and a few others that are enough for its premises."""
        if index not in self._supports:
            premises = self._steps[index].deduction.premises & self._start
            self._supports[index] = self._cover(premises, self._earlier[index], 1 << index)
        return self._supports[index]

    def _cover(self, wanted: int, among: int, chosen: int) -> int:
        """Add steps to those chosen until all that is wanted is ruled out, greedily."""
        self._meter.count(among)
        useful = [
            index for index in range(among) if self._steps[index].deduction.eliminated & wanted
        ]
        while wanted:
            cost = self._cost(chosen)
            _, best = min(
                ((self._cost(chosen | self._support(index)) - cost) / gain.bit_count(), index)
                for index in useful
                if (gain := self._steps[index].deduction.eliminated & wanted)
            )
            chosen |= self._support(best)
            wanted &= ~self._steps[best].deduction.eliminated
        return chosen

    def _cost(self, chosen: int) -> float:
        """Count sentences, and a little for each step that shares one."""
        self._meter.count_plain(4 * chosen.bit_count())
        techniques = (self._steps[index].technique for index in bits(chosen))
        told = {each.id if each.retell else place for place, each in enumerate(techniques)}
        return len(told) + chosen.bit_count() / 100
