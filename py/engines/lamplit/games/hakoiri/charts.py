"""Which Hakoiri puzzles ship, and what makes two of them the same."""

from itertools import permutations
from operator import and_
from string import ascii_lowercase

from lamplit.core.game import ChartPlan
from lamplit.core.grid import bits, images
from lamplit.core.marks import Marks, slots_marked
from lamplit.core.reasoning import Grade
from lamplit.games.hakoiri.model import SHAPES, UNDECIDED, Puzzle


def fingerprint(puzzle: Puzzle) -> str:
    """Return a text shared by a puzzle's rotations and reflections, whatever its shapes' names."""
    cells = [
        (puzzle.room_of[cell], given, puzzle.mysteries >> cell & 1)
        for cell, given in enumerate(puzzle.givens)
    ]
    texts = []
    for grid, turned in images(puzzle.grid, cells):
        # Numbering rooms and shapes as they first appear forgets what they were called.
        rooms: dict[int, int] = {}
        shapes: dict[int, str] = {}
        words = []
        for room, given, mystery in turned:
            clue = (
                shapes.setdefault(given, ascii_lowercase[len(shapes)]) if given else "?" * mystery
            )
            words.append(f"{rooms.setdefault(room, len(rooms))}{clue}")
        texts.append(f"{grid.width}:{','.join(words)}")
    return min(texts)


def needs_connection(puzzle: Puzzle, solution: Marks) -> bool:
    """Tell whether there would be a second solution if the shapes did not have to connect."""
    grid = puzzle.grid
    answer = [slots_marked(solution, shape) for shape in SHAPES]
    givens = [slots_marked(puzzle.givens, shape) for shape in SHAPES]
    layouts = [_layouts(room, givens, puzzle.mysteries) for room in puzzle.rooms]

    def can_differ(rooms: list[list[list[int]]], differs: bool) -> bool:
        if not rooms:
            return differs
        tightest, *rest = sorted(rooms, key=len)
        for layout in tightest:
            halos = [grid.spread_with_corners(cell) for cell in layout]
            fitting = [[each for each in room if not any(map(and_, each, halos))] for room in rest]
            if can_differ(fitting, differs or not all(map(and_, layout, answer))):
                return True
        return False

    return can_differ(layouts, differs=False)


def _layouts(room: int, givens: list[int], mysteries: int) -> list[list[int]]:
    """List the ways to fill a room that keep its clues, each as a cell for each shape."""
    return [
        list(cells)
        for cells in permutations([1 << cell for cell in bits(room)], len(SHAPES))
        if not room & mysteries & ~sum(cells)
        and not any(given & room & ~cell for given, cell in zip(givens, cells, strict=True))
    ]


def _identities(puzzle: Puzzle, _solution: Marks) -> list[str]:
    # The same walls with other givens would look like a repeat on the shelf.
    return [fingerprint(Puzzle(puzzle.grid, puzzle.rooms, (UNDECIDED,) * puzzle.grid.size))]


CHART_PLAN = ChartPlan(
    shelves={
        4: {Grade.EASY: 18, Grade.MEDIUM: 16, Grade.HARD: 6},
        5: {Grade.EASY: 18, Grade.MEDIUM: 22, Grade.HARD: 14, Grade.EXPERT: 6},
        6: {Grade.EASY: 12, Grade.MEDIUM: 20, Grade.HARD: 18, Grade.EXPERT: 10},
    },
    identities=_identities,
    has_virtue=needs_connection,
    virtuous={4: 16, 5: 24, 6: 24},
)
