"""Patterns on a board that several techniques look for."""

from collections.abc import Iterator
from typing import NamedTuple

from lamplit.core.grid import Grid, lowest_bit, singles


class Cut(NamedTuple):
    """Pale cells that cannot reach the other pale cells."""

    stranded: int
    grounds: int  # the cells that fence them in, and one pale cell on each side of the fence


def blocks_with_three(grid: Grid, cells: int) -> int:
    """Return the top left cell of each block that holds just three of these cells."""
    both, one = cells & cells >> 1, cells ^ cells >> 1
    return (both & one >> grid.width | one & both >> grid.width) & grid.block_corners


def blocks_with_any(grid: Grid, cells: int) -> int:
    """Return the top left cell of each block that holds any of these cells."""
    either = cells | cells >> 1
    return (either | either >> grid.width) & grid.block_corners


def each_block(grid: Grid, top_lefts: int) -> Iterator[int]:
    """Yield the four cells of each of these blocks."""
    return map(grid.blocks, singles(top_lefts))


def find_cut(grid: Grid, pale: int, passable: int) -> Cut | None:
    """Return the smaller party, if the passable cells do not join up all the pale ones."""
    region = grid.flood(lowest_bit(pale), passable, corners=True)
    if not pale & ~region:
        return None
    other = grid.flood(lowest_bit(pale & ~region), passable, corners=True)
    smaller, larger = sorted((region, other), key=int.bit_count)
    fence = grid.spread_with_corners(smaller) ^ smaller
    return Cut(pale & smaller, fence | lowest_bit(pale & smaller) | lowest_bit(pale & larger))


def cut_by(grid: Grid, wall: int, pale: int, passable: int) -> Cut | None:
    """Return what a new wall of dark cells would cut off."""
    passable &= ~wall
    around = grid.spread_with_corners(wall) & passable
    # Nearly always there is a way round close by, which saves flooding the whole board.
    if grid.flood(lowest_bit(around), around, corners=True) == around:
        return None
    return find_cut(grid, pale, passable)
