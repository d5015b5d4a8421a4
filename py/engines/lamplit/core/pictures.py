"""Whole boards to look at, and the flags that are laid over the cells that break a rule."""

from collections.abc import Sequence

from lamplit.core import scene
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import Grid, bits, lowest_bit, union
from lamplit.core.marks import Marks
from lamplit.core.messages import Message
from lamplit.core.scene import Picture, Shape

_BADGE_OFFSET, _BADGE_RADIUS = 31, 14
_INSET = 11
_TAG_SIDE, _TAG_INSET = 27, 8


def draw(game: AnyGame, puzzle: Puzzle, marks: Marks) -> list[Shape]:
    """Draw all of a board's marks."""
    parts = [game.draw_slot(puzzle, slot, mark) for slot, mark in enumerate(marks)]
    parts += [game.draw_target(puzzle, marks, cell) for cell in game.target_cells(puzzle)]
    return [shape for part in parts for shape in part]


def labels(game: AnyGame, puzzle: Puzzle, marks: Marks) -> dict[str, Message]:
    """Name every target for a screen reader."""
    names = puzzle.grid.names
    return {names[cell]: game.label(puzzle, marks, cell) for cell in game.target_cells(puzzle)}


def picture(game: AnyGame, puzzle: Puzzle, marks: Marks, over: Sequence[Shape] = ()) -> Picture:
    """Draw a whole board."""
    backdrop = game.backdrop(puzzle)
    return {
        "width": backdrop["width"],
        "height": backdrop["height"],
        "margin": backdrop["margin"],
        "shapes": [*backdrop["below"], *draw(game, puzzle, marks), *backdrop["above"], *over],
    }


def has_round_targets(game: AnyGame) -> bool:
    """Tell whether what the player picks is drawn as a disc, and not as a whole cell."""
    return game.controls["gesture"] == "link"


def disc_radius(game: AnyGame, puzzle: Puzzle) -> int | None:
    """Return the radius of a board's targets, if they are discs."""
    return game.backdrop(puzzle)["reach"] // 2 if has_round_targets(game) else None


def trial_tag(grid: Grid, cell: int) -> Shape:
    """Turn down a cell's corner, so that a mark on trial shows without colour."""
    x, y = scene.centre(grid, cell)
    right, top = x + scene.CELL // 2 - _TAG_INSET, y - scene.CELL // 2 + _TAG_INSET
    return scene.path(
        "trial-tag",
        scene.polygon([(right - _TAG_SIDE, top), (right, top), (right, top + _TAG_SIDE)]),
    )


def fault_flags(game: AnyGame, puzzle: Puzzle, faulty: int) -> list[Shape]:
    """Draw a dashed outline and an exclamation mark, so that no fault shows by colour alone."""
    grid, radius = puzzle.grid, disc_radius(game, puzzle)
    badged = badged_cells(game, grid, faulty)
    flags = [flag_at(grid, radius, cell, faulty, badged) for cell in bits(faulty)]
    return [shape for layer in zip(*flags, strict=True) for part in layer for shape in part]


def badged_cells(game: AnyGame, grid: Grid, faulty: int) -> int:
    """Return the cells that get an exclamation mark: one in each faulty patch."""
    return faulty if has_round_targets(game) else union(map(lowest_bit, grid.groups(faulty)))


def flag_at(
    grid: Grid, radius: int | None, cell: int, faulty: int, badged: int
) -> tuple[list[Shape], list[Shape]]:
    """Draw one cell's share of the flags, in two layers. `radius` is from `disc_radius`."""
    if not faulty >> cell & 1:
        return [], []
    at = scene.centre(grid, cell)
    if radius:
        inside = outline = scene.circle(at, radius + 1)
        size = scene.disc_paint(radius)
        badge_offset, badge_radius = radius * 2 // 3, max(_BADGE_RADIUS, radius * 3 // 10)
    else:
        inside = scene.square(at, scene.CELL)
        outline = scene.region(grid, faulty, _INSET, part=1 << cell)
        size, badge_offset, badge_radius = "", _BADGE_OFFSET, _BADGE_RADIUS
    under: list[Shape] = [scene.path("fault-wash", inside)]
    over: list[Shape] = []
    if outline:
        under.append(scene.path(scene.paints("fault-halo", size), outline))
        over.append(scene.path(scene.paints("fault-line", size), outline))
    if badged >> cell & 1:
        x, y = at[0] - badge_offset, at[1] - badge_offset
        half = badge_radius // 2
        sign = f"M{x} {y - half}V{y + 1}M{x} {y + half}v.1"
        over.append(scene.path("fault-badge", scene.circle((x, y), badge_radius)))
        over.append(scene.path(scene.paints("fault-sign", size), sign))
    return under, over
