"""Random finished boards, for the setter to put numbers on."""

from lamplit.core.grid import Grid, bits, lowest_bit, singles
from lamplit.core.jobs import Budget, Job
from lamplit.core.prng import Random
from lamplit.games.mochikoro.rectangles import Rectangle, rectangles_over

# Middling islands are listed most often. Small ones fill the gaps whatever the odds.
_AREAS = (1, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 6, 6, 6, 8, 8, 9, 10, 12)
_AREAS_TRIED = 4
_MOST_REPAIRS = 60


def random_answer(grid: Grid, random: Random, budget: Budget) -> Job[list[int] | None]:
    """Return the islands of a board that obeys the rules and has no room for one more.

    A spare corner would take an unnumbered island or not, and so give two solutions.
    """
    islands: list[Rectangle] = []
    for _ in range(_MOST_REPAIRS):
        budget.spend()
        yield
        _grow(grid, islands, random, budget)
        dark_blocks = grid.full_blocks(grid.everything & ~_pale(islands))
        if not dark_blocks:
            return [island.body for island in islands]
        block = grid.blocks(random.choice(list(singles(dark_blocks))))
        islands = _cleared_around(grid, islands, block)
    return None


def _grow(grid: Grid, islands: list[Rectangle], random: Random, budget: Budget) -> None:
    """Add islands at free corners until there are none."""
    while True:
        budget.spend()
        pale = _pale(islands)
        taken = grid.spread(pale)
        corners = grid.spread_with_corners(pale) ^ taken if islands else grid.everything
        if not corners:
            return
        cell = random.choice(list(bits(corners)))
        islands.append(_island_over(grid, cell, taken, taken ^ pale, random))


def _island_over(grid: Grid, cell: int, taken: int, dark: int, random: Random) -> Rectangle:
    for _ in range(_AREAS_TRIED):
        fitting = [
            each
            for each in rectangles_over(grid, cell, random.choice(_AREAS))
            if not each.body & taken and not grid.full_blocks(dark | each.rim)
        ]
        if fitting:
            return random.choice(fitting)
    return rectangles_over(grid, cell, 1)[0]


def _cleared_around(grid: Grid, islands: list[Rectangle], block: int) -> list[Rectangle]:
    """Remove the islands beside a block, and any that this parts from the largest network."""
    kept = [island for island in islands if not island.rim & block]
    network = max(grid.groups(_pale(kept), corners=True), key=int.bit_count, default=0)
    return [island for island in kept if lowest_bit(island.body) & network]


def _pale(islands: list[Rectangle]) -> int:
    return sum(island.body for island in islands)
