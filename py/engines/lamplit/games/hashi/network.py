"""A puzzle's islands and links as bitmasks, which is how the techniques read them.

A mask of *links* has a bit for each slot. A mask of *bridges* has two: bit `slot` for the
link's first bridge, and bit `link_count + slot` for its second. So counting bridges is
counting bits. The *candidates* have three: bit `n * link_count + slot` for "exactly n bridges".
"""

from functools import cached_property, lru_cache
from typing import NamedTuple

from lamplit.core.grid import bits, mask_of
from lamplit.games.hashi.model import Puzzle

_SPLITS_REMEMBERED = 256


class Island(NamedTuple):
    """An island, and all that could ever end at it."""

    cell: int
    number: int | None
    links: int
    bridges: int


class Group(NamedTuple):
    """Some islands, with the links that touch them and those of these that lead out."""

    cells: int
    links: int
    exits: int


class Network:
    """What no step changes."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.link_count = len(puzzle.links)
        self.all_links = (1 << self.link_count) - 1
        self.all_cells = mask_of(puzzle.numbers)
        self.islands = {}
        self._neighbours = {}
        for cell, slots in puzzle.slots_at.items():
            links = mask_of(slots)
            self.islands[cell] = Island(cell, puzzle.numbers[cell], links, self.bridges_on(links))
            self._neighbours[cell] = [
                (1 << slot, puzzle.links[slot].other_end(cell)) for slot in slots
            ]
        self.ends = [(self.islands[link.first], self.islands[link.second]) for link in puzzle.links]
        self.crossed_by = [mask_of(slots) for slots in puzzle.crossings]
        self.crossable = mask_of(slot for slot, links in enumerate(self.crossed_by) if links)
        # Most steps neither join nor part any islands, so the same split is asked for again.
        self.split = lru_cache(_SPLITS_REMEMBERED)(self._split)

    @cached_property
    def rectangles(self) -> list[tuple[int, tuple[int, ...]]]:
        """Every loop of four links, as its links and its four islands in clockwise order."""
        right: dict[int, int] = {}
        below: dict[int, int] = {}
        for link in self.puzzle.links:
            (below if link.stride == self.puzzle.grid.width else right)[link.first] = link.second
        found: list[tuple[int, tuple[int, ...]]] = []
        for cell in self.islands:
            if cell not in right or cell not in below:
                continue
            far = below.get(right[cell])
            if far is not None and far == right.get(below[cell]):
                corners = cell, right[cell], far, below[cell]
                first, second, third, fourth = (self.islands[each].links for each in corners)
                found.append(((first | third) & (second | fourth), corners))
        return found

    def bridges_on(self, links: int) -> int:
        """Return both bridges of each of these links."""
        return links | links << self.link_count

    def links_under(self, bridges: int) -> int:
        """Return the links that these bridges lie on."""
        return (bridges | bridges >> self.link_count) & self.all_links

    def cells_of(self, links: int) -> int:
        """Return the islands at the ends of these links."""
        return mask_of(island.cell for slot in bits(links) for island in self.ends[slot])

    def across(self, island: Island, links: int) -> int:
        """Return the neighbours that an island reaches by these links of its own."""
        return self.cells_of(links) & ~(1 << island.cell)

    def other_end(self, slot: int, island: Island) -> Island:
        """Return the island that a link joins to this one."""
        first, second = self.ends[slot]
        return second if island is first else first

    def at_least(self, slot: int, count: int) -> int:
        """Return the candidates ruled out if a link has this many bridges or more."""
        return mask_of(fewer * self.link_count + slot for fewer in range(count))

    def at_most(self, slot: int, count: int) -> int:
        """Return the candidates ruled out if a link has this many bridges or fewer."""
        return self.at_least(slot, 3) ^ self.at_least(slot, count + 1)

    def building(self, bridges: int) -> int:
        """Return the candidates ruled out if these bridges are built."""
        return bridges | bridges >> self.link_count

    def banning(self, bridges: int) -> int:
        """Return the candidates ruled out if these bridges are never built."""
        return (bridges | (bridges & self.all_links) << self.link_count) << self.link_count

    def _split(self, joining: int) -> list[Group]:
        """Split the islands into the groups that these links hold together."""
        groups = []
        seen = set()
        for start in self.islands:
            if start in seen:
                continue
            seen.add(start)
            members = [start]
            cells = links = exits = 0
            for cell in members:
                own = self.islands[cell].links
                cells |= 1 << cell
                links |= own
                exits ^= own  # a link within the group is met twice, and cancels out
                for link, neighbour in self._neighbours[cell]:
                    if link & joining and neighbour not in seen:
                        seen.add(neighbour)
                        members.append(neighbour)
            groups.append(Group(cells, links, exits))
        return groups
