"""Rectangular grids, with sets of cells as bitmasks.

A *cell* is its index in reading order. A *mask* is an int with one bit for each cell,
so that one shift or `&` works on the whole board at once.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import product
from typing import TypeVar

from lamplit.core.messages import Message, gettext
from lamplit.core.work import Meter

Value = TypeVar("Value")

# Taking a bit off a mask copies the mask, so many bits of a wide one are read from its digits.
_WIDE = 1 << 1024
_MANY = 16
_MOST_BITS_IN_A_TABLE = 8_000_000


def bits(mask: int) -> Iterator[int]:
    """Yield the index of every set bit, lowest first."""
    if mask > _WIDE and mask.bit_count() > _MANY:
        digits = digits_of(mask)
        index = -1
        while (index := digits.find("1", index + 1)) >= 0:
            yield index
        return
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def digits_of(mask: int, width: int = 0) -> str:
    """Return a "0" or a "1" for each bit, lowest first. Any one is then quick to read."""
    return f"{mask:b}".zfill(width)[::-1]


def singles(mask: int) -> Iterator[int]:
    """Yield a mask for each member, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest


def first_index(mask: int) -> int:
    """Return the index of the first member of a mask that is not empty."""
    return (mask & -mask).bit_length() - 1


def lowest_bit(mask: int) -> int:
    """Return a mask of just the first member, or 0 if there is none."""
    return mask & -mask


def mask_of(indexes: Iterable[int]) -> int:
    """Return the mask with these bits set."""
    mask = 0
    for index in indexes:
        mask |= 1 << index
    return mask


def union(masks: Iterable[int]) -> int:
    """Return the mask of all that is in any of these."""
    members = 0
    for mask in masks:
        members |= mask
    return members


def mask_table(keys: Collection[int], make: Callable[[int], Value], width: int) -> dict[int, Value]:
    """Return a table in which to look up the masks of these keys.

    A mask for each cell takes the square of a board's size. So a large table stays empty, and
    makes each value when it is asked for.
    """
    if len(keys) * width > _MOST_BITS_IN_A_TABLE:
        return _MadeOnDemand(make)
    return {key: make(key) for key in keys}


class _MadeOnDemand(dict[int, Value]):
    def __init__(self, make: Callable[[int], Value]) -> None:
        self._make = make

    def __missing__(self, key: int) -> Value:
        return self._make(key)


