"""Links that must carry a bridge, because some islands have no other."""

from lamplit.core.grid import bits, first_index
from lamplit.core.messages import gettext, ngettext
from lamplit.core.reasoning import Deduction, Scan
from lamplit.core.sentence import Sentence, in_words, these
from lamplit.games.hashi import wording
from lamplit.games.hashi.network import Group
from lamplit.games.hashi.position import Position
from lamplit.games.hashi.sketches import needs
from lamplit.games.hashi.techniques.cuts import loops_through, sides


def only_way_out(position: Position) -> Scan:
    """Build the one link by which a joined group can still reach the rest."""
    network = position.network
    for group in position.groups():
        yield None
        exits = group.exits & position.usable
        if exits.bit_count() == 1:
            yield Deduction(
                position.why_limited(group.exits ^ exits),
                network.building(exits),
                Sentence(
                    gettext(
                        "{group} has only one way left to reach the rest, so a bridge joins {ends}."
                    ),
                    group=wording.this_group(group.cells),
                    ends=wording.marked_ends(network, first_index(exits)),
                ),
            )


def bottleneck(position: Position) -> Scan:
    """Build the one link between two parts of the board, however loose each part still is."""
    network = position.network
    loops = loops_through(network, position.usable)
    for slot in bits(position.vacant):
        if not loops[slot]:
            side = sides(network, position.usable, 1 << slot)[0]
            yield Deduction(
                position.why_limited(side.exits ^ 1 << slot),
                network.at_least(slot, 1),
                Sentence(
                    gettext(
                        "All islands must connect, and only one route is left from {side} to the "
                        "rest. So a bridge joins {ends}."
                    ),
                    side=these(wording.ISLAND, side.cells),
                    ends=wording.marked_ends(network, slot),
                ),
            )


def odd_or_even(position: Position) -> Scan:
    """Settle the last open link out of some islands by whether they lack an odd number."""
    network = position.network
    loops = loops_through(network, position.open_links)
    for slot in bits(position.open_links):
        if loops[slot]:
            continue
        yield None
        for side in sides(network, position.open_links, 1 << slot):
            if deduction := _parity_of(position, side, slot):
                yield deduction
                break


def _parity_of(position: Position, side: Group, slot: int) -> Deduction | None:
    network = position.network
    network.meter.count(10 * side.cells.bit_count())
    found = {cell: position.need(network.islands[cell]) for cell in bits(side.cells)}
    if None in found.values() or len(found) == 1:
        return None
    lacking = {cell: need or 0 for cell, need in found.items()}
    total = sum(lacking.values())
    least = position.least(slot)
    if total % 2:
        count = least + 1
        reason = ngettext(
            "{side} still need {number} in all, an odd number.",
            "{side} still need {number} in all, an odd number.",
            total,
        )
        if least:
            conclusion = gettext(
                "Bridges among them count twice, so their only open way out, between {ends}, "
                "takes exactly one more bridge."
            )
        else:
            conclusion = gettext(
                "Bridges among them count twice, so their only open way out, between {ends}, "
                "takes exactly one bridge."
            )
    elif position.room(slot) == 1:
        count = least
        reason = ngettext(
            "{side} still need {number} in all, an even number.",
            "{side} still need {number} in all, an even number.",
            total,
        )
        if least:
            conclusion = gettext(
                "Bridges among them count twice, so their only open way out, between {ends}, "
                "takes no second bridge."
            )
        else:
            conclusion = gettext(
                "Bridges among them count twice, so their only open way out, between {ends}, "
                "takes no bridge."
            )
    else:
        return None  # none or two, which no mark can say
    return Deduction(
        position.why_built(side.exits) | position.why_limited(side.exits),
        network.at_least(slot, count) | network.at_most(slot, count),
        Sentence(
            reason,
            conclusion,
            number=in_words(total),
            side=these(wording.ISLAND, side.cells),
            ends=wording.marked_ends(network, slot),
        ),
        sketch=needs(network, lacking),
    )
