"""Drawings of the links that a sentence speaks of. They lie over the board, so avoid islands."""

from lamplit.core import scene
from lamplit.core.grid import bits
from lamplit.core.reasoning import Sketch
from lamplit.games.hashi.model import Puzzle
from lamplit.games.hashi.network import Network

_SHORE = 44  # from an island's centre


def routes(network: Network, links: int) -> Sketch:
    """Light the water along some links."""
    return lambda: [
        scene.path("route", shore_to_shore(network.puzzle, slot)) for slot in bits(links)
    ]


def shore_to_shore(puzzle: Puzzle, slot: int, aside: int = 0) -> str:
    """Outline the part of a link that lies over water, or a line beside it."""
    (left, top), (right, bottom) = (
        scene.centre(puzzle.grid, end) for end in puzzle.links[slot].ends
    )
    if top == bottom:
        return scene.line((left + _SHORE, top + aside), (right - _SHORE, top + aside))
    return scene.line((left + aside, top + _SHORE), (left + aside, bottom - _SHORE))
