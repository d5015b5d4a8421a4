"""Candidates, unpacked: which bridges are built, which are possible, and what islands need."""

from collections.abc import Collection, Iterator, ValuesView
from functools import cached_property
from typing import NamedTuple

from lamplit.core.grid import bits, mask_of, union
from lamplit.games.hashi.network import Group, Island, Network


class Tally(NamedTuple):
    """How a numbered island stands."""

    island: Island
    need: int  # bridges that it still lacks
    spare: int  # how many of its possible bridges it can do without
    ways: int  # how many of its links are open


class Bridges:
    """What the candidates say of the links. See network.py for the masks."""

    def __init__(self, network: Network, candidates: int) -> None:
        self.network = network
        self.candidates = candidates
        link_count, all_links = network.link_count, network.all_links
        may_have_none = candidates & all_links
        may_have_one = candidates >> link_count & all_links
        may_have_two = candidates >> 2 * link_count

        self.joined = all_links & ~may_have_none  # links with a bridge
        self.usable = may_have_one | may_have_two  # links that have or may get one
        self.vacant = self.usable & ~self.joined
        self.built = self.joined | (self.joined & ~may_have_one) << link_count
        self.possible = self.usable | may_have_two << link_count
        self.undecided = self.possible & ~self.built
        self.open_links = network.links_under(self.undecided)

    def least(self, slot: int) -> int:
        """Count the bridges that a link has."""
        return (self.built & self.network.bridges_on(1 << slot)).bit_count()

    def room(self, slot: int) -> int:
        """Count the further bridges that a link could take."""
        return (self.undecided & self.network.bridges_on(1 << slot)).bit_count()

    def most(self, links: int) -> dict[int, int]:
        """Count the bridges that each of some links could have."""
        return {slot: self.least(slot) + self.room(slot) for slot in bits(links)}

    def need(self, island: Island) -> int | None:
        """Count the bridges that an island lacks, unless its number is unknown."""
        if island.number is None:
            return None
        return island.number - (island.bridges & self.built).bit_count()

    def why_built(self, links: int) -> int:
        """Return the premises for these links having as many bridges as they do."""
        return self.built & self.network.bridges_on(links)

    def why_limited(self, links: int) -> int:
        """Return the premises for these links taking no more bridges than they can."""
        return self.network.banning(self.network.bridges_on(links) & ~self.possible)


class Position(Bridges):
    """The links, and how the islands stand. It recounts only what differs from `similar`."""

    def __init__(
        self, network: Network, candidates: int, similar: "Position | None" = None
    ) -> None:
        super().__init__(network, candidates)
        network.meter.count(80)
        self.tallies: dict[int, Tally] = {}  # in reading order, for islands with anything undecided
        self.miscounted: list[Tally] = []  # islands that can no longer meet their numbers
        self.unfilled = 0  # the cells of islands that may take another bridge
        if similar is None or not self._recount_from(similar):
            self._count(network.islands.values())

    def _recount_from(self, similar: "Position") -> bool:
        """Take over the tallies that have not changed, if they are most. Tell whether they are."""
        network = self.network
        links = network.links_under(self.built ^ similar.built | self.possible ^ similar.possible)
        if similar.miscounted or 4 * links.bit_count() > len(network.islands):
            return False
        changed = {island.cell for slot in bits(links) for island in network.ends[slot]}
        network.meter.count_plain(len(similar.tallies) // 4 + 10 * len(changed))
        self.tallies = similar.tallies.copy()
        self.unfilled = similar.unfilled & ~mask_of(changed)
        self._count([network.islands[cell] for cell in sorted(changed)])
        if any(cell in self.tallies and cell not in similar.tallies for cell in changed):
            network.meter.count_plain(4 * len(self.tallies))
            self.tallies = dict(sorted(self.tallies.items()))
        return True

    def _count(self, islands: Collection[Island]) -> None:
        built, undecided, tallies = self.built, self.undecided, self.tallies
        self.network.meter.count(15 * len(islands))
        for island in islands:
            cell, number = island.cell, island.number
            if number is None:
                self.unfilled |= 1 << cell
                continue
            bridges = island.bridges
            need = number - (bridges & built).bit_count()
            own = bridges & undecided
            if not need and not own:
                tallies.pop(cell, None)
                continue
            ways = (island.links & self.open_links).bit_count()
            tally = Tally(island, need, own.bit_count() - need, ways)
            if need > 0:
                self.unfilled |= 1 << cell
            if need < 0 or tally.spare < 0:
                self.miscounted.append(tally)
                tallies.pop(cell, None)
            else:
                tallies[cell] = tally

    def each_tally(self) -> ValuesView[Tally]:
        """Return the tallies, and count a glance at each."""
        self.network.meter.count_plain(2 * len(self.tallies))
        return self.tallies.values()

    def undecided_at(self, island: Island) -> int:
        """Return the bridges of an island that are possible but not built."""
        return island.bridges & self.undecided

    @property
    def clusters(self) -> list[Group]:
        """The groups of two or more islands that the built bridges join."""
        return self.network.clusters(self.joined)

    def groups(self) -> Iterator[Group]:
        """Yield the islands that stand alone and then the clusters, the smallest first."""
        clustered = union(group.cells for group in self.clusters)
        for cell in bits(self.network.all_cells ^ clustered):
            yield Group.of(self.network.islands[cell])
        yield from sorted(self.clusters, key=lambda group: group.cells.bit_count())

    def group_of(self, island: Island) -> Group | None:
        """Return the group of an island, if that may take another bridge."""
        if not self.unfilled >> island.cell & 1:
            return None
        return self._cluster_at.get(island.cell) or Group.of(island)

    @cached_property
    def _cluster_at(self) -> dict[int, Group]:
        self.network.meter.count(4 * self.unfilled.bit_count())
        return {
            cell: group for group in self.clusters for cell in bits(group.cells & self.unfilled)
        }
