"""Which Mochikoro charts ship, and when two puzzles are the same."""

from lamplit.core.game import ChartPlan
from lamplit.core.grid import canonical, canonical_numbers
from lamplit.core.marks import Marks, slots_marked
from lamplit.core.reasoning import Grade
from lamplit.games.mochikoro.model import PALE, Puzzle


def fingerprint(puzzle: Puzzle) -> str:
    """Return a text shared by just the turned and mirrored copies of a puzzle."""
    return canonical_numbers(puzzle.grid, puzzle.numbers)


def identities(puzzle: Puzzle, solution: Marks) -> list[str]:
    """Name the clues and the answer: other numbers on the same picture are no new chart."""
    return [f"clues {fingerprint(puzzle)}", f"answer {canonical(puzzle.grid, solution)}"]


def has_unnumbered_island(puzzle: Puzzle, solution: Marks) -> bool:
    """Tell whether the answer has an island with no number."""
    islands = puzzle.grid.groups(slots_marked(solution, PALE))
    return any(not island & puzzle.numbered for island in islands)


CHART_PLAN = ChartPlan(
    shelves={
        # About 20 of the 4×4 answers can be medium and 4 hard, so the hardest must choose first.
        4: {Grade.EASY: 13, Grade.MEDIUM: 9, Grade.HARD: 2},
        5: {Grade.EASY: 9, Grade.MEDIUM: 10, Grade.HARD: 5},
        6: {Grade.EASY: 6, Grade.MEDIUM: 8, Grade.HARD: 7, Grade.EXPERT: 3},
        7: {Grade.EASY: 4, Grade.MEDIUM: 7, Grade.HARD: 7, Grade.EXPERT: 6},
    },
    identities=identities,
    has_virtue=has_unnumbered_island,
    virtuous={5: 8, 6: 8, 7: 8},
)
