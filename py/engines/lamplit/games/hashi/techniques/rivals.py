"""Two islands that compete, for the same two neighbours or for the same stretch of water."""

from collections.abc import Iterator
from functools import partial

from lamplit.core.grid import bits, union
from lamplit.core.messages import Message, gettext, ngettext
from lamplit.core.reasoning import Aside, Deduction, Scan
from lamplit.core.sentence import Sentence, in_words, these, this
from lamplit.games.hashi import wording
from lamplit.games.hashi.network import Island
from lamplit.games.hashi.position import Position, Tally
from lamplit.games.hashi.sketches import needs, routes, supposing


def shared_neighbours(position: Position) -> Scan:
    """Weigh what two opposite corners of a rectangle need against what the other two can take."""
    network, all_tallies = position.network, position.tallies
    network.meter.count_plain(3 * len(network.rectangles))
    for corners in network.rectangles:
        if corners[0] not in all_tallies:
            continue
        yield None
        tallies = [all_tallies[cell] for cell in corners if cell in all_tallies]
        if len(tallies) < len(corners):
            continue
        first, second, third, fourth = (tally.island.links for tally in tallies)
        sides = (first | third) & (second | fourth)
        if not sides & ~position.open_links:
            network.meter.count(50)
            diagonals = tallies[::2], tallies[1::2]
            yield from _weigh(position, sides, *diagonals)
            yield from _weigh(position, sides, *reversed(diagonals))


def _weigh(
    position: Position, sides: int, rivals: list[Tally], shared: list[Tally]
) -> Iterator[Deduction]:
    network = position.network
    on_sides = network.bridges_on(sides) & position.undecided
    demands = [(rival.island.bridges & on_sides).bit_count() - rival.spare for rival in rivals]
    supply = sum(each.need for each in shared)
    slack = supply - sum(demands)
    if slack not in (0, 1):
        return
    rival_links = (rivals[0].island.links | rivals[1].island.links) & ~sides
    shared_links = (shared[0].island.links | shared[1].island.links) & ~sides

    for rival, opposite, demand in zip(rivals, rivals[::-1], demands[::-1], strict=True):
        for slot in bits(rival.island.links & rival_links):
            if demand <= 0 or position.room(slot) <= slack:
                continue
            least = position.least(slot)
            count = least + position.room(slot) - slack
            needed = wording.next_bridge(least) if count == least + 1 else wording.having(count)
            yield Deduction(
                position.why_built(shared_links) | position.why_limited(rival_links ^ 1 << slot),
                network.at_least(slot, count),
                Sentence(
                    # Translators: {needed} is "a bridge" or "a second bridge".
                    ngettext(
                        "{shared} can take only {bridges} in all, and {opposite} needs {number} "
                        "from them. That leaves {island} short, so it needs {needed} to {target}.",
                        "{shared} can take only {bridges} in all, and {opposite} needs {number} "
                        "from them. That leaves {island} short, so it needs {needed} to {target}.",
                        demand,
                    ),
                    bridges=wording.bridges(supply, more=True),
                    number=in_words(demand),
                    needed=needed,
                    shared=these(wording.ISLAND, _cells_of(shared)),
                    opposite=wording.this_island(opposite.island),
                    island=wording.this_island(rival.island),
                    target=wording.marked_neighbours(network, rival.island, 1 << slot),
                ),
                parts=partial(
                    _leaving_short, position, sides, shared, rival, opposite, slot, needed
                ),
            )

    for slot in bits(shared_links):
        if min(demands) <= 0 or position.room(slot) <= slack:
            continue
        most = position.least(slot) + slack
        if most:
            conclusion = gettext("So at most one bridge joins {ends}.")
        else:
            conclusion = gettext("So no bridge joins {ends}.")
        yield Deduction(
            position.why_built(shared_links ^ 1 << slot) | position.why_limited(rival_links),
            network.at_most(slot, most),
            Sentence(
                ngettext(
                    "{rivals} need {bridges} from {shared}, which can take only {number} in all.",
                    "{rivals} need {bridges} from {shared}, which can take only {number} in all.",
                    supply,
                ),
                conclusion,
                bridges=wording.bridges(sum(demands), more=True),
                number=in_words(supply),
                rivals=these(wording.ISLAND, _cells_of(rivals)),
                shared=these(wording.NEIGHBOUR, _cells_of(shared)),
                ends=wording.marked_ends(network, slot),
            ),
            parts=partial(_using_up, position, sides, shared, rivals, slot, conclusion),
        )


def _supply(position: Position, shared: list[Tally]) -> Aside:
    sentence = Sentence(
        gettext("{shared} can take only {bridges} in all."),
        shared=these(wording.ISLAND, _cells_of(shared)),
        bridges=wording.bridges(sum(each.need for each in shared), more=True),
    )
    return Aside(
        sentence, sketch=needs(position.network, {each.island.cell: each.need for each in shared})
    )


def _demand(position: Position, sides: int, shared: list[Tally], rival: Tally) -> Aside:
    elsewhere = _room_on(position, rival.island.links & ~sides)
    if elsewhere:
        text = gettext(
            "{island} needs {bridges}, and can get only {others} elsewhere. "
            "So it takes at least {number} from {shared}."
        )
    else:
        text = gettext(
            "{island} needs {bridges}, and has no other way open. "
            "So it takes {number} from {shared}."
        )
    sentence = Sentence(
        text,
        island=wording.this_island(rival.island),
        bridges=wording.lacking(rival.island, rival.need),
        others=in_words(elsewhere),
        number=in_words(rival.need - elsewhere),
        shared=these(wording.ISLAND, _cells_of(shared)),
    )
    return Aside(
        sentence, sketch=routes(position.network, rival.island.links & position.open_links)
    )


