"""The easiest way to the next visible move, with only the steps that it depends on."""

from collections.abc import Callable
from dataclasses import dataclass

from lamplit.core.jobs import Budget, Job
from lamplit.core.reasoning import AnyReasoner, Grade
from lamplit.core.work import meter_of
from lamplit.logic.chains import hardest, length, tighten
from lamplit.logic.steps import WHAT_IF, Step, prune, scan
from lamplit.logic.what_if import shortest_what_if

# Enough to find a short chain close by, without weighing every move on a huge board.
_MOST_TO_WEIGH = 400
_OPERATIONS_TO_DRAW_A_MARK = 150

Distance = Callable[[int], int]  # from where the player is working to a mask of cells


def explain(
    reasoner: AnyReasoner,
    candidates: int,
    budget: Budget,
    teaching: str | None = None,
    distance: Distance | None = None,
) -> Job[list[Step]]:
    """Return steps of which the last writes a mark; or none, on a stall.

    They hold at most one what-if, and end with it if a mark would take another. A lesson names
    the technique that it is `teaching`, and then the steps must include that one.
    """
    job = _Search(reasoner, candidates, budget, teaching, distance).steps()
    return (yield from budget.run(job, meter_of(reasoner))) or []


def effort(chain: list[Step]) -> tuple[Grade, int]:
    """Order chains by their hardest step, then by how many steps take more than a glance."""
    return hardest(chain), length([*(step for step in chain[:-1] if not step.is_glance), chain[-1]])


@dataclass
class _Search:
    """Takes steps that write nothing, the easiest first, until some step writes a mark."""

    reasoner: AnyReasoner
    start: int
    budget: Budget
    teaching: str | None
    distance: Distance | None

    def __post_init__(self) -> None:
        self.meter = meter_of(self.reasoner)
        self.marks = self.reasoner.marks(self.start)
        self.candidates = self.start
        self.unseen: list[Step] = []  # steps that rule things out but write nothing

    def steps(self) -> Job[list[Step]]:
        chains = yield from self._chains()
        if not chains:
            return []
        chain = min(chains, key=self._rank)
        # Whoever tells it draws the board for each step. The budget must stretch to that.
        self.meter.count_plain(_OPERATIONS_TO_DRAW_A_MARK * len(self.marks) * length(chain))
        yield
        tight = yield from tighten(self.reasoner, self.start, chain, chain[-1].deduction.eliminated)
        return tight if self._teaches(tight) else chain

    def _rank(self, chain: list[Step]) -> tuple[tuple[Grade, int], int, int]:
        cells = chain[-1].deduction.sentence.concluded_cells()
        return effort(chain), self.distance(cells) if self.distance else 0, len(chain)

    def _teaches(self, chain: list[Step]) -> bool:
        return self.teaching in (None, *(step.technique.id for step in chain))

    def _chains(self) -> Job[list[list[Step]]]:
        what_if: list[Step] = []  # with the steps that it rests on
        while not self._is_over():
            found = yield from self._easiest_steps()
            if not found and what_if:
                return [what_if]
            if not found and (step := (yield from self._what_if())):
                found, what_if = [step], self._chain_to(step)
            if chains := (yield from self._writing(found)):
                # A move that is only a glance further on is as easy, and may be nearer.
                if (yield from self._take([step for step in found if step.is_glance])):
                    chains += yield from self._writing((yield from self._easiest_steps()))
                return chains
            if not (yield from self._take(found)):
                break
        return []

    def _is_over(self) -> bool:
        reasoner, position = self.reasoner, self.reasoner.look(self.candidates)
        if self.budget.exhausted or reasoner.is_finished(position):
            return True
        return reasoner.contradiction(position) is not None

    def _easiest_steps(self) -> Job[list[Step]]:
        teaching, position = self.teaching, self.reasoner.look(self.candidates)
        for tier in (Grade.EASY, Grade.MEDIUM, Grade.HARD):
            yield
            techniques = [t for t in self.reasoner.techniques if t.tier is tier or t.id == teaching]
            techniques.sort(key=lambda technique: technique.id != teaching)
            found = yield from scan(
                techniques, position, self.candidates, self.meter, _MOST_TO_WEIGH
            )
            if found:
                self.budget.spend(len(found))
                return found
        return []

    def _what_if(self) -> Job[Step | None]:
        if self.teaching not in (None, WHAT_IF.id):
            return None
        return (
            yield from shortest_what_if(self.reasoner, self.candidates, self.budget, self.distance)
        )

    def _writing(self, steps: list[Step]) -> Job[list[list[Step]]]:
        """Return a chain for each of these steps that writes a mark."""
        chains = []
        for step in steps:
            yield
            if self.reasoner.marks(self.candidates & ~step.deduction.eliminated) != self.marks:
                chains.append(self._chain_to(step))
        return list(filter(self._teaches, chains))

    def _chain_to(self, step: Step) -> list[Step]:
        self.meter.count(4 * len(self.unseen))
        return [*prune(self.unseen, step.deduction.premises)[0], step]

    def _take(self, steps: list[Step]) -> Job[bool]:
        """Take those steps that write nothing, and tell whether there were any."""
        before = self.candidates
        for step in steps:
            yield
            remaining = self.candidates & ~step.deduction.eliminated
            # Two steps can write a mark between them. The second is then found again next round.
            if remaining != self.candidates and self.reasoner.marks(remaining) == self.marks:
                self.unseen.append(step.within(self.candidates))
                self.candidates = remaining
        return self.candidates != before
