"""The nouns of Hashi's sentences, and the wording that its techniques share."""

from functools import cache

from lamplit.core.messages import Message, gettext, ngettext, npgettext, pgettext
from lamplit.core.sentence import ANY_COUNT, Mention, Noun, in_words, marked, these, this
from lamplit.games.hashi.network import Island, Network

ISLAND = Noun(
    ngettext("this island", "these {number} islands", ANY_COUNT),
    ngettext("the island at {places}", "the islands at {places}", ANY_COUNT),
    many=gettext("these islands"),
    marked=ngettext("the marked island", "the marked islands", ANY_COUNT),
)
OTHER_ISLAND = Noun(gettext("this other island"), gettext("the other island at {places}"))
NEIGHBOUR = Noun(
    ngettext("this neighbour", "these {number} neighbours", ANY_COUNT),
    ngettext("the neighbour at {places}", "the neighbours at {places}", ANY_COUNT),
)
GROUP = Noun(pgettext("islands", "this group"), pgettext("islands", "the group at {places}"))
_NUMBERED_ISLAND = Noun(
    # Translators: an island called by its number, as in "this 4" or "these two 1s".
    npgettext("island", "this {clue}", "these {number} {clue}s", ANY_COUNT),
    npgettext("island", "the {clue} at {places}", "the {clue}s at {places}", ANY_COUNT),
    marked=npgettext("island", "the marked {clue}", "the marked {clue}s", ANY_COUNT),
)


@cache
def island_of(number: int | None) -> Noun:
    """Return the noun for islands with this number, which a question mark lacks."""
    return _NUMBERED_ISLAND.given(clue=number) if number else ISLAND


def this_island(island: Island) -> Mention:
    """Mention an island by its number: "this 4"."""
    return this(island_of(island.number), 1 << island.cell)


def this_group(cells: int) -> Mention:
    """Mention islands that bridges have joined, or one that stands alone."""
    return this(GROUP if cells.bit_count() > 1 else ISLAND, cells)


def these_ends(network: Network, slot: int) -> Mention:
    """Mention the two islands of a link as grounds."""
    return these(ISLAND, network.cells_of(1 << slot))


def marked_ends(network: Network, slot: int) -> Mention:
    """Mention the two islands of the link that a step is about."""
    return marked(ISLAND, network.cells_of(1 << slot))


def marked_neighbours(network: Network, island: Island, links: int) -> Mention:
    """Mention the far ends of the links of an island that a step is about."""
    return marked(ISLAND, network.across(island, links))


@cache
def bridges(count: int, *, more: bool = False) -> Message:
    """Count bridges: "one bridge", "two more bridges"."""
    number = in_words(count)
    if more:
        return ngettext("{number} more bridge", "{number} more bridges", count, number=number)
    return ngettext("{number} bridge", "{number} bridges", count, number=number)


def lacking(island: Island, need: int) -> Message:
    """Count the bridges that an island needs, which are "more" once it has any."""
    return bridges(need, more=need != island.number)


def next_bridge(built: int) -> Message:
    """Name the bridge that a link would get next."""
    return gettext("a second bridge") if built else gettext("a bridge")


def having(count: int) -> Message:
    """Name what a link has once it is brought up to this many bridges."""
    return gettext("a bridge") if count == 1 else gettext("a double bridge")


def stopping_short_of(count: int) -> Message:
    """Conclude that the link just spoken of has fewer bridges than this."""
    return (
        gettext("So no bridge goes there.")
        if count == 1
        else gettext("So at most one bridge goes there.")
    )
