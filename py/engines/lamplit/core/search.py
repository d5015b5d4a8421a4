"""A complete, budgeted search that counts a puzzle's solutions up to two.

It guesses an answer to one of a space's questions, and takes in all that follows. When it meets a
contradiction, it traces that back to the few facts that caused it, remembers them as a *nogood*,
and takes back every guess that had no part in it. SAT solvers call this clause learning.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import cast

from lamplit.core.grid import mask_of, singles
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks, differences
from lamplit.core.nogoods import Nogoods
from lamplit.core.space import Contradiction, Inferences, Reason, Space

_MOST_STEPS = 500_000
_MOST_WORK = 5_000_000_000
_DEAD_ENDS_PER_RUN = 50
_TROUBLES_KEPT = 30


class Status(StrEnum):
    """How many solutions a puzzle has."""

    NONE = "none"
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Verdict:
    """The outcome of a search, with the solutions that it met: at most two."""

    status: Status
    solutions: tuple[Marks, ...]

    @classmethod
    def of(cls, solutions: list[Marks], *, searched_all: bool) -> "Verdict":
        """Judge by the solutions found, and by whether any could have been missed."""
        if len(solutions) > 1:
            return cls(Status.MULTIPLE, tuple(solutions[:2]))
        if not searched_all:
            return cls(Status.UNDECIDED, tuple(solutions))
        return cls(Status.UNIQUE if solutions else Status.NONE, tuple(solutions))

    @property
    def solution(self) -> Marks | None:
        """The first solution found, if any."""
        return self.solutions[0] if self.solutions else None

    @property
    def disputed(self) -> int:
        """The mask of the slots in which its two solutions differ, if it has two."""
        return mask_of(differences(*self.solutions)) if len(self.solutions) > 1 else 0


def default_budget() -> Budget:
    """Return what a verdict may cost. On a large board the work runs out before the steps do."""
    return Budget(_MOST_STEPS, most_work=_MOST_WORK)


def search(space: Space, budget: Budget, fixed_marks: Marks | None = None) -> Job[Verdict]:
    """Count the solutions, or those that keep some marks, at one step for each guess or retreat."""
    run = _Search(space, budget)
    searched_all = bool((yield from budget.run(run.explore(fixed_marks), space.meter)))
    return Verdict.of([space.marks(facts) for facts in run.solutions], searched_all=searched_all)


class _Search:
    def __init__(self, space: Space, budget: Budget) -> None:
        self.space = space
        self.meter = space.meter
        self.budget = budget
        self.solutions: list[int] = []
        self.facts = 0
        self.nogoods = Nogoods(space)
        # The facts before each inference since the first guess, and its reason.
        self.trail: list[tuple[int, Reason]] = []
        self.longest_trail = 0
        # The facts before each guess that stands, and the length of the trail then.
        self.levels: list[tuple[int, int]] = []
        self.last_answers = 0  # a guess repeats these, so that a retreat loses little
        self.troubles: list[int] = []  # the questions behind each recent dead end, the latest first
        self.dead_ends = 0
        self.next_restart = _DEAD_ENDS_PER_RUN

    def explore(self, fixed_marks: Marks | None) -> Job[bool]:
        """Search until the second solution, and tell whether nothing was left unexplored."""
        space = self.space
        try:
            self.facts = yield from space.clues()
        except Contradiction:
            return True
        if fixed_marks is not None:
            self.facts |= space.claims(fixed_marks)
        if self.facts & space.opposite(self.facts):
            return True
        news = space.all_facts
        while True:
            nogood = yield from self._settle(news)
            unanswered = space.questions ^ space.questions_of(self.facts)
            if nogood is None and not unanswered:
                self.solutions.append(self.facts)
                nogood = self._guesses()
            if nogood == 0:  # no guess is to blame
                return True
            if len(self.solutions) > 1 or self.budget.exhausted:
                return False
            self.budget.spend()
            news = self._guess(unanswered) if nogood is None else self._retreat(nogood)

    def _settle(self, news: int) -> Job[int | None]:
        """Take in all that follows from some new facts. Return a nogood if that is absurd."""
        size, trail, meter = self.space.size, self.trail, self.meter
        is_guessing = bool(self.levels)
        if meter.should_pause_after(40):
            yield
        try:
            for facts, reason in chain.from_iterable(self._passes(news)):
                if is_guessing:
                    trail.append((self.facts, reason))
                self.facts = facts
                if both_ways := facts & facts >> size:
                    question = both_ways & -both_ways
                    raise Contradiction(question | question << size)
                if meter.should_pause_after(8):
                    yield
        except Contradiction as contradiction:
            return self._cause_of(contradiction.facts) if is_guessing else 0
        if len(trail) > self.longest_trail:
            meter.count_kept(4 * size * (len(trail) - self.longest_trail))
            self.longest_trail = len(trail)
        return None

    def _passes(self, news: int) -> Iterator[Inferences]:
        """Apply the local rules, then the nogoods, and only then the dearest rule, connection."""
        unconnected = 0
        while news:
            before = self.facts
            yield self.space.follow(before, news)
            followed = self.facts
            news |= followed ^ before
            unconnected |= news
            if news & self.nogoods.watched:
                yield self.nogoods.follow(followed, news)
            if self.facts == followed:
                yield self.space.connect(followed, unconnected)
                unconnected = 0
            news = self.facts ^ followed

    def _cause_of(self, nogood: int) -> int:
        """Put premises in place of a nogood's latest facts, until one is left since some guess."""
        space, levels = self.space, self.levels
        settled = levels[0][0]
        trouble = nogood = nogood & ~settled
        level = len(levels) - 1
        for known, reason in reversed(self.trail):
            self.meter.count(2)
            if nogood & known == nogood:
                continue
            while nogood & levels[level][0] == nogood:
                level -= 1
            latest = nogood & ~levels[level][0]
            if latest.bit_count() == 1 and not space.opposite(latest) & known:
                break
            inferred = nogood & ~known
            nogood ^= inferred
            if isinstance(reason, int):
                nogood |= reason
            else:
                for fact in singles(inferred):
                    nogood |= reason(fact, known)
            self.meter.count(15 + 25 * inferred.bit_count())
            nogood &= ~settled
            trouble |= nogood
        self.troubles.insert(0, space.questions_of(trouble))
        del self.troubles[_TROUBLES_KEPT:]
        return nogood

    def _guesses(self) -> int:
        """Return the guesses that stand. After a solution, they must not be made again."""
        self.troubles.clear()
        return sum(cast(int, self.trail[start][1]) for _, start in self.levels)

    def _retreat(self, nogood: int) -> int:
        """Go back to where a nogood rules out just its latest fact. Return that fact's opposite."""
        levels = self.levels
        self.last_answers = self._answers_over(self.last_answers)
        level = len(levels) - 1
        while level and nogood & levels[level][0] == nogood:
            level -= 1
        premises = nogood & levels[level][0]
        while level and premises & levels[level - 1][0] == premises:
            level -= 1
        self.meter.count(60 + 4 * (len(levels) - level))
        if level:
            newest_premises = premises & ~levels[level - 1][0]
            self.nogoods.add(nogood, nogood ^ premises, newest_premises & -newest_premises)
        self._go_back_to(level)
        self.dead_ends += 1
        fact = self.space.opposite(nogood ^ premises)
        if level:
            self.trail.append((self.facts, premises))
        self.facts |= fact
        return fact

    def _answers_over(self, answers: int) -> int:
        facts = self.trail[-1][0] if self.facts & self.space.opposite(self.facts) else self.facts
        return answers & ~self.space.opposite(facts) | facts

    def _go_back_to(self, level: int) -> None:
        self.facts, length = self.levels[level]
        del self.trail[length:], self.levels[level:]

    def _guess(self, unanswered: int) -> int:
        space = self.space
        if self.dead_ends >= self.next_restart and self.levels:
            self.next_restart = self.dead_ends + _DEAD_ENDS_PER_RUN
            self.last_answers = self._answers_over(self.last_answers)
            self._go_back_to(0)
            unanswered = space.questions ^ space.questions_of(self.facts)
        for trouble in self.troubles:
            unanswered = unanswered & trouble or unanswered
        self.meter.count(len(self.troubles))
        fact = space.guess(self.facts, unanswered)
        fact = space.opposite(fact) & self.last_answers & space.worth_repeating or fact
        self.levels.append((self.facts, len(self.trail)))
        self.trail.append((self.facts, fact))
        self.facts |= fact
        return fact
