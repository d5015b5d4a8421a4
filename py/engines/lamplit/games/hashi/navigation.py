"""Where each direction leads from an island."""

from bisect import bisect
from itertools import pairwise

from lamplit.core.scene import STEPS, Direction, Target, target
from lamplit.games.hashi.model import Puzzle, joined_groups

# For each row or column that runs in some direction: its islands, each after how far along it is.
Lanes = dict[int, list[tuple[int, int]]]


def targets(puzzle: Puzzle) -> list[Target]:
    """List the islands, each with those that a bridge from it would reach."""
    found = []
    names, sights = puzzle.grid.names, _sights(puzzle)
    for island, steps in arrows(puzzle).items():
        found.append(target(puzzle.grid, island, steps))
        found[-1]["links"] = {
            direction: names[other] for direction, other in sights[island].items()
        }
    return found


def slots_toward(puzzle: Puzzle, island: int) -> dict[Direction, int]:
    """Return the slot of the island's link in each direction that has one."""
    found: dict[Direction, int] = {}
    for slot in puzzle.slots_at[island]:
        link = puzzle.links[slot]
        is_down = link.stride == puzzle.grid.width
        if island == link.first:
            found["down" if is_down else "right"] = slot
        else:
            found["up" if is_down else "left"] = slot
    return found


def _sights(puzzle: Puzzle) -> dict[int, dict[Direction, int]]:
    """Return, for each island, the one that a bridge would reach in each direction that has one."""
    found: dict[int, dict[Direction, int]] = {island: {} for island in puzzle.slots_at}
    for first, second, stride in puzzle.links:
        is_down = stride == puzzle.grid.width
        found[first]["down" if is_down else "right"] = second
        found[second]["up" if is_down else "left"] = first
    return found


def arrows(puzzle: Puzzle) -> dict[int, dict[Direction, int]]:
    """Return where the arrow keys go from each island, such that every island can be reached."""
    islands = list(puzzle.slots_at)
    found = _sights(puzzle)
    lanes = {direction: _lanes(puzzle, direction) for direction in STEPS}
    for island, steps in found.items():
        for direction in STEPS:
            if direction not in steps:
                nearest = _nearest_ahead(lanes[direction], *_place(puzzle, island, direction))
                if nearest is not None:
                    steps[direction] = nearest

    # Lines of sight join all islands of any solvable puzzle. Failing that, reading order does.
    if len(joined_groups(puzzle, [1] * len(puzzle.links))) > 1:
        for earlier, later in pairwise(islands):
            found[earlier]["right"] = later
            found[later]["left"] = earlier
    return found


def _place(puzzle: Puzzle, island: int, direction: Direction) -> tuple[int, int]:
    """Return an island's lane, and how far along it the island is."""
    row, col = puzzle.grid.row_col(island)
    down, right = STEPS[direction]
    return row * right + col * down, row * down + col * right


def _lanes(puzzle: Puzzle, direction: Direction) -> Lanes:
    lanes: Lanes = {}
    for island in puzzle.slots_at:
        lane, along = _place(puzzle, island, direction)
        lanes.setdefault(lane, []).append((along, island))
    return {lane: sorted(islands) for lane, islands in lanes.items()}


def _nearest_ahead(lanes: Lanes, own_lane: int, own_along: int) -> int | None:
    candidates = []
    for lane, islands in lanes.items():
        if islands[-1][0] > own_along:
            along, other = islands[bisect(islands, (own_along + 1,))]
            # Straying from the line feels further than going along it.
            candidates.append((along - own_along + 2 * abs(lane - own_lane), other))
    return min(candidates)[1] if candidates else None
