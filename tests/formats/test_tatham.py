"""Game IDs from Simon Tatham's Bridges."""

import pytest

from harness import ROOT
from support.engine import read, solve
from support.examples import LINKS

PAGE = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/bridges.html"
# Printed by `sgt-bridges --generate`.
GENERATED = (ROOT / "tests" / "fixtures" / "sgt-bridges-ids.txt").read_text("utf-8").split()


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


@pytest.mark.parametrize("text", GENERATED)
def test_an_id_from_bridges_itself_opens_and_has_one_solution(text):
    game, puzzle, _ = read(text)
    assert text.startswith(f"{puzzle.grid.width}x{puzzle.grid.height}")
    assert solve(game, puzzle).status == "unique"


def test_the_height_defaults_to_the_width():
    assert read("3:1a1f") == read("hashi/3/3/1g1l")
