"""The complete Hashi solver. It works link by link, and shares no reasoning with anything else."""

from lamplit.core.grid import bits, mask_of
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks
from lamplit.core.search import Facts, Verdict, search
from lamplit.games.hashi.model import MAX_NUMBER, NO_BRIDGE, Link, Puzzle, joined_groups


def solve(puzzle: Puzzle, budget: Budget, keeping: Marks | None = None) -> Job[Verdict]:
    """Count the puzzle's solutions, or those that keep some marks, up to two."""
    return search(_Space(puzzle), budget, keeping)


class _Space:
    """Asks two questions of each link: has it a first bridge, and has it a second?

    They are bits `2 * slot` and `2 * slot + 1`, so counting an island's bridges is counting bits.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        link_count = len(puzzle.links)
        self.questions = (1 << 2 * link_count) - 1
        self.firsts = mask_of(range(0, 2 * link_count, 2))
        self.crossed_by = [_both_bridges(slots) for slots in puzzle.crossings]
        self.limits = {
            island: (_both_bridges(puzzle.slots_at[island]), number or 1, number or MAX_NUMBER)
            for island, number in puzzle.numbers.items()
        }
        self.exits = {
            island: [(1 << 2 * slot, puzzle.links[slot].other_end(island)) for slot in slots]
            for island, slots in puzzle.slots_at.items()
        }

    def start(self) -> Facts | None:
        numbers = self.puzzle.numbers.values()
        # Every bridge has two ends. A search would take an age to discover that.
        if None not in numbers and sum(number or 0 for number in numbers) % 2:
            return None
        if len(joined_groups(self.puzzle, [1] * len(self.puzzle.links))) > 1:
            return None
        return self._propagate((0, 0), 0, self._bridges_that_isolate(), set(self.limits))

    def extend(self, facts: Facts, yes: int, no: int) -> Facts | None:
        return self._propagate(facts, yes, no, set())

    def answers(self, marks: Marks) -> Facts:
        yes = no = 0
        for slot, mark in enumerate(marks):
            if mark == NO_BRIDGE:
                no |= 1 << 2 * slot
            elif mark:
                yes |= 1 << (2 * slot + mark - 1)
        return yes, no

    def marks(self, yes: int) -> Marks:
        return tuple((yes >> 2 * slot & 0b11).bit_count() for slot in range(len(self.puzzle.links)))

    def _bridges_that_isolate(self) -> int:
        """Return the bridges that would fill two islands with each other alone."""
        numbers = self.puzzle.numbers
        banned = 0
        for slot, link in enumerate(self.puzzle.links):
            number = numbers[link.first]
            if len(numbers) > 2 and number == numbers[link.second] and number in (1, 2):
                banned |= 1 << (2 * slot + number - 1)
        return banned

    def _propagate(self, facts: Facts, yes: int, no: int, unchecked: set[int]) -> Facts | None:
        built, banned = facts
        links = self.puzzle.links
        while True:
            # A second bridge needs a first, and a first bridge blocks all that cross it.
            yes = (yes | yes >> 1 & self.firsts) & ~built
            for question in bits(yes & self.firsts):
                no |= self.crossed_by[question >> 1]
            no = (no | (no & self.firsts) << 1) & ~banned
            built |= yes
            banned |= no
            if built & banned:
                return None
            for question in bits(yes | no):
                unchecked.update(links[question >> 1].ends)
            if not unchecked:
                break
            forced = self._study_islands(unchecked, built, banned)
            if forced is None:
                return None
            yes, no = forced
            unchecked = set()

        # All islands could be joined before, so only a newly closed link can have parted them.
        for question in bits((banned ^ facts[1]) & self.firsts):
            if not self._has_detour(links[question >> 1], banned):
                return None
        return built, banned

    def _study_islands(self, islands: set[int], built: int, banned: int) -> Facts | None:
        """Return the bridges that these islands' numbers force and forbid."""
        yes = no = 0
        for island in islands:
            bridges, least, most = self.limits[island]
            own = bridges & built
            possible = bridges & ~banned
            room = most - own.bit_count()
            spare = possible.bit_count() - least
            if room < 0 or spare < 0:
                return None
            undecided = possible ^ own
            if room == 0:
                no |= undecided
            elif room == 1:
                no |= (undecided & self.firsts) << 1
            if spare == 0:
                yes |= undecided
            elif spare == 1:
                yes |= undecided >> 1 & self.firsts
        return yes, no

    def _has_detour(self, link: Link, banned: int) -> bool:
        """Tell whether the ends of a link can reach each other along links that are still open."""
        seen = {link.first}
        queue = [link.first]
        for island in queue:
            for first_bridge, neighbour in self.exits[island]:
                if neighbour not in seen and not first_bridge & banned:
                    if neighbour == link.second:
                        return True
                    seen.add(neighbour)
                    queue.append(neighbour)
        return False


def _both_bridges(slots: list[int]) -> int:
    return sum(0b11 << 2 * slot for slot in slots)
