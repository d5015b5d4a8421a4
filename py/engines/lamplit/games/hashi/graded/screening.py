"""The easy techniques without their sentences, for a setter that tries thousands of numberings."""

from collections.abc import Mapping

from lamplit.core.grid import bits
from lamplit.games.hashi.network import Network


def count_through(network: Network, numbers: Mapping[int, int]) -> int:
    """Return the candidates that the easy techniques leave, for numbers that have a solution."""
    shift = network.link_count
    built = 0
    possible = network.bridges_on(network.all_links)
    waiting = [(island.bridges, numbers[cell]) for cell, island in network.islands.items()]
    before = None
    while before != (built, possible):
        before = built, possible
        still_waiting = []
        for bridges, number in waiting:
            undecided = bridges & possible & ~built
            if not undecided:
                continue
            still_waiting.append((bridges, number))
            need = number - (bridges & built).bit_count()
            spare = undecided.bit_count() - need
            doubles = undecided & undecided >> shift
            if need <= 1:
                possible &= ~(doubles << shift if need else undecided)
            if spare <= 1:
                built |= doubles if spare else undecided
        waiting = still_waiting
        for slot in bits(built & ~before[0] & network.crossable):
            possible &= ~network.bridges_on(network.crossed_by[slot])
    banned = network.bridges_on(network.all_links) & ~possible
    everything = (1 << 3 * shift) - 1
    return everything & ~network.building(built) & ~network.banning(banned)
