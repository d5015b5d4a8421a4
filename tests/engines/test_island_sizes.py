"""Hashi's islands are as large as a whole board allows, and nothing drawn runs into them."""

import re
from itertools import combinations
from math import dist

import pytest

from lamplit.core import scene
from lamplit.core.jobs import finish
from lamplit.core.pictures import fault_flags
from lamplit.games.hashi.model import AT_MOST_ONE
from lamplit.registry import game_named
from support.engine import read

HASHI = game_named("hashi")
FINGERTIP = 44
CROWDED = read("hashi/2/2/2222").puzzle
NUMBERED = {size: finish(HASHI.numbered.generate(size, 1)) for size in HASHI.numbered.sizes}
PUZZLES = pytest.mark.parametrize(
    "puzzle", [CROWDED, *NUMBERED.values()], ids=lambda puzzle: str(puzzle.grid.width)
)


def radius_of(shapes, paint):
    (circle,) = (shape for shape in shapes if paint in shape["paint"].split())
    return int(re.search(r"a(\d+)", circle["d"])[1])


def island_radius(puzzle):
    shapes = HASHI.draw_target(puzzle, HASHI.starting_marks(puzzle), min(puzzle.numbers))
    return radius_of(shapes, "land")


@pytest.mark.parametrize(("size", "pixels"), [(5, 296), (6, 296), (7, 296), (9, 366), (10, 366)])
def test_a_whole_board_on_a_phone_has_islands_a_fingertip_wide(size, pixels):
    backdrop = HASHI.backdrop(NUMBERED[size])
    assert backdrop["reach"] == 2 * island_radius(NUMBERED[size])
    assert backdrop["reach"] * pixels / (backdrop["width"] + 2 * backdrop["margin"]) >= FINGERTIP


@PUZZLES
def test_water_parts_every_two_islands(puzzle):
    centres = [scene.centre(puzzle.grid, island) for island in puzzle.numbers]
    nearest = min(dist(*pair) for pair in combinations(centres, 2))
    # Wherever islands may stand, and not only where these do.
    nearest = min(nearest, dist((0, 0), (scene.CELL, scene.CELL)))
    assert nearest - 2 * island_radius(puzzle) >= 10


@PUZZLES
def test_a_fault_rings_its_island_and_stays_on_the_board(puzzle):
    ring = radius_of(fault_flags(HASHI, puzzle, 1 << min(puzzle.numbers)), "fault-line")
    assert 0 <= ring - island_radius(puzzle) <= 3
    assert ring + 10 <= scene.CELL // 2 + HASHI.backdrop(puzzle)["margin"]


@pytest.mark.parametrize("size", NUMBERED)
def test_a_tag_fits_between_islands_two_cells_apart(size):
    tag = radius_of(HASHI.draw_slot(NUMBERED[size], 0, AT_MOST_ONE), "limit-tag")
    assert tag + island_radius(NUMBERED[size]) < scene.CELL
