"""Whole boards to look at, and the flags that are laid over the cells that break a rule."""

from collections.abc import Sequence

from lamplit.core import scene
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import Grid, bits, lowest_bit, union
from lamplit.core.marks import Marks
from lamplit.core.messages import Message
from lamplit.core.scene import Picture, Shape

_BADGE_OFFSET = 31
_RING_RADIUS = 44
_INSET = 11
_TAG_SIDE = 32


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


def trial_tag(grid: Grid, cell: int) -> Shape:
    """Turn down a cell's corner, so that a mark on trial shows without colour."""
    x, y = scene.centre(grid, cell)
    right, top = x + scene.CELL // 2, y - scene.CELL // 2
    return scene.path(
        "trial-tag",
        scene.polygon([(right - _TAG_SIDE, top), (right, top), (right, top + _TAG_SIDE)]),
    )


def fault_flags(game: AnyGame, grid: Grid, faulty: int) -> list[Shape]:
    """Draw a dashed outline and an exclamation mark, so that no fault shows by colour alone."""
    badged = badged_cells(game, grid, faulty)
    flags = [flag_at(game, grid, cell, faulty, badged) for cell in bits(faulty)]
    return [shape for layer in zip(*flags, strict=True) for part in layer for shape in part]


def badged_cells(game: AnyGame, grid: Grid, faulty: int) -> int:
    """Return the cells that get an exclamation mark: one in each faulty patch."""
    return faulty if has_round_targets(game) else union(map(lowest_bit, grid.groups(faulty)))


def flag_at(
    game: AnyGame, grid: Grid, cell: int, faulty: int, badged: int
) -> tuple[list[Shape], list[Shape]]:
    """Draw one cell's share of the flags, in two layers."""
    if not faulty >> cell & 1:
        return [], []
    at = scene.centre(grid, cell)
    if has_round_targets(game):
        inside = outline = scene.circle(at, _RING_RADIUS)
    else:
        inside = scene.square(at, scene.CELL)
        outline = scene.region(grid, faulty, _INSET, part=1 << cell)
    under: list[Shape] = [scene.path("fault-wash", inside)]
    over: list[Shape] = []
    if outline:
        under.append(scene.path("fault-halo", outline))
        over.append(scene.path("fault-line", outline))
    if badged >> cell & 1:
        x, y = at[0] - _BADGE_OFFSET, at[1] - _BADGE_OFFSET
        over.append(scene.path("fault-badge", scene.circle((x, y), 14)))
        over.append(scene.path("fault-sign", f"M{x} {y - 7}v8m0 6v.1"))
    return under, over
