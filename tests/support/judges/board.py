"""A puzzle as plain data, and the geometry that the rules speak of."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import combinations, product

Cell = tuple[int, int]  # row and column
Pair = tuple[Cell, Cell]
# A string for each row, or in Hashi a sorted (row, col, row2, col2, bridges) for each link in use.
Answer = tuple[str, ...] | tuple[tuple[int, ...], ...]

UNKNOWN = "?"
SHAPES = "cst"
SIDES = ((-1, 0), (0, 1), (1, 0), (0, -1))
SIDES_AND_CORNERS = (*SIDES, (-1, -1), (-1, 1), (1, -1), (1, 1))


@dataclass(frozen=True)
class Board:
    """A clue is a number, one of SHAPES or UNKNOWN. Only Hakoiri has rooms."""

    game: str
    width: int
    height: int
    clues: dict[Cell, int | str]
    rooms: tuple[tuple[Cell, ...], ...] = ()

    @property
    def cells(self) -> list[Cell]:
        return list(product(range(self.height), range(self.width)))

    def around(self, cell: Cell, steps: Iterable[Cell] = SIDES) -> list[Cell]:
        reached = ((cell[0] + down, cell[1] + right) for down, right in steps)
        return [(r, c) for r, c in reached if 0 <= r < self.height and 0 <= c < self.width]

    def rows(self, letter: Callable[[Cell], str]) -> tuple[str, ...]:
        return tuple(
            "".join(letter((row, col)) for col in range(self.width)) for row in range(self.height)
        )


def components(members: Iterable[Cell], neighbours: Callable[[Cell], list[Cell]]) -> list[set]:
    """Split cells into their connected groups."""
    left = set(members)
    groups = []
    while left:
        group, frontier = set(), {min(left)}
        while frontier:
            group |= frontier
            left -= frontier
            frontier = {other for cell in frontier for other in neighbours(cell)} & left
        groups.append(group)
    return groups


def sight_lines(board: Board) -> list[Pair]:
    """Return the sorted pairs of islands that see each other."""
    pairs = []
    for row, col in board.clues:
        rightwards = ((row, other) for other in range(col + 1, board.width))
        downwards = ((other, col) for other in range(row + 1, board.height))
        for ray in (rightwards, downwards):
            if seen := next((cell for cell in ray if cell in board.clues), None):
                pairs.append(((row, col), seen))
    return sorted(pairs)


def cross(pair: Pair, other: Pair) -> bool:
    """Tell whether bridges along two sight lines would cross."""
    for across, down in ((pair, other), (other, pair)):
        (row, left), (_, right) = across
        (top, col), (bottom, _) = down
        if left < col < right and top < row < bottom:
            return True
    return False


def crossing_pairs(pairs: list[Pair]) -> list[tuple[Pair, Pair]]:
    return [(pair, other) for pair, other in combinations(pairs, 2) if cross(pair, other)]


def bridge_answer(bridges: dict[Pair, int]) -> Answer:
    return tuple(sorted((*a, *b, int(count)) for (a, b), count in bridges.items() if count))


def status_of(solutions: list[Answer]) -> str:
    """Return the verdict that a complete list of solutions, or its first two, amounts to."""
    return ("none", "unique", "multiple")[min(len(solutions), 2)]
