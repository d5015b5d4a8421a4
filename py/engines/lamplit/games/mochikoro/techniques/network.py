"""What follows from all the islands forming one network."""

from collections.abc import Iterator

from lamplit.core.grid import lowest_bit, singles
from lamplit.core.messages import gettext
from lamplit.core.reasoning import Deduction, Scan
from lamplit.core.sentence import CELL, Sentence, marked, this
from lamplit.games.mochikoro.patterns import cut_by
from lamplit.games.mochikoro.position import Position
from lamplit.games.mochikoro.wording import GROUP_OF_ISLANDS, ISLAND, this_network


def only_corner(position: Position) -> Iterator[Deduction]:
    """Connect a lone island through the last cell that it touches."""
    for network, way_out, premises in _last_ways_out(position):
        if position.island_at(lowest_bit(network)) == network:
            if position.grid.spread(network) & way_out:
                text = gettext("{island} has only one way to reach the others, so {cell} is pale.")
            else:
                text = gettext(
                    "{island} has only one corner left to connect by, so {cell} is pale."
                )
            sentence = Sentence(text, island=this(ISLAND, network), cell=marked(CELL, way_out))
            yield position.lighten(way_out, premises, sentence)


def only_way_out(position: Position) -> Iterator[Deduction]:
    """Do the same for several islands that are joined to each other."""
    for network, way_out, premises in _last_ways_out(position):
        if position.island_at(lowest_bit(network)) != network:
            sentence = Sentence(
                gettext(
                    "{group} can reach the other islands only through {cell}, so that cell is pale."
                ),
                group=this(GROUP_OF_ISLANDS, network),
                cell=marked(CELL, way_out),
            )
            yield position.lighten(way_out, premises, sentence)


def bottleneck(position: Position) -> Scan:
    """Lighten a cell that every route between two islands passes through."""
    grid = position.grid
    if len(position.networks) < 2:
        return
    for cell in singles(position.undecided & grid.spread_with_corners(position.dark)):
        yield None
        if cut := cut_by(grid, cell, position.pale, position.not_dark):
            sentence = Sentence(
                gettext(
                    "Every route from {network} to the other islands passes through {cell}, "
                    "so that cell is pale."
                ),
                network=this_network(grid, cut.stranded),
                cell=marked(CELL, cell),
            )
            yield position.lighten(cell, position.facts(cut.grounds), sentence)


def _last_ways_out(position: Position) -> Iterator[tuple[int, int, int]]:
    """Yield each network that touches just one undecided cell, that cell, and the premises."""
    if len(position.networks) < 2:
        return
    position.meter.count(15 * len(position.networks))
    for network in position.networks:
        around = position.grid.spread_with_corners(network) ^ network
        way_out = around & position.undecided
        if way_out.bit_count() == 1:
            inside = _witness(position, network)
            outside = _witness(position, position.pale ^ network)
            yield network, way_out, position.facts(around | inside | outside)


def _witness(position: Position, pale: int) -> int:
    """Pick one of some pale cells: a number if possible, since that needs no proof."""
    return lowest_bit(pale & position.puzzle.numbered or pale)
