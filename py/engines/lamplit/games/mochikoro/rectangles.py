"""The rectangles that a number's island could be."""

from functools import lru_cache
from typing import NamedTuple

from lamplit.core.grid import Grid
from lamplit.games.mochikoro.model import Puzzle


class Rectangle(NamedTuple):
    """One way to lay out an island. Each field is a mask."""

    body: int
    rim: int  # the cells along its sides, which would be dark
    corners: int  # the cells off its corners, through which it would connect


class Number(NamedTuple):
    """A clue with a known area, and every rectangle that the other clues allow it."""

    cell: int  # a mask
    area: int
    rectangles: tuple[Rectangle, ...]
    reach: int  # the cells of all their bodies and rims
    first_bit: int  # where its rectangles start among the candidates

    def bit(self, rectangle: Rectangle) -> int:
        """Return the candidate that says "the island is this rectangle"."""
        return 1 << self.first_bit + self.rectangles.index(rectangle)


def rectangle_of(grid: Grid, body: int) -> Rectangle:
    """Work out the rim and the corners of a body."""
    with_rim = grid.spread(body)
    return Rectangle(body, with_rim ^ body, grid.spread_with_corners(body) ^ with_rim)


@lru_cache(maxsize=1024)
def rectangles_over(grid: Grid, cell: int, area: int) -> tuple[Rectangle, ...]:
    """Return every rectangle of an area that lies on the board and covers a cell."""
    row, col = grid.position(cell)
    found = []
    for height in range(1, min(area, grid.height) + 1):
        width, remainder = divmod(area, height)
        if remainder or width > grid.width:
            continue
        shape = grid.rectangle(0, 0, height, width)
        for top in range(max(0, row - height + 1), min(row, grid.height - height) + 1):
            for left in range(max(0, col - width + 1), min(col, grid.width - width) + 1):
                found.append(rectangle_of(grid, shape << grid.cell(top, left)))
    return tuple(found)


def lay_out_numbers(puzzle: Puzzle) -> list[Number]:
    """List the numbers in reading order. A question mark could be too many things to list."""
    grid, areas = puzzle.grid, puzzle.areas
    # Such a board has no solution, and could have millions of rectangles.
    is_overfull = sum(areas.values()) > grid.size
    numbers = []
    next_bit = 2 * grid.size
    for cell, area in sorted(areas.items()):
        too_close = grid.spread(puzzle.numbered ^ (1 << cell))
        on_board = () if is_overfull else rectangles_over(grid, cell, area)
        rectangles = tuple(each for each in on_board if not each.body & too_close)
        reach = 0
        for rectangle in rectangles:
            reach |= rectangle.body | rectangle.rim
        numbers.append(Number(1 << cell, area, rectangles, reach, next_bit))
        next_bit += len(rectangles)
    return numbers
