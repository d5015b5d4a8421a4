"""Game IDs from Simon Tatham's Bridges."""

import pytest

from support.engine import read
from support.examples import LINKS

PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/bridges.html"


@pytest.mark.parametrize(
    "text",
    [
        "5x3:4a3a1e2d",
        "5x3m2:4a3a1e2d",
        "5x3i30e10m2d2:4a3a1e2d",
        "5x3m2:4a3a1aaab2d",
        ' "5x3m2:4a3a1e2d". ',
        f"{PAGE}#5x3m2:4a3a1e2d",
        f"{PAGE}#5x3m2%3A4a3a1e2d",
        f"{PAGE}?utm_source=mail#5x3m2:4a3a1e2d",
    ],
)
def test_a_game_id_is_the_same_puzzle_as_its_link(text):
    assert read(text) == read(LINKS["hashi"])


def test_the_height_defaults_to_the_width():
    assert read("3:1a1f") == read("hashi/3/3/1g1l")
