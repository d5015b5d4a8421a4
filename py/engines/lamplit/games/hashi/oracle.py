"""The complete Hashi solver. It works link by link, and shares no reasoning with anything else."""

from lamplit.core.grid import bits, mask_table
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks
from lamplit.core.search import Facts, Verdict, search
from lamplit.core.work import Meter
from lamplit.games.hashi.model import MAX_NUMBER, NO_BRIDGE, Puzzle, bridges_in, joined_groups

_MOST_ISLANDS_AT_ONCE = 1000  # so that a huge board can pause


def solve(puzzle: Puzzle, budget: Budget, fixed_marks: Marks | None = None) -> Job[Verdict]:
    """Count the puzzle's solutions, or those that keep some marks, up to two."""
    return search(_Space(puzzle), budget, fixed_marks)


class _Space:
    """Asks two questions of each link: has it a first bridge, and has it a second?

    They are bits `2 * slot` and `2 * slot + 1`, so counting an island's bridges is counting bits.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        link_count = len(puzzle.links)
        self.questions = (1 << 2 * link_count) - 1
        self.firsts = self.questions // 0b11
        self.meter = Meter(2 * link_count)
        self.crossed_by = mask_table(range(link_count), self._crossing, 2 * link_count)
        self.limits = mask_table(puzzle.numbers, self._limits_of, 2 * link_count)
        # Each link as the byte and the bit of its first bridge, and the island that it leads to.
        self.exits = {
            island: [
                (slot // 4, 1 << 2 * (slot % 4), puzzle.links[slot].other_end(island))
                for slot in slots
            ]
            for island, slots in puzzle.slots_at.items()
        }
        self.byte_count = link_count // 4 + 1

    def _crossing(self, slot: int) -> int:
        return self._both_bridges(self.puzzle.crossings[slot])

    def _limits_of(self, island: int) -> tuple[int, int, int]:
        """Return the bridges that could end at an island, and the least and most that do."""
        number = self.puzzle.numbers[island]
        return self._both_bridges(self.puzzle.slots_at[island]), number or 1, number or MAX_NUMBER

    def _both_bridges(self, slots: list[int]) -> int:
        self.meter.count(2 * len(slots))
        bridges = 0
        for slot in slots:
            bridges |= 0b11 << 2 * slot
        return bridges

    def start(self) -> Job[Facts | None]:
        numbers = self.puzzle.numbers.values()
        # Every bridge has two ends. A search would take an age to discover that.
        if None not in numbers and sum(number or 0 for number in numbers) % 2:
            return None
        if len(joined_groups(self.puzzle, [1] * len(self.puzzle.links))) > 1:
            return None
        isolating = self._bridges_that_isolate()
        return (yield from self._propagate((0, 0), 0, isolating, set(self.puzzle.numbers)))

    def extend(self, facts: Facts, yes: int, no: int) -> Job[Facts | None]:
        return self._propagate(facts, yes, no, set())

    def answers(self, marks: Marks) -> Facts:
        yes = no = 0
        for slot, mark in enumerate(marks):
            if mark == NO_BRIDGE:
                no |= 1 << 2 * slot
            elif bridges := bridges_in(mark):
                yes |= 1 << (2 * slot + bridges - 1)
        return yes, no

    def marks(self, yes: int) -> Marks:
        marks = [0] * len(self.puzzle.links)
        for question in bits(yes):
            marks[question >> 1] += 1
        return tuple(marks)

    def _bridges_that_isolate(self) -> int:
        """Return the bridges that would fill two islands with each other alone."""
        numbers = self.puzzle.numbers
        banned = 0
        for slot, link in enumerate(self.puzzle.links):
            number = numbers[link.first]
            if len(numbers) > 2 and number == numbers[link.second] and number in (1, 2):
                banned |= 1 << (2 * slot + number - 1)
        return banned

    def _propagate(self, facts: Facts, yes: int, no: int, unchecked: set[int]) -> Job[Facts | None]:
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
            islands, unchecked = unchecked, set()
            if len(islands) > _MOST_ISLANDS_AT_ONCE:
                unchecked = set(sorted(islands)[_MOST_ISLANDS_AT_ONCE:])
                islands -= unchecked
            if self.meter.should_pause_after(16 * len(islands) + 30):
                yield
            forced = self._study_islands(islands, built, banned)
            if forced is None:
                return None
            yes, no = forced

        newly_closed = (banned ^ facts[1]) & self.firsts
        if newly_closed and not self._stay_joined(newly_closed, banned):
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

    def _stay_joined(self, newly_closed: int, banned: int) -> bool:
        """Tell whether open links still join all islands, as they did before these were closed."""
        closed = banned.to_bytes(self.byte_count, "little")
        island_count = len(self.exits)
        visits = 0
        for question in bits(newly_closed):
            first, second, _ = self.puzzle.links[question >> 1]
            # A detour is usually close by. Where they are long, one tour of the board is quicker.
            if visits > island_count:
                return len(self._reach(first, None, closed)) == island_count
            reached = self._reach(first, second, closed)
            if second not in reached:
                return False
            visits += len(reached)
        return True

    def _reach(self, start: int, goal: int | None, closed: bytes) -> set[int]:
        """Return the islands that open links lead to, stopping as soon as the goal is one."""
        seen = {start}
        queue = [start]
        for island in queue:
            for byte, bit, neighbour in self.exits[island]:
                if neighbour not in seen and not closed[byte] & bit:
                    seen.add(neighbour)
                    queue.append(neighbour)
            if goal in seen:
                break
        self.meter.count_plain(7 * len(seen) + 20)
        return seen
