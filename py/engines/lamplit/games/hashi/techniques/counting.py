"""What one island's number says about its own links, and what one bridge says about others."""

from collections.abc import Iterator

from lamplit.core.grid import bits, first_index
from lamplit.core.messages import Message, gettext, ngettext
from lamplit.core.reasoning import Deduction
from lamplit.core.sentence import Sentence, in_words, marked, these
from lamplit.games.hashi import wording
from lamplit.games.hashi.position import Position, Tally
from lamplit.games.hashi.sketches import routes


def one_way_left(position: Position) -> Iterator[Deduction]:
    """Send all that an island lacks along its only open link."""
    network = position.network
    for island, need, _, ways in position.each_tally():
        if not need or ways != 1:
            continue
        links = island.links & position.open_links
        slot = first_index(links)
        least = position.least(slot)
        if island.links != links:
            # Translators: {bridges} is like "two bridges" or "one more bridge".
            text = gettext(
                "{island} needs {bridges}, and the only way left is to {target}.",
                bridges=wording.lacking(island, need),
            )
        elif island.number == 1:
            text = gettext("{island} has only one neighbour, so its bridge goes to {target}.")
        else:
            text = gettext("{island} has only one neighbour, so both its bridges go to {target}.")
        yield Deduction(
            position.why_limited(island.links ^ links),
            network.at_least(slot, least + need),
            Sentence(
                text,
                island=wording.this_island(island),
                target=wording.marked_neighbours(network, island, links),
            ),
        )


def needs_all(position: Position) -> Iterator[Deduction]:
    """Build every possible bridge of an island that has none to spare."""
    network = position.network
    for island, need, spare, ways in position.each_tally():
        if spare or ways < 2:
            continue
        links = island.links & position.open_links
        each, rest = divmod(need, links.bit_count())
        if rest:
            text = ngettext(
                "{island} needs {bridges}, and {targets} can take only {number} in all from it.",
                "{island} needs {bridges}, and {targets} can take only {number} in all from it.",
                need,
            )
        else:
            text = ngettext(
                "{island} needs {bridges}, and {targets} can take only {number} each from it.",
                "{island} needs {bridges}, and {targets} can take only {number} each from it.",
                each,
            )
        yield Deduction(
            position.why_limited(island.links),
            network.building(position.undecided_at(island)),
            Sentence(
                text,
                gettext("So build both.") if need == 2 else gettext("So build them all."),
                bridges=wording.lacking(island, need),
                number=in_words(need if rest else each),
                island=wording.this_island(island),
                targets=wording.marked_neighbours(network, island, links),
            ),
        )


def at_least_one(position: Position) -> Iterator[Deduction]:
    """Start every possible double bridge of an island that has only one bridge to spare."""
    network = position.network
    for tally in position.each_tally():
        if tally.spare == 1 and (links := _possible_doubles(position, tally)):
            island = tally.island
            if links.bit_count() == 1:
                if tally.need == 1:
                    continue  # it has one way left, which is simpler to say
                grounds = island.links ^ links
                text = ngettext(
                    "{island} needs {bridges}. At most {number} can go elsewhere, "
                    "so at least one goes to {targets}.",
                    "{island} needs {bridges}. At most {number} can go elsewhere, "
                    "so at least one goes to {targets}.",
                    tally.need - 1,
                )
            elif links.bit_count() == 2:
                grounds = island.links
                text = ngettext(
                    "{island} needs {bridges}. If it skipped either of {targets}, "
                    "it could get only {number}. So at least one goes to each.",
                    "{island} needs {bridges}. If it skipped either of {targets}, "
                    "it could get only {number}. So at least one goes to each.",
                    tally.need - 1,
                )
            else:
                grounds = island.links
                text = ngettext(
                    "{island} needs {bridges}. If it skipped any of {targets}, "
                    "it could get only {number}. So at least one goes to each.",
                    "{island} needs {bridges}. If it skipped any of {targets}, "
                    "it could get only {number}. So at least one goes to each.",
                    tally.need - 1,
                )
            yield Deduction(
                position.why_limited(grounds),
                network.building(links),
                Sentence(
                    text,
                    bridges=wording.lacking(island, tally.need),
                    number=in_words(tally.need - 1),
                    island=wording.this_island(island),
                    targets=wording.marked_neighbours(network, island, links),
                ),
                also_lit=network.cells_of(island.links & position.open_links),
                sketch=routes(network, island.links & position.open_links & ~links),
            )


