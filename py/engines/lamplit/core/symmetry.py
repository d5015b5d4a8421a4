"""The eight ways to turn and mirror a board."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import TypeVar

from lamplit.core.grid import Grid

Value = TypeVar("Value")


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
