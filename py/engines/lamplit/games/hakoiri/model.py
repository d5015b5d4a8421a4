"""A Hakoiri puzzle and the marks that a player writes on it."""

from dataclasses import dataclass
from functools import cached_property

from lamplit.core.grid import Grid, bits
from lamplit.core.marks import Edits, Fit, Marks

# A mark is an entry in its low three bits, with a bit for each pencil note above them.
UNDECIDED, CIRCLE, SQUARE, TRIANGLE, EMPTY = range(5)
SHAPES = (CIRCLE, SQUARE, TRIANGLE)
SHAPE_IDS = {CIRCLE: "circle", SQUARE: "square", TRIANGLE: "triangle"}
NOTE_BITS = {CIRCLE: 0b001000, SQUARE: 0b010000, TRIANGLE: 0b100000}
SOME_SHAPE = 0b1000000  # the note that a cell is not Empty
ALL_NOTES = 0b1111000


def entry(mark: int) -> int:
    """Return a mark without its notes."""
    return mark & ~ALL_NOTES


def notes(mark: int) -> list[int]:
    """Return the shapes pencilled in a mark."""
    return [shape for shape in SHAPES if mark & NOTE_BITS[shape]]


@dataclass(frozen=True)
class Puzzle:
    """Rooms and given shapes. The slots are the cells."""

    grid: Grid
    rooms: tuple[int, ...]  # masks, in the reading order of their first cells
    givens: tuple[int, ...]  # for each cell, a shape or UNDECIDED
    mysteries: int = 0  # the cells marked "?": they hold a shape that the player must choose

    @cached_property
    def room_of(self) -> dict[int, int]:
        """The mask of each cell's room."""
        return {cell: room for room in self.rooms for cell in bits(room)}

    @cached_property
    def room_numbers(self) -> dict[int, int]:
        """The place of each cell's room among the rooms."""
        return {cell: number for number, room in enumerate(self.rooms) for cell in bits(room)}

    def wall_between(self, cell: int, other: int) -> bool:
        """Tell whether two cells are in different rooms."""
        return self.room_of[cell] != self.room_of[other]


def starting_marks(puzzle: Puzzle) -> Marks:
    """Return the board before any move: just the givens."""
    return puzzle.givens


def allows(puzzle: Puzzle, cell: int, mark: int) -> bool:
    """Tell whether a cell can ever hold this mark."""
    if puzzle.givens[cell]:
        return mark == puzzle.givens[cell]
    if mark == EMPTY:
        return not puzzle.mysteries >> cell & 1
    return mark in SHAPES or entry(mark) == UNDECIDED


def fit(mark: int, answer: int) -> Fit:
    """Compare a mark with a solution's. Notes claim nothing."""
    if entry(mark) == UNDECIDED:
        return Fit.MISSING
    return Fit.RIGHT if mark == answer else Fit.WRONG


def covers(mark: int, other: int) -> bool:
    """Tell whether a mark has another's entry, if it has one, and all of its notes."""
    return entry(other) in (entry(mark), UNDECIDED) and not other & ALL_NOTES & ~mark


def forbidden_by(puzzle: Puzzle, cell: int) -> int:
    """Return the cells where the shape in this one cannot be again: its room, and all around."""
    return (puzzle.room_of[cell] | puzzle.grid.spread_with_corners(1 << cell)) ^ 1 << cell


def fill_rest(puzzle: Puzzle, marks: Marks) -> Edits:
    """Make every undecided cell Empty, if it can be."""
    undecided = (cell for cell, mark in enumerate(marks) if entry(mark) == UNDECIDED)
    return {cell: EMPTY for cell in undecided if allows(puzzle, cell, EMPTY)}