def full_island(position: Position) -> Iterator[Deduction]:
    """Close the links of an island that has all its bridges."""
    network = position.network
    for island, need, _, _ in position.each_tally():
        if need:
            continue
        undecided = position.undecided_at(island)
        links = network.links_under(undecided)
        yield Deduction(
            position.why_built(island.links),
            network.banning(undecided),
            Sentence(
                _why_full(island.number, is_joined=bool(links & position.joined)),
                island=wording.this_island(island),
                targets=wording.marked_neighbours(network, island, links),
            ),
        )


def _why_full(number: int | None, *, is_joined: bool) -> Message:
    """Say that an island is full, to neighbours of which some may be joined to it already."""
    if is_joined:
        if number == 1:
            return gettext("{island} has its bridge, so no more can go to {targets}.")
        if number == 2:
            return gettext("{island} has both its bridges, so no more can go to {targets}.")
        return gettext("{island} has all its bridges, so no more can go to {targets}.")
    if number == 1:
        return gettext("{island} has its bridge, so none can go to {targets}.")
    if number == 2:
        return gettext("{island} has both its bridges, so none can go to {targets}.")
    return gettext("{island} has all its bridges, so none can go to {targets}.")


def full_islands(islands: int, neighbours: int) -> Sentence:
    """Say the same of several islands at once."""
    return Sentence(
        gettext("{islands} have all their bridges, so no more can go from them to {targets}."),
        islands=these(wording.ISLAND, islands),
        targets=marked(wording.ISLAND, neighbours),
    )


def no_crossing(position: Position) -> Iterator[Deduction]:
    """Close a link that a bridge lies across."""
    network = position.network
    network.meter.count(5 * (position.vacant & network.crossable).bit_count())
    for slot in bits(position.vacant & network.crossable):
        if blocking := network.crossed_by[slot] & position.joined:
            blocker = first_index(blocking)
            yield Deduction(
                network.at_least(blocker, 1),
                network.at_most(slot, 0),
                Sentence(
                    gettext(
                        "The bridge between {blockers} is in the way, so no bridge can join {ends}."
                    ),
                    blockers=wording.these_ends(network, blocker),
                    ends=wording.marked_ends(network, slot),
                ),
            )


def no_crossings(blockers: int, ends: int) -> Sentence:
    """Say the same of several links at once."""
    return Sentence(
        gettext(
            "Bridges of {blockers} are in the way, "
            "so the crossed-out routes between {ends} are shut."
        ),
        blockers=these(wording.ISLAND, blockers),
        ends=marked(wording.ISLAND, ends),
    )


def one_to_go(position: Position) -> Iterator[Deduction]:
    """Rule out new double bridges at an island that lacks only one bridge."""
    network = position.network
    for tally in position.each_tally():
        if tally.need == 1 and (links := _possible_doubles(position, tally)):
            yield Deduction(
                position.why_built(tally.island.links),
                network.banning(links << network.link_count),
                Sentence(
                    gettext(
                        "{island} needs just one more bridge, so it cannot send two to {targets}."
                    ),
                    island=wording.this_island(tally.island),
                    targets=wording.marked_neighbours(network, tally.island, links),
                ),
            )


def _possible_doubles(position: Position, tally: Tally) -> int:
    """Return the island's links that have no bridge yet and could take two."""
    position.network.meter.count(8)
    undecided = position.undecided_at(tally.island)
    return undecided & undecided >> position.network.link_count
