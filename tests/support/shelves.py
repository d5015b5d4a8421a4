"""The shipped charts, a shelf at a time."""

import pytest

from lamplit.project import read_library
from lamplit.registry import game_named

LIBRARY = read_library()
COUNTS = {"hakoiri": {4: 40, 5: 60, 6: 60}, "mochikoro": {4: 24, 5: 24, 6: 24, 7: 24}}

every_shelf = pytest.mark.parametrize(
    ("name", "size"), [(name, size) for name, sizes in COUNTS.items() for size in sizes]
)


def shelf(name: str, size: int):
    return next(each for each in LIBRARY.shelves(game_named(name)) if each[0].grid.width == size)
