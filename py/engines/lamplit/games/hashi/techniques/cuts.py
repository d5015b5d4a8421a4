"""Finding the links whose loss would part the islands, without trying each in turn."""

from lamplit.core.grid import bits, digits_of, first_index
from lamplit.games.hashi.network import Group, Network


def loops_through(network: Network, links: int) -> dict[int, int]:
    """For the slot of each of these links, return a mask of the loops that it lies on.

    Each link outside a spanning forest closes one loop, and lends it its own bit. A link on no
    loop is the only tie between its two sides. More generally, some links are all the ties
    between two sides just when their masks cancel out.
    """
    network.meter.count(2 * links.bit_count())
    network.meter.count_plain(15 * links.bit_count() + 4 * len(network.islands))
    way_back = _spanning_forest(network, links)
    forest = set(way_back.values())
    loops: dict[int, int] = {}
    passing = dict.fromkeys(way_back, 0)  # the loops that enter or leave each island's branch
    for slot in bits(links):
        if slot not in forest:
            loops[slot] = own_bit = 1 << len(loops)
            for island in network.ends[slot]:
                passing[island.cell] ^= own_bit
    for cell, back in reversed(way_back.items()):
        if back is not None:
            loops[back] = passing[cell]
            passing[network.puzzle.links[back].other_end(cell)] ^= passing[cell]
    return loops


def _spanning_forest(network: Network, links: int) -> dict[int, int | None]:
    """Map each island, roots first, to the slot by which a search along these links reached it."""
    way_back: dict[int, int | None] = {}
    is_included = digits_of(links, network.link_count)
    for start in network.islands:
        if start in way_back:
            continue
        way_back[start] = None
        reached = [start]
        for cell in reached:
            for slot, neighbour in network.neighbours[cell]:
                if is_included[slot] == "1" and neighbour not in way_back:
                    way_back[neighbour] = slot
                    reached.append(neighbour)
    return way_back


def would_part(loops: dict[int, int], lost: int) -> bool:
    """Tell whether losing these links parts any islands, which is when some of them cancel out."""
    independent: list[int] = []
    for slot in bits(lost):
        remainder = loops[slot]
        for other in independent:
            remainder = min(remainder, remainder ^ other)
        if not remainder:
            return True
        independent.append(remainder)
    return False


def sides(network: Network, links: int, lost: int) -> list[Group]:
    """Return the parts that these links fall into where some are lost, the smallest first."""
    groups = network.groups_from(bits(network.cells_of(lost)), links & ~lost)
    parts = [part for part in groups if part.exits & lost]
    return sorted(parts, key=lambda part: (part.cells.bit_count(), first_index(part.cells)))
