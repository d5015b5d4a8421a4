"""Phrases that the techniques share."""

from lamplit.core.sentence import Mention, in_words, marked, these, this
from lamplit.games.hashi.network import Island, Network


def this_island(island: Island) -> Mention:
    """Mention an island by its number: "this 4"."""
    return this(str(island.number or "island"), 1 << island.cell)


def this_group(cells: int) -> Mention:
    """Mention islands that bridges have joined, or one that stands alone."""
    return this("group" if cells.bit_count() > 1 else "island", cells)


def these_ends(network: Network, slot: int) -> Mention:
    """Mention the two islands of a link as grounds."""
    return these("island", network.cells_of(1 << slot))


def marked_ends(network: Network, slot: int) -> Mention:
    """Mention the two islands of the link that a step is about."""
    return marked("island", network.cells_of(1 << slot))


def marked_neighbours(network: Network, island: Island, links: int) -> Mention:
    """Mention the far ends of the links of an island that a step is about."""
    return marked("island", network.across(island, links))


def bridges(count: int, *, more: bool = False) -> str:
    """Count bridges: "one bridge", "two more bridges"."""
    return f"{in_words(count)} {'more ' if more else ''}bridge{'' if count == 1 else 's'}"


def next_bridge(built: int) -> str:
    """Name the bridge that a link would get next."""
    return "a second bridge" if built else "a bridge"


def having(count: int) -> str:
    """Say that a link is brought up to this many bridges."""
    return "a bridge" if count == 1 else "a double bridge"


def stopping_short_of(count: int) -> str:
    """Conclude that the link just spoken of has fewer bridges than this."""
    return "So no bridge goes there." if count == 1 else "So at most one bridge goes there."
