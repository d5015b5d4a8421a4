"""The cells that a player can pick, and the ways between them."""

from typing import NotRequired, TypedDict

from lamplit.core.grid import Grid
from lamplit.core.scene import STEPS, Direction, centre


class Target(TypedDict):
    """A cell that the player can pick, with its centre."""

    cell: str
    x: int
    y: int
    arrows: dict[Direction, str]  # where each arrow key goes
    links: NotRequired[dict[Direction, str]]  # what a link gesture from here reaches
    fixed: NotRequired[bool]  # no tool changes it


def cell_name(grid: Grid, cell: int) -> str:
    """Return the name by which the page knows a cell."""
    return grid.names[cell]


def target(grid: Grid, cell: int, arrows: dict[Direction, int]) -> Target:
    """Return a target whose arrow keys lead to these cells."""
    x, y = centre(grid, cell)
    names = {direction: grid.names[other] for direction, other in arrows.items()}
    return {"cell": grid.names[cell], "x": x, "y": y, "arrows": names}


def cell_targets(grid: Grid, fixed: int) -> list[Target]:
    """Return a target for every cell, of which those in the mask `fixed` hold clues."""
    targets = []
    for cell in range(grid.size):
        row, col = grid.position(cell)
        arrows = {
            direction: grid.cell(row + down, col + right)
            for direction, (down, right) in STEPS.items()
            if grid.contains(row + down, col + right)
        }
        targets.append(target(grid, cell, arrows))
        if fixed >> cell & 1:
            targets[-1]["fixed"] = True
    return targets
