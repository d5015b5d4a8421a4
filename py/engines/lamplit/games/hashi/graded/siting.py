"""Choosing where a graded puzzle's islands stand: spread evenly, with many ways to join them."""

from lamplit.core.grid import Grid, bits, mask_of
from lamplit.core.jobs import Budget, Job
from lamplit.core.prng import Random
from lamplit.core.scene import STEPS
from lamplit.games.hashi.model import Puzzle
from lamplit.games.hashi.numbered.growth import island_counts

# Pairs of islands, the lower cell first, whose bridges would join them all and cross nothing.
Tree = list[tuple[int, int]]

_SITES_COMPARED = 4
_MOVES_PER_ISLAND = 2
_CROSSINGS_FROM = 6  # each size above this must have one more pair of links that cross
_LONGEST_STEP = 4  # cells from an island to one that is grown from it


def choose_sites(size: int, random: Random, budget: Budget) -> Job[tuple[Puzzle, Tree] | None]:
    """Grow a tree of unnumbered islands, then move its leaves about while that does no harm."""
    grid = Grid(size, size)
    counts = island_counts(size)
    wanted = random.choice(counts[len(counts) // 2 :])
    first = random.below(grid.size)
    tree = [random.choice(_branches(grid, 1 << first, []))]
    merit = 0
    for _ in range(wanted * (1 + _MOVES_PER_ISLAND)):
        budget.spend(_SITES_COMPARED)
        yield
        is_growing = len(tree) + 1 < wanted
        stock = tree if is_growing else _without_a_leaf(tree, random)
        branches = _branches(grid, _sites_of(stock), stock)
        if not branches:
            break
        rivals = [[*stock, random.choice(branches)] for _ in range(_SITES_COMPARED)]
        new_merit, new_tree = max((_merit(grid, _sites_of(rival)), rival) for rival in rivals)
        if is_growing or new_merit >= merit:
            merit, tree = new_merit, new_tree
    sites = _sites_of(tree)
    if sites.bit_count() not in counts or grid.bounding_box(sites) != grid.everything:
        return None
    puzzle = _unnumbered(grid, sites)
    if _count_gaps(grid, sites) > size // 2 or _count_crossings(puzzle) < size - _CROSSINGS_FROM:
        return None
    return puzzle, tree


def _sites_of(tree: Tree) -> int:
    return mask_of(island for pair in tree for island in pair)


def _unnumbered(grid: Grid, sites: int) -> Puzzle:
    return Puzzle(grid, dict.fromkeys(bits(sites)))


def _without_a_leaf(tree: Tree, random: Random) -> Tree:
    ends = [island for pair in tree for island in pair]
    leaf = random.choice([island for island in ends if ends.count(island) == 1])
    return [pair for pair in tree if leaf not in pair]


def _branches(grid: Grid, sites: int, tree: Tree) -> Tree:
    """List the ways to bridge from an island to a new one that shares a side with none."""
    taken = sites
    for first, second in tree:
        taken |= mask_of(range(first, second, 1 if second - first < grid.width else grid.width))
    crowded = grid.spread(sites)
    branches = []
    for island in bits(sites):
        row, col = grid.row_col(island)
        for down, right in STEPS.values():
            for distance in range(1, _LONGEST_STEP + 1):
                place = row + down * distance, col + right * distance
                if not grid.contains(*place) or taken >> (cell := grid.cell(*place)) & 1:
                    break
                if not crowded >> cell & 1:
                    branches.append((min(island, cell), max(island, cell)))
    return branches


def _merit(grid: Grid, sites: int) -> int:
    """Score the choices that the sites offer, less their dead ends and the water left bare."""
    puzzle = _unnumbered(grid, sites)
    crossings = min(_count_crossings(puzzle), len(puzzle.numbers) // 2)
    choices = 3 * (len(puzzle.links) + crossings)
    dead_ends = sum(len(slots) == 1 for slots in puzzle.slots_at.values())
    bare = grid.size - grid.bounding_box(sites).bit_count()
    return choices - 2 * dead_ends - 2 * _count_gaps(grid, sites) - bare


def _count_crossings(puzzle: Puzzle) -> int:
    return sum(map(len, puzzle.crossings)) // 2


def _count_gaps(grid: Grid, sites: int) -> int:
    """Count the 3×3 squares of open water, which look like holes in the board."""
    middles = grid.rectangle(1, 1, grid.height - 2, grid.width - 2)
    return (middles & ~grid.spread_with_corners(sites)).bit_count()
