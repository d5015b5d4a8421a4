"""Bridges that would shut links which other islands cannot do without."""

from collections.abc import Iterator
from typing import NamedTuple

from lamplit.core.grid import bits
from lamplit.core.messages import Message, gettext, ngettext, pgettext
from lamplit.core.reasoning import Deduction, Scan
from lamplit.core.sentence import Sentence, in_words, these
from lamplit.games.hashi import wording
from lamplit.games.hashi.network import Island
from lamplit.games.hashi.position import Position
from lamplit.games.hashi.sketches import supposing
from lamplit.games.hashi.techniques.cuts import loops_through, sides, would_part

_ENDS_ACROSS = (
    pgettext("end of a link", "the left {clue}"),
    pgettext("end of a link", "the right {clue}"),
)
_ENDS_DOWN = (
    pgettext("end of a link", "the upper {clue}"),
    pgettext("end of a link", "the lower {clue}"),
)


class _Move(NamedTuple):
    """Bringing a link up to a count of bridges, and the open links which that would shut."""

    slot: int
    bridges: int
    crossed: int
    filled: list[Island]
    shut: int


def keep_way_open(position: Position) -> Scan:
    """Rule out a bridge that would shut every way between some islands and the rest."""
    network = position.network
    loops = loops_through(network, position.usable)
    for slot in bits(position.open_links):
        yield None
        for move in _moves_on(position, slot):
            lost = move.shut & position.vacant
            network.meter.count(lost.bit_count() ** 2 + 20)
            if lost.bit_count() > 1 and would_part(loops, lost):
                yield _rule_out(position, move, lost)


def _rule_out(position: Position, move: _Move, lost: int) -> Deduction:
    network = position.network
    side = sides(network, position.usable, lost)[0]
    premises, reason = _how_it_shuts(position, move, side.exits & lost)
    return Deduction(
        premises | position.why_limited(side.exits & ~lost),
        network.at_most(move.slot, move.bridges - 1),
        Sentence(
            reason,
            wording.stopping_short_of(move.bridges),
            bridge=wording.having(move.bridges),
            ends=wording.marked_ends(network, move.slot),
            side=these(wording.ISLAND, side.cells),
        ),
        sketch=supposing(position, {move.slot: move.bridges}, shut=side.exits & lost),
    )


def _moves_on(position: Position, slot: int) -> Iterator[_Move]:
    network = position.network
    network.meter.count(30)
    crossed = network.crossed_by[slot] & position.vacant
    least = position.least(slot)
    for added in range(1, position.room(slot) + 1):
        filled = [end for end in network.ends[slot] if position.need(end) == added]
        shut = crossed
        for island in filled:
            shut |= island.links & position.open_links & ~(1 << slot)
        if shut and (filled or added == 1):
            yield _Move(slot, least + added, crossed, filled, shut)


def _how_it_shuts(position: Position, move: _Move, links: int) -> tuple[int, Message]:
    """Return the premises for a move shutting these links, and a sentence on how it does."""
    premises = 0
    filled = [island for island in move.filled if island.links & links]
    for island in filled:
        premises |= position.why_built(island.links ^ 1 << move.slot)
    crossed = (move.crossed & links).bit_count()
    if not filled:
        # Translators: {bridge} is "a bridge" or "a double bridge".
        text = ngettext(
            "{bridge} between {ends} would cross a route, leaving {side} no way to reach the rest.",
            "{bridge} between {ends} would cross {number} routes, "
            "leaving {side} no way to reach the rest.",
            crossed,
        )
        return premises, text.given(number=in_words(crossed))
    if crossed:
        text = ngettext(
            "{bridge} between {ends} would fill {filled} and cross a route, "
            "leaving {side} no way to reach the rest.",
            "{bridge} between {ends} would fill {filled} and cross {number} routes, "
            "leaving {side} no way to reach the rest.",
            crossed,
        )
    else:
        # Translators: {filled} is one or both of the ends, like "the upper 2" or "both".
        text = gettext(
            "{bridge} between {ends} would fill {filled}, leaving {side} no way to reach the rest."
        )
    return premises, text.given(filled=_name_of(position, move, filled), number=in_words(crossed))


def _name_of(position: Position, move: _Move, filled: list[Island]) -> Message:
    """Tell the filled ends of a link from each other: "both", "the 3", "the upper 2"."""
    if len(filled) == 2:
        return pgettext("end of a link", "both")
    island = filled[0]
    first, second = position.network.ends[move.slot]
    if first.number != second.number:
        return pgettext("end of a link", "the {clue}", clue=island.number)
    is_across = second.cell - first.cell < position.network.puzzle.grid.width
    names = _ENDS_ACROSS if is_across else _ENDS_DOWN
    return names[island is second].given(clue=island.number)
