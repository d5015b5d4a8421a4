"""Boards to look at, and the flags that are laid over a board."""

from collections.abc import Sequence

from lamplit.api.screens import Json
from lamplit.core import scene
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import bits, first_index, singles
from lamplit.core.marks import Marks
from lamplit.core.scene import Shape

_BADGE_OFFSET = 31
_RING_RADIUS = 44
_INSET = 11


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
    grid = puzzle.grid
    if has_round_targets(game):
        groups = list(singles(cells))
        outlines = [scene.circle(scene.centre(grid, cell), _RING_RADIUS) for cell in bits(cells)]
        inside = "".join(outlines)
    else:
        groups = grid.groups(cells)
        outlines, inside = [scene.region(grid, cells, _INSET)], scene.squares(grid, cells)
    centres = [scene.centre(grid, first_index(group)) for group in groups]
    badges = [(x - _BADGE_OFFSET, y - _BADGE_OFFSET) for x, y in centres]
    return [
        scene.path("fault-wash", inside),
        scene.path("fault-halo", *outlines),
        scene.path("fault-line", *outlines),
        scene.path("fault-badge", *(scene.circle(at, 14) for at in badges)),
        scene.path("fault-sign", *(f"M{x} {y - 7}v8m0 6v.1" for x, y in badges)),
    ]


def has_round_targets(game: AnyGame) -> bool:
    """Tell whether what the player picks is drawn as a disc, and not as a whole cell."""
    return game.controls["gesture"] == "link"
