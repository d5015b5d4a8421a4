"""Candidates, unpacked: which bridges are built, which are possible, and what islands need."""

from functools import cached_property
from typing import NamedTuple

from lamplit.core.grid import bits
from lamplit.games.hashi.network import Group, Island, Network


class Tally(NamedTuple):
    """How a numbered island stands."""

    island: Island
    need: int  # bridges that it still lacks
    spare: int  # how many of its possible bridges it can do without
    undecided: int  # its bridges that are possible but not built


class Position:
    """See network.py for the masks of links and of bridges."""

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
        self.built = built = self.joined | (self.joined & ~may_have_one) << link_count
        self.possible = possible = self.usable | may_have_two << link_count
        self.undecided = undecided = possible & ~built
        self.open_links = network.links_under(undecided)

        self.tallies: dict[int, Tally] = {}  # by cell, for islands with anything undecided
        self.miscounted: list[Tally] = []  # islands that can no longer meet their numbers
        self.unfilled = 0  # the cells of islands that may take another bridge
        for island in network.islands.values():
            cell, number, _, bridges = island
            if number is None:
                self.unfilled |= 1 << cell
                continue
            need = number - (bridges & built).bit_count()
            own = bridges & undecided
            if not need and not own:
                continue
            tally = Tally(island, need, own.bit_count() - need, own)
            if need > 0:
                self.unfilled |= 1 << cell
            if need < 0 or tally.spare < 0:
                self.miscounted.append(tally)
            else:
                self.tallies[cell] = tally

    def least(self, slot: int) -> int:
        """Count the bridges that a link has."""
        return (self.built & self.network.bridges_on(1 << slot)).bit_count()

    def room(self, slot: int) -> int:
        """Count the further bridges that a link could take."""
        return (self.undecided & self.network.bridges_on(1 << slot)).bit_count()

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

    @property
    def groups(self) -> list[Group]:
        """The groups that the built bridges join."""
        return self.network.split(self.joined)

    @cached_property
    def group_at(self) -> dict[int, Group]:
        """The group of each island that may take another bridge."""
        return {cell: group for group in self.groups for cell in bits(group.cells & self.unfilled)}
