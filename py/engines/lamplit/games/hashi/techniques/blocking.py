"""Bridges that would shut links which other islands cannot do without."""

from collections.abc import Iterator
from typing import NamedTuple

from lamplit.core.grid import bits
from lamplit.core.reasoning import Deduction, Scan
from lamplit.core.sentence import Sentence, in_words, these
from lamplit.games.hashi import wording
from lamplit.games.hashi.network import Island
from lamplit.games.hashi.position import Position
from lamplit.games.hashi.sketches import routes
from lamplit.games.hashi.techniques.cuts import loops_through, sides, would_part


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
    premises, action = _how_it_shuts(position, move, side.exits & lost)
    return Deduction(
        premises | position.why_limited(side.exits & ~lost),
        network.at_most(move.slot, move.bridges - 1),
        Sentence(
            f"{wording.having(move.bridges)} between {{ends}} would {action}, leaving {{side}} "
            f"no way to reach the rest. {wording.stopping_short_of(move.bridges)}",
            ends=wording.marked_ends(network, move.slot),
            side=these("island", side.cells),
        ),
        sketch=routes(network, side.exits & lost),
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


def _how_it_shuts(position: Position, move: _Move, links: int) -> tuple[int, str]:
    """Return the premises for a move shutting these links, and the words for how it does."""
    premises = 0
    filled = [island for island in move.filled if island.links & links]
    for island in filled:
        premises |= position.why_built(island.links ^ 1 << move.slot)
    actions = []
    if filled:
        actions.append(f"fill {_name_of(position, move, filled)}")
    if crossed := (move.crossed & links).bit_count():
        actions.append(f"cross {'a route' if crossed == 1 else f'{in_words(crossed)} routes'}")
    return premises, " and ".join(actions)


def _name_of(position: Position, move: _Move, filled: list[Island]) -> str:
    """Tell the filled ends of a link from each other: "both", "the 3", "the upper 2"."""
    if len(filled) == 2:
        return "both"
    island = filled[0]
    first, second = position.network.ends[move.slot]
    if first.number != second.number:
        return f"the {island.number}"
    is_across = second.cell - first.cell < position.network.puzzle.grid.width
    places = ("left", "right") if is_across else ("upper", "lower")
    return f"the {places[island is second]} {island.number}"
