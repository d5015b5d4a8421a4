"""Growing a bridged archipelago, which is a candidate for a puzzle.

Released seeds depend on every number here, and on the order in which random numbers are drawn.
"""

from lamplit.core.grid import Grid, bits
from lamplit.core.prng import Random
from lamplit.formats.numbers import Numbers
from lamplit.games.hashi.model import Puzzle

_DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))
_TRIES_PER_ISLAND = 30
_DOUBLE_PERCENT = 50
_EXTRA_BRIDGE_PERCENT = 35
_LONG_PERCENT = 10
_TO_EDGE_PERCENT = 70


def island_counts(size: int) -> range:
    """Return the counts that give a square board one island for every four to six cells."""
    cells = size * size
    return range(-(-cells // 6), cells // 4 + 1)


def grow(size: int, random: Random) -> Puzzle | None:
    """Return a puzzle with at least one solution, or None if the islands are too few or huddled."""
    counts = island_counts(size)
    wanted = random.choice(counts)
    archipelago = _Archipelago(Grid(size, size), random)
    for _ in range(wanted * _TRIES_PER_ISLAND):
        if len(archipelago.bridges_at) == wanted:
            break
        archipelago.try_to_add_island()
    if len(archipelago.bridges_at) < counts.start or archipelago.bare_edges:
        return None
    archipelago.add_extra_bridges()
    return archipelago.as_puzzle()


class _Archipelago:
    def __init__(self, grid: Grid, random: Random) -> None:
        self.grid = grid
        self.random = random
        self.bridges_at: dict[int, int] = {}
        self.spanned: set[int] = set()  # the water under bridges
        # Islands must reach all four edges, or a 7×7 would look like a 6×7.
        self.bare_edges = [
            grid.rectangle(0, 0, 1, grid.width),
            grid.rectangle(grid.height - 1, 0, 1, grid.width),
            grid.rectangle(0, 0, grid.height, 1),
            grid.rectangle(0, grid.width - 1, grid.height, 1),
        ]
        self._add_island(random.below(grid.size))

    def as_puzzle(self) -> Puzzle:
        numbers: Numbers = dict(sorted(self.bridges_at.items()))
        return Puzzle(self.grid, numbers)

    def try_to_add_island(self) -> None:
        start = self.random.choice(list(self.bridges_at))
        water = self._open_water(start, self.random.choice(_DIRECTIONS))
        sites = [cell for cell in water if not self._is_beside_island(cell)]
        if not sites:
            return
        # Mostly short bridges keep the islands dense; a few long ones reach the edges.
        ends_on_bare_edge = any(edge >> sites[-1] & 1 for edge in self.bare_edges)
        is_long = self.random.chance(_TO_EDGE_PERCENT if ends_on_bare_edge else _LONG_PERCENT)
        site = sites[-1] if is_long else self.random.choice(sites[:3])
        self._add_island(site)
        self._build(start, site, water[: water.index(site)])

    def add_extra_bridges(self) -> None:
        """Close some loops, without which a puzzle unravels from its ends."""
        for link in self.random.shuffled(self.as_puzzle().links):
            if self.spanned.isdisjoint(link.water) and self.random.chance(_EXTRA_BRIDGE_PERCENT):
                self._build(link.first, link.second, list(link.water))

    def _add_island(self, cell: int) -> None:
        self.bridges_at[cell] = 0
        self.bare_edges = [edge for edge in self.bare_edges if not edge >> cell & 1]

    def _build(self, island: int, other: int, water: list[int]) -> None:
        bridges = 2 if self.random.chance(_DOUBLE_PERCENT) else 1
        self.bridges_at[island] += bridges
        self.bridges_at[other] += bridges
        self.spanned.update(water)

    def _open_water(self, start: int, direction: tuple[int, int]) -> list[int]:
        row, col = self.grid.row_col(start)
        cells: list[int] = []
        while True:
            row, col = row + direction[0], col + direction[1]
            cell = self.grid.cell(row, col)
            if not self.grid.contains(row, col) or cell in self.bridges_at or cell in self.spanned:
                return cells
            cells.append(cell)

    def _is_beside_island(self, cell: int) -> bool:
        return any(side in self.bridges_at for side in bits(self.grid.spread(1 << cell)))
