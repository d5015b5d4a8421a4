"""Boards to look at, and the flags that are laid over a board."""

from collections.abc import Sequence

from lamplit.api.screens import Json
from lamplit.core import scene
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import bits
from lamplit.core.marks import Marks
from lamplit.core.scene import CELL, Shape

_BADGE_OFFSET = 31


def picture(game: AnyGame, puzzle: Puzzle, marks: Marks, over: Sequence[Shape] = ()) -> Json:
    """Draw a whole board."""
    backdrop = game.backdrop(puzzle)
    return {
        "width": backdrop["width"],
        "height": backdrop["height"],
        "margin": backdrop["margin"],
        "shapes": [*backdrop["below"], *game.draw(puzzle, marks), *backdrop["above"], *over],
    }


def fault_flags(game: AnyGame, puzzle: Puzzle, cells: int) -> list[Shape]:
    """Draw a dashed outline and an exclamation mark, so that no fault shows by colour alone."""
    if not cells:
        return []
    outlines = _outlines(game, puzzle, cells, inset=11)
    centres = [scene.centre(puzzle.grid, cell) for cell in bits(cells)]
    badges = [(x + _BADGE_OFFSET, y - _BADGE_OFFSET) for x, y in centres]
    return [
        scene.path("fault-halo", *outlines),
        scene.path("fault-line", *outlines),
        scene.path("fault-badge", *(scene.circle(at, 14) for at in badges)),
        scene.path("fault-sign", *(f"M{x} {y - 7}v8m0 6v.1" for x, y in badges)),
    ]


def has_round_targets(game: AnyGame) -> bool:
    """Tell whether what the player picks is drawn as a disc, and not as a whole cell."""
    return game.controls["gesture"] == "link"


def _outlines(game: AnyGame, puzzle: Puzzle, cells: int, inset: int) -> list[str]:
    centres = [scene.centre(puzzle.grid, cell) for cell in bits(cells)]
    if has_round_targets(game):
        return [scene.circle(at, CELL // 2 + 5 - inset) for at in centres]
    return [scene.square(at, CELL - 2 * inset - 2) for at in centres]
