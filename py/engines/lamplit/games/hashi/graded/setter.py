"""Drafting a puzzle of a grade: site the islands, bridge them, then rebuild link by link."""

from typing import NamedTuple

from lamplit.core.grid import bits
from lamplit.core.jobs import Budget, Job
from lamplit.core.prng import Random
from lamplit.core.reasoning import Grade
from lamplit.core.search import Status
from lamplit.games.hashi import oracle
from lamplit.games.hashi.graded.answers import first_answer, is_joined, with_link_changed
from lamplit.games.hashi.graded.screening import count_through
from lamplit.games.hashi.graded.siting import choose_sites
from lamplit.games.hashi.model import Puzzle, bridges_at, starting_marks
from lamplit.games.hashi.network import Network
from lamplit.games.hashi.position import Position
from lamplit.games.hashi.reasoner import Reasoner
from lamplit.logic.proof import exhaust, prove

# For each grade: the share of the links that each easier tier must leave open.
_OPEN_PERCENT: dict[Grade, dict[Grade, int]] = {
    Grade.EASY: {},
    Grade.MEDIUM: {Grade.EASY: 35},
    Grade.HARD: {Grade.EASY: 45, Grade.MEDIUM: 25},
    Grade.EXPERT: {Grade.EASY: 45, Grade.MEDIUM: 30, Grade.HARD: 20},
}
_UNSETTLED = 1000  # the distance added for a puzzle that its own grade cannot finish
_CHANGES_PER_ISLAND = 30
_HOPELESS = 1_000_000


class _Trial(NamedTuple):
    """An answer, and how far its puzzle is from the grade."""

    answer: list[int]
    distance: int  # 0 for a puzzle worth offering
    unsettled: int  # the links that the grade's techniques leave open


def draft(size: int, grade: Grade, random: Random, budget: Budget) -> Job[Puzzle | None]:
    """Return a puzzle that the grade's techniques finish and easier ones leave well short."""
    sited = yield from choose_sites(size, random, budget)
    if sited is None:
        return None
    sites, tree = sited
    answer = first_answer(sites, tree, random)
    judge = _Judge(sites, grade, budget)
    best = yield from judge.measure(answer, _HOPELESS)
    for _ in range(len(sites.numbers) * _CHANGES_PER_ISLAND):
        if not best.distance or budget.exhausted:
            break
        budget.spend()
        yield
        slot = random.choice(list(bits(best.unsettled)) or range(len(sites.links)))
        answer = with_link_changed(sites, best.answer, slot, random)
        if is_joined(sites, answer):
            trial = yield from judge.measure(answer, best.distance)
            if trial.distance <= best.distance:
                best = trial
    if best.distance:
        return None
    puzzle = Puzzle(sites.grid, {**_numbers(sites, best.answer)})
    if grade is Grade.EXPERT and not (yield from _what_ifs_are_fair(puzzle, budget)):
        return None
    return puzzle


class _Judge:
    """Measures answers on one set of sites against a grade."""

    def __init__(self, sites: Puzzle, grade: Grade, budget: Budget) -> None:
        self.sites = sites
        self.network = Network(sites)
        self.grade = grade
        self.budget = budget
        link_count = len(sites.links)
        self.way_in = max(2, link_count // 8)  # links that the easy techniques must bridge
        # How many links each easier tier must leave open, for the puzzle to earn its grade.
        self.wanted_open = {
            tier: max(1, link_count * percent // 100)
            for tier, percent in _OPEN_PERCENT[grade].items()
        }

    def measure(self, answer: list[int], to_beat: int) -> Job[_Trial]:
        """Reason a tier at a time, and give up once the distance is sure to exceed `to_beat`."""
        numbers = _numbers(self.sites, answer)
        position = Position(self.network, count_through(self.network, numbers))
        if position.joined.bit_count() < self.way_in:
            return _Trial(answer, _HOPELESS, 0)
        puzzle = Puzzle(self.sites.grid, {**numbers})
        reasoner = None
        distance = 0
        for tier in (Grade.EASY, Grade.MEDIUM, Grade.HARD)[: self.grade]:
            if tier > Grade.EASY and position.open_links:
                if self._least_distance(position, tier, distance) > to_beat:
                    return _Trial(answer, _HOPELESS, 0)
                reasoner = reasoner or Reasoner(puzzle)
                left = yield from exhaust(reasoner, position.candidates, self.budget, tier)
                position = reasoner.look(left)
            distance += max(0, self.wanted_open.get(tier, 0) - position.open_links.bit_count())

        unsettled = position.open_links
        if not unsettled or distance > to_beat:
            return _Trial(answer, distance, 0)
        if self.grade is Grade.EXPERT and (yield from _is_unique(puzzle, self.budget)):
            return _Trial(answer, distance, 0)
        return _Trial(answer, distance + _UNSETTLED + unsettled.bit_count(), unsettled)

    def _least_distance(self, position: Position, tier: Grade, so_far: int) -> int:
        still_open = position.open_links.bit_count()
        to_come = [wanted for each, wanted in self.wanted_open.items() if each >= tier]
        return so_far + sum(max(0, wanted - still_open) for wanted in to_come)


def _numbers(sites: Puzzle, answer: list[int]) -> dict[int, int]:
    return {cell: bridges_at(sites, answer, cell) for cell in sites.numbers}


def _is_unique(puzzle: Puzzle, budget: Budget) -> Job[bool]:
    verdict = yield from oracle.solve(puzzle, budget)
    return verdict.status is Status.UNIQUE


def _what_ifs_are_fair(puzzle: Puzzle, budget: Budget) -> Job[bool]:
    reasoner = Reasoner(puzzle)
    proof = yield from prove(reasoner, reasoner.candidates(starting_marks(puzzle)), budget)
    return proof.is_fair
