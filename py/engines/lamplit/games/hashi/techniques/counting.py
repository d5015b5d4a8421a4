"""What one island's number says about its own links, and what one bridge says about others."""

from collections.abc import Iterator

from lamplit.core.grid import bits, first_index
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
        if island.links == links:
            total = "its bridge goes" if island.number == 1 else "both its bridges go"
            text = f"{{island}} has only one neighbour, so {total} to {{target}}."
        else:
            lacking = wording.bridges(need, more=need != island.number)
            text = f"{{island}} needs {lacking}, and the only way left is to {{target}}."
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
        lacking = wording.bridges(need, more=need != island.number)
        each, rest = divmod(need, links.bit_count())
        limit = f"{in_words(need)} in all" if rest else f"{in_words(each)} each"
        yield Deduction(
            position.why_limited(island.links),
            network.building(position.undecided_at(island)),
            Sentence(
                f"{{island}} needs {lacking}, and {{targets}} can take only {limit} from it. "
                f"So build {'both' if need == 2 else 'them all'}.",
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
            lacking = wording.bridges(tally.need, more=tally.need != island.number)
            if links.bit_count() == 1:
                if tally.need == 1:
                    continue  # it has one way left, which is simpler to say
                grounds = island.links ^ links
                text = (
                    f"{{island}} needs {lacking}. At most {in_words(tally.need - 1)} can go "
                    "elsewhere, so at least one goes to {targets}."
                )
            else:
                grounds = island.links
                text = (
                    f"{{island}} needs {lacking}. If it skipped any of {{targets}}, it could get "
                    f"only {in_words(tally.need - 1)}. So at least one goes to each."
                )
                if links.bit_count() == 2:
                    text = text.replace("any of", "either of")
            yield Deduction(
                position.why_limited(grounds),
                network.building(links),
                Sentence(
                    text,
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
        owned = {1: "its bridge", 2: "both its bridges"}.get(island.number or 0, "all its bridges")
        none = "no more" if links & position.joined else "none"
        yield Deduction(
            position.why_built(island.links),
            network.banning(undecided),
            Sentence(
                f"{{island}} has {owned}, so {none} can go to {{targets}}.",
                island=wording.this_island(island),
                targets=wording.marked_neighbours(network, island, links),
            ),
        )


def full_islands(islands: int, neighbours: int) -> Sentence:
    """Say the same of several islands at once."""
    return Sentence(
        "{islands} have all their bridges, so no more can go from them to {targets}.",
        islands=these("island", islands),
        targets=marked("island", neighbours),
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
                    "The bridge between {blockers} is in the way, so no bridge can join {ends}.",
                    blockers=wording.these_ends(network, blocker),
                    ends=wording.marked_ends(network, slot),
                ),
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
                    "{island} needs just one more bridge, so it cannot send two to {targets}.",
                    island=wording.this_island(tally.island),
                    targets=wording.marked_neighbours(network, tally.island, links),
                ),
            )


def _possible_doubles(position: Position, tally: Tally) -> int:
    """Return the island's links that have no bridge yet and could take two."""
    position.network.meter.count(8)
    undecided = position.undecided_at(tally.island)
    return undecided & undecided >> position.network.link_count
