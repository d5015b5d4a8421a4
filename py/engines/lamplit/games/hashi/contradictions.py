"""The ways in which a position can no longer be finished."""

from lamplit.core.grid import bits, first_index
from lamplit.core.messages import gettext, ngettext
from lamplit.core.reasoning import Contradiction
from lamplit.core.sentence import Sentence, in_words, these, this
from lamplit.games.hashi import wording
from lamplit.games.hashi.position import Position


def find_contradiction(position: Position) -> Contradiction | None:
    """Return the plainest rule that can no longer be met."""
    return (
        _torn_link(position)
        or _miscounted_island(position)
        or _crossed_bridges(position)
        or _closed_group(position)
        or _parted_islands(position)
    )


def _torn_link(position: Position) -> Contradiction | None:
    network = position.network
    for slot in bits(position.joined & ~position.usable):
        return Contradiction(
            network.at_least(slot, 1) | network.at_most(slot, 0),
            Sentence(
                gettext("But then {ends} need more bridges between them than they can have."),
                ends=wording.these_ends(network, slot),
            ),
        )
    return None


def _miscounted_island(position: Position) -> Contradiction | None:
    if not position.miscounted:
        return None
    island, need, _, _ = position.miscounted[0]
    if need < 0:
        premises = position.why_built(island.links)
        count = (island.bridges & position.built).bit_count()
        text = ngettext(
            "But then {island} has {bridges}, which is too many.",
            "But then {island} has {bridges}, which is too many.",
            count,
            bridges=wording.bridges(count),
        )
    else:
        premises = position.why_limited(island.links)
        count = (island.bridges & position.possible).bit_count()
        if count:
            text = ngettext(
                "But then {island} can get only {number} of its bridges.",
                "But then {island} can get only {number} of its bridges.",
                count,
                number=in_words(count),
            )
        else:
            text = gettext("But then {island} can get no bridge at all.")
    return Contradiction(premises, Sentence(text, island=wording.this_island(island)))


def _crossed_bridges(position: Position) -> Contradiction | None:
    network = position.network
    network.meter.count(5 * (position.joined & network.crossable).bit_count())
    for slot in bits(position.joined & network.crossable):
        if crossing := network.crossed_by[slot] & position.joined:
            links = 1 << slot | 1 << first_index(crossing)
            return Contradiction(
                position.why_built(links) & network.all_links,
                Sentence(
                    gettext("But then the bridges between {ends} cross."),
                    ends=these(wording.ISLAND, network.cells_of(links)),
                ),
            )
    return None


def _closed_group(position: Position) -> Contradiction | None:
    position.network.meter.count(2 * len(position.clusters))
    for group in position.clusters:
        if not group.cells & position.unfilled and group.cells != position.network.all_cells:
            return Contradiction(
                position.why_built(group.links),
                Sentence(
                    gettext("But then {group} has all its bridges, and is cut off from the rest."),
                    group=this(wording.GROUP, group.cells),
                ),
            )
    return None


def _parted_islands(position: Position) -> Contradiction | None:
    smallest = position.network.smallest_part(position.usable)
    if smallest is None:
        return None
    return Contradiction(
        position.why_limited(smallest.exits),
        Sentence(
            gettext("But then the rest of the board has no way left to reach {part}."),
            part=these(wording.ISLAND, smallest.cells),
        ),
    )