@dataclass(frozen=True)
class Grid:
    """The shape of a board."""

    width: int
    height: int
    meter: Meter | None = field(default=None, compare=False, repr=False)

    def counting_on(self, meter: Meter) -> "Grid":
        """Return the same grid, counting the work of its floods."""
        return Grid(self.width, self.height, meter)

    @cached_property
    def size(self) -> int:
        """The number of cells."""
        return self.width * self.height

    @cached_property
    def everything(self) -> int:
        """The mask of all cells."""
        return (1 << self.size) - 1

    @cached_property
    def has_left(self) -> int:
        """The cells that have a neighbour on their left."""
        return self.rectangle(0, 1, self.height, self.width - 1)

    @cached_property
    def has_right(self) -> int:
        """The cells that have a neighbour on their right."""
        return self.rectangle(0, 0, self.height, self.width - 1)

    @cached_property
    def block_corners(self) -> int:
        """The cells that are the top left of a 2×2 block."""
        return self.rectangle(0, 0, self.height - 1, self.width - 1)

    @property
    def label(self) -> str:
        """Its size, as in 7×5."""
        return f"{self.width}×{self.height}"

    @property
    def as_typed(self) -> str:
        """Its size as addresses and commands give it: 7x5, or just 7 for a square."""
        return str(self.width) if self.width == self.height else f"{self.width}x{self.height}"

    @cached_property
    def names(self) -> list[str]:
        """The name by which the page knows each cell. Opening a board uses each many times."""
        return [f"{row},{col}" for row in range(self.height) for col in range(self.width)]

    def cell(self, row: int, col: int) -> int:
        """Return the cell at this row and column, counted from 0."""
        return row * self.width + col

    def row_col(self, cell: int) -> tuple[int, int]:
        """Return the cell's row and column, counted from 0."""
        return divmod(cell, self.width)

    def contains(self, row: int, col: int) -> bool:
        """Tell whether this row and column lie on the board."""
        return 0 <= row < self.height and 0 <= col < self.width

    def neighbours(self, cell: int) -> list[int]:
        """Return the cells that share a side with one."""
        row, col = self.row_col(cell)
        around = (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)
        return [self.cell(*place) for place in around if self.contains(*place)]

    def squared_distance(self, cell: int, other: int) -> int:
        """Return the square of the straight distance between two cells."""
        (row, col), (other_row, other_col) = self.row_col(cell), self.row_col(other)
        return (row - other_row) ** 2 + (col - other_col) ** 2

    def describe(self, cell: int) -> Message:
        """Name a cell for people, who count from 1."""
        row, col = self.row_col(cell)
        return gettext("row {row}, column {column}", row=row + 1, column=col + 1)

    def rows(self) -> list[range]:
        """Return the cells of each row."""
        return [range(start, start + self.width) for start in range(0, self.size, self.width)]

    @cached_property
    def lines(self) -> list[int]:
        """The mask of each row, and then of each column."""
        rows = [self.rectangle(row, 0, 1, self.width) for row in range(self.height)]
        return rows + [self.rectangle(0, col, self.height, 1) for col in range(self.width)]

    def opposite(self, cell: int) -> int:
        """Return where a half turn of the board takes a cell."""
        return self.size - 1 - cell

    def half_turn(self, mask: int) -> int:
        """Return where a half turn of the board takes some cells."""
        return int(digits_of(mask, self.size), 2)

    def rectangle(self, top: int, left: int, height: int, width: int) -> int:
        """Return the mask of a rectangle that lies on the board."""
        one_row = (1 << width) - 1
        first_column = ((1 << height * self.width) - 1) // ((1 << self.width) - 1)
        return (one_row * first_column) << self.cell(top, left)

    def bounding_box(self, mask: int) -> int:
        """Return the smallest rectangle that covers a non-empty mask."""
        top, left = self.row_col(first_index(mask))
        bottom, right = self.row_col(mask.bit_length() - 1)
        # Most masks reach no further than their first cell and their last.
        box = self.rectangle(top, left, bottom - top + 1, right - left + 1) if left <= right else 0
        if mask & box == mask:
            return box
        rows, cols = zip(*(self.row_col(cell) for cell in bits(mask)), strict=True)
        top, left = min(rows), min(cols)
        return self.rectangle(top, left, max(rows) - top + 1, max(cols) - left + 1)

    def blocks(self, corners: int) -> int:
        """Return the cells of the 2×2 blocks that have these top left cells."""
        upper = corners | corners << 1
        return upper | upper << self.width

    def full_blocks(self, cells: int) -> int:
        """Return the top left cell of each 2×2 block that these cells fill."""
        pairs = cells & cells >> 1
        return pairs & pairs >> self.width & self.block_corners

    def spread(self, mask: int) -> int:
        """Return the mask with every cell that shares a side with it."""
        sideways = (mask & self.has_right) << 1 | (mask & self.has_left) >> 1
        return (mask | sideways | mask << self.width | mask >> self.width) & self.everything

    def spread_with_corners(self, mask: int) -> int:
        """Return the mask with every cell that shares a side or a corner with it."""
        wide = mask | (mask & self.has_right) << 1 | (mask & self.has_left) >> 1
        return (wide | wide << self.width | wide >> self.width) & self.everything

    def flood(self, seed: int, within: int, *, corners: bool = False) -> int:
        """Return the cells of `within` that can be reached from `seed`."""
        # Solvers and generators spend more time here than anywhere, so the spreads are written out.
        width, has_left, has_right = self.width, self.has_left, self.has_right
        rounds = 0
        while True:
            rounds += 1
            wide = seed | (seed & has_right) << 1 | (seed & has_left) >> 1
            stacked = wide if corners else seed
            grown = (wide | stacked << width | stacked >> width) & within
            if grown == seed:
                if self.meter is not None:
                    self.meter.count(10 * rounds + 10)
                return seed
            seed = grown

    def groups(self, mask: int, *, corners: bool = False) -> list[int]:
        """Split a mask into its connected groups, in reading order."""
        found = []
        while mask:
            group = self.flood(lowest_bit(mask), mask, corners=corners)
            found.append(group)
            mask ^= group
        return found

    def stranded(self, members: int, within: int, *, corners: bool = False) -> int:
        """Return the members that `within` cannot join to the largest party of them."""
        parties = [group & members for group in self.groups(within, corners=corners)]
        return members & ~max(parties, key=int.bit_count, default=0)


def images(grid: Grid, values: Sequence[Value]) -> Iterator[tuple[Grid, list[Value]]]:
    """Yield every rotation and reflection of a value for each cell, the unchanged one first."""
    rows = [[values[cell] for cell in row] for row in grid.rows()]
    columns = [list(column) for column in zip(*rows, strict=True)]
    for lines, down, right in product((rows, columns), (1, -1), (1, -1)):
        turned = [value for line in lines[::down] for value in line[::right]]
        yield Grid(len(lines[0]), len(lines)), turned


def canonical(grid: Grid, values: Sequence[object]) -> str:
    """Return a text that two boards share just when one is the other, turned or mirrored."""
    return min(f"{image.width}:{turned}" for image, turned in images(grid, values))


def canonical_numbers(grid: Grid, numbers: Mapping[int, int | None]) -> str:
    """Do the same for a board whose only clues are numbers."""
    return canonical(grid, [numbers.get(cell, 0) for cell in range(grid.size)])