def _leaving_short(
    position: Position,
    sides: int,
    shared: list[Tally],
    rival: Tally,
    opposite: Tally,
    slot: int,
    needed: Message,
) -> list[Aside]:
    network, island = position.network, rival.island
    demand = opposite.need - _room_on(position, opposite.island.links & ~sides)
    left = sum(each.need for each in shared) - demand
    elsewhere = _room_on(position, island.links & ~sides & ~(1 << slot))
    sentence = Sentence(
        _shortfall(left, elsewhere),
        island=wording.this_island(island),
        bridges=wording.lacking(island, rival.need),
        left=in_words(left),
        others=in_words(elsewhere),
        shared=these(wording.ISLAND, _cells_of(shared)),
        needed=needed,
        target=wording.marked_neighbours(network, island, 1 << slot),
    )
    ending = Aside(sentence)
    return [_supply(position, shared), _demand(position, sides, shared, opposite), ending]


def _shortfall(left: int, elsewhere: int) -> Message:
    if left and elsewhere:
        return gettext(
            "{island} needs {bridges}. It can get only {left} from {shared}, and {others} by its "
            "other ways, so it needs {needed} to {target}."
        )
    if left:
        return gettext(
            "{island} needs {bridges}. It can get only {left} from {shared}, "
            "so it needs {needed} to {target}."
        )
    if elsewhere:
        return gettext(
            "{island} needs {bridges}. It can get none from {shared}, and only {others} by its "
            "other ways, so it needs {needed} to {target}."
        )
    return gettext(
        "{island} needs {bridges}. It can get none from {shared}, so it needs {needed} to {target}."
    )


def _using_up(
    position: Position,
    sides: int,
    shared: list[Tally],
    rivals: list[Tally],
    slot: int,
    conclusion: Message,
) -> list[Aside]:
    demands = [_demand(position, sides, shared, rival) for rival in rivals]
    taken = sum(each.need - _room_on(position, each.island.links & ~sides) for each in rivals)
    left = sum(each.need for each in shared) - taken
    sentence = Sentence(
        gettext("That leaves {shared} at most {left} for any other island.")
        if left
        else gettext("That leaves {shared} nothing for any other island."),
        conclusion,
        left=in_words(left),
        shared=these(wording.ISLAND, _cells_of(shared)),
        ends=wording.marked_ends(position.network, slot),
    )
    return [_supply(position, shared), *demands, Aside(sentence)]


def _room_on(position: Position, links: int) -> int:
    return (position.network.bridges_on(links) & position.undecided).bit_count()


def _cells_of(tallies: list[Tally]) -> int:
    return sum(1 << tally.island.cell for tally in tallies)


def crossed_corners(position: Position) -> Scan:
    """Build on a link without which an island would cross two routes that another one needs."""
    network = position.network
    for island, _, spare, _ in position.each_tally():
        yield None
        crossable = island.links & position.vacant & network.crossable
        if crossable.bit_count() < 2:
            continue
        for slot in bits(island.links & position.open_links):
            yield None
            spare_without = spare - position.room(slot)
            if spare_without < 0:
                continue
            crossed = 0
            for other in bits(crossable & ~(1 << slot)):
                if position.room(other) > spare_without:
                    crossed |= network.crossed_by[other] & position.vacant
            if victim := _robbed_twice(position, crossed):
                least = position.least(slot)
                yield Deduction(
                    position.why_limited(island.links ^ 1 << slot | victim.island.links & ~crossed),
                    network.at_least(slot, least + 1),
                    Sentence(
                        # Translators: {needed} is "a bridge" or "a second bridge".
                        gettext(
                            "{island} needs {needed} to {target}. Otherwise its bridges would "
                            "block two routes of {victim}, which could then not reach its number."
                        ),
                        needed=wording.next_bridge(least),
                        target=wording.marked_neighbours(network, island, 1 << slot),
                        island=wording.this_island(island),
                        victim=this(wording.OTHER_ISLAND, 1 << victim.island.cell),
                    ),
                    parts=partial(_crossing, position, island, slot, spare_without, victim),
                )


def _crossing(
    position: Position, island: Island, slot: int, spare: int, victim: Tally
) -> list[Aside]:
    """Show what an island would have to build without a link, and whose routes that would cross."""
    network = position.network
    others = bits(island.links & position.vacant & network.crossable & ~(1 << slot))
    built = {other: 1 for other in others if position.room(other) > spare}
    shut = union(network.crossed_by[other] for other in built) & victim.island.links
    arguments = {
        "needed": wording.next_bridge(position.least(slot)),
        "target": wording.marked_neighbours(network, island, 1 << slot),
        "island": wording.this_island(island),
        "victim": wording.this_island(victim.island),
    }
    forced = gettext(
        "Without {needed} to {target}, {island} could not do without any of the dotted bridges."
    )
    failing = gettext(
        "They would block two routes of {victim}, which could then not reach its number."
    )
    return [
        Aside(Sentence(forced, **arguments), sketch=supposing(position, built)),
        Aside(Sentence(failing, **arguments), sketch=supposing(position, built, shut)),
        Aside(Sentence(gettext("So {island} needs {needed} to {target}."), **arguments)),
    ]


def _robbed_twice(position: Position, crossed: int) -> Tally | None:
    """Return an island that has two of these links, and cannot spare them both."""
    position.network.meter.count(20 * crossed.bit_count() + 20)
    lost = position.network.bridges_on(crossed)
    for cell in bits(position.network.cells_of(crossed)):
        tally = position.tallies.get(cell)
        if tally is None or (tally.island.links & crossed).bit_count() != 2:
            continue
        if (position.undecided_at(tally.island) & lost).bit_count() > tally.spare:
            return tally
    return None
