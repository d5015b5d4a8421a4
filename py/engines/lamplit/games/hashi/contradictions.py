"""The ways in which a position can no longer be finished."""

from lamplit.core.grid import bits, first_index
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
                "But then {ends} need more bridges between them than they can have.",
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
        text = f"But then {{island}} has {wording.bridges(count)}, which is too many."
    else:
        premises = position.why_limited(island.links)
        count = (island.bridges & position.possible).bit_count()
        reach = f"only {in_words(count)} of its bridges" if count else "no bridge at all"
        text = f"But then {{island}} can get {reach}."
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
                    "But then the bridges between {ends} cross.",
                    ends=these("island", network.cells_of(links)),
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
                    "But then {group} has all its bridges, and is cut off from the rest.",
                    group=this("group", group.cells),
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
            "But then the rest of the board has no way left to reach {part}.",
            part=these("island", smallest.cells),
        ),
    )
