"""Telling a puzzle from its turned and mirrored copies."""

from lamplit.core.symmetry import canonical
from lamplit.games.hashi.model import Puzzle


def fingerprint(puzzle: Puzzle) -> str:
    """Return a text shared by just this puzzle's rotations and reflections."""
    cells = range(puzzle.grid.size)
    return canonical(puzzle.grid, [puzzle.numbers.get(cell, 0) for cell in cells])
