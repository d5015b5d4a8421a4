"""Bridges that would fill some islands with each other alone, and so close them off."""

from functools import partial

from lamplit.core.grid import bits
from lamplit.core.messages import gettext
from lamplit.core.reasoning import Aside, Deduction, Scan
from lamplit.core.sentence import Sentence, marked, these, this
from lamplit.games.hashi import wording
from lamplit.games.hashi.network import Island
from lamplit.games.hashi.position import Position
from lamplit.games.hashi.sketches import supposing


def lonely_pair(position: Position) -> Scan:
    """Keep two 1s apart, and two 2s from a double bridge."""
    network = position.network
    if len(network.islands) <= 2:
        return
    network.meter.count_plain(7 * position.open_links.bit_count())
    for slot in bits(position.open_links):
        first, second = network.ends[slot]
        number = first.number
        if number != second.number or number not in (1, 2):
            continue
        yield None
        if eliminated := network.at_most(slot, number - 1) & position.candidates:
            yield Deduction(
                0,
                eliminated,
                Sentence(
                    # Translators: {bridge} is "a bridge" or "a double bridge".
                    gettext(
                        "{bridge} between {pair} would fill both and cut them off from the rest."
                    ),
                    wording.stopping_short_of(number),
                    bridge=wording.having(number),
                    pair=marked(wording.island_of(number), network.cells_of(1 << slot)),
                ),
            )


def closed_group(position: Position) -> Scan:
    """Rule out the bridge that would fill the last two unfilled islands of a group."""
    network = position.network
    for slot in bits(position.open_links):
        yield None
        first, second = network.ends[slot]
        need = position.need(first)
        if not need or need != position.need(second) or need > position.room(slot):
            continue
        cells, links = _closed_by_filling(position, [first, second])
        if cells:
            count = position.least(slot) + need
            yield Deduction(
                position.why_built(links ^ 1 << slot),
                network.at_most(slot, count - 1),
                Sentence(
                    gettext(
                        "{bridge} between {ends} would leave every island in {group} full, "
                        "and cut off from the rest."
                    ),
                    wording.stopping_short_of(count),
                    bridge=wording.having(count),
                    ends=wording.marked_ends(network, slot),
                    group=this(wording.GROUP, cells),
                ),
                sketch=supposing(position, {slot: count}),
            )


def look_outward(position: Position) -> Scan:
    """Build on a link without which an island would fill its other neighbours and close a group."""
    network = position.network
    for island, _, spare, ways in position.each_tally():
        if spare not in (1, 2) or ways < 3:
            continue
        open_links = island.links & position.open_links
        for slot in bits(open_links):
            yield None
            if position.room(slot) != spare:
                continue
            others = open_links ^ 1 << slot
            neighbours = _filled_along(position, island, others)
            if not neighbours:
                continue
            cells, links = _closed_by_filling(position, [island, *neighbours])
            if not cells:
                continue
            least = position.least(slot)
            yield Deduction(
                position.why_built(links) | position.why_limited(island.links ^ 1 << slot),
                network.at_least(slot, least + 1),
                Sentence(
                    gettext(
                        "If {island} took all it needs from {neighbours}, they would all be full "
                        "and cut off from the rest. So it needs {needed} to {target}."
                    ),
                    needed=wording.next_bridge(least),
                    island=wording.this_island(island),
                    neighbours=these(wording.NEIGHBOUR, network.across(island, others)),
                    target=wording.marked_neighbours(network, island, 1 << slot),
                ),
                parts=partial(_looking_outward, position, island, slot, cells),
            )


def _looking_outward(position: Position, island: Island, slot: int, closed: int) -> list[Aside]:
    network = position.network
    others = island.links & position.open_links ^ 1 << slot
    arguments = {
        "needed": wording.next_bridge(position.least(slot)),
        "island": wording.this_island(island),
        "target": wording.marked_neighbours(network, island, 1 << slot),
        "closed": these(wording.ISLAND, closed),
    }
    built = supposing(position, position.most(others))
    forced = gettext(
        "Without {needed} to {target}, {island} would have to build all it can elsewhere."
    )
    failing = gettext("Then {closed} would all be full, and cut off from the rest.")
    return [
        Aside(Sentence(forced, **arguments), sketch=built),
        Aside(Sentence(failing, **arguments), sketch=built),
        Aside(Sentence(gettext("So {island} needs {needed} to {target}."), **arguments)),
    ]


def both_ends(position: Position) -> Scan:
    """Build on a link without which its two ends, between them, would close a group."""
    network = position.network
    for slot in bits(position.open_links):
        yield None
        tallies = [position.tallies.get(end.cell) for end in network.ends[slot]]
        room = position.room(slot)
        if not all(tally and tally.need and tally.spare == room for tally in tallies):
            continue
        first, second = network.ends[slot]
        sideways = first.links ^ second.links
        # In a grid, the two ends of a link never share a neighbour.
        of_first = _filled_along(position, first, first.links & sideways & position.open_links)
        of_second = _filled_along(position, second, second.links & sideways & position.open_links)
        if not of_first or not of_second:
            continue
        cells, links = _closed_by_filling(position, [first, second, *of_first, *of_second])
        if not cells:
            continue
        least = position.least(slot)
        yield Deduction(
            position.why_built(links) | position.why_limited(sideways),
            network.at_least(slot, least + 1),
            Sentence(
                gettext(
                    "{ends} need {needed} between them. Otherwise they would have to fill their "
                    "other neighbours, cutting {closed} off from the rest."
                ),
                needed=wording.next_bridge(least),
                ends=wording.marked_ends(network, slot),
                closed=these(wording.ISLAND, cells),
            ),
            sketch=supposing(position, position.most(sideways & position.open_links)),
        )


def _filled_along(position: Position, island: Island, links: int) -> list[Island]:
    """Return the neighbours along these links, if building all that fits would fill every one."""
    neighbours = []
    for slot in bits(links):
        neighbour = position.network.other_end(slot, island)
        if position.need(neighbour) != position.room(slot):
            return []
        neighbours.append(neighbour)
    return neighbours


def _closed_by_filling(position: Position, islands: list[Island]) -> tuple[int, int]:
    """Return the cells and links of what is cut off if these islands fill each other, or zeros."""
    position.network.meter.count(15 * len(islands))
    cells = links = filled = 0
    for island in islands:
        group = position.group_of(island)
        if group is None:
            return 0, 0
        cells |= group.cells
        links |= group.links
        filled |= 1 << island.cell
    if cells & position.unfilled != filled or cells == position.network.all_cells:
        return 0, 0
    return cells, links
