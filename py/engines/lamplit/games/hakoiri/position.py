"""What is still possible on a Hakoiri board, in the form that the techniques read.

Candidates are five *layers*, each a mask of the board. The layer of UNDECIDED says "nothing is
written here yet"; those of the three shapes and of EMPTY say "this cell may still be that".

A cell is *filled* if it must hold a shape, known or not, and *loose* if it may go either way.
Two cells are *rivals* if they touch or share a room, so that they cannot hold equal shapes.
"""

from collections.abc import Iterator
from functools import lru_cache

from lamplit.core.grid import Grid, bits, first_index, mask_table
from lamplit.core.reasoning import Deduction
from lamplit.core.sentence import Sentence
from lamplit.core.work import Meter
from lamplit.games.hakoiri.model import CIRCLE, EMPTY, SHAPES, SQUARE, TRIANGLE, UNDECIDED, Puzzle

OPTIONS = (*SHAPES, EMPTY)


@lru_cache(maxsize=8)
def _touching(grid: Grid) -> dict[int, int]:
    def around(cell: int) -> int:
        return grid.spread_with_corners(1 << cell) ^ 1 << cell

    return mask_table(range(grid.size), around, grid.size)


class Board:
    """What no step changes: who touches whom, and where each candidate's bit lies."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.meter = Meter(puzzle.grid.size)
        self.grid = puzzle.grid.counting_on(self.meter)
        self.size = puzzle.grid.size
        self.rooms = puzzle.rooms
        self.room_of = puzzle.room_of
        self.touching = _touching(puzzle.grid)

    def layer(self, option: int, cells: int) -> int:
        """Return the candidates that say that these cells may be this option."""
        return cells << option * self.size

    def cells(self, option: int, candidates: int) -> int:
        """Return the cells of one layer."""
        return candidates >> option * self.size & self.grid.everything

    def writing(self, option: int, cells: int) -> int:
        """Return all that is ruled out by writing this option in these cells."""
        ruled_out = self.layer(UNDECIDED, cells)
        for other in OPTIONS:
            if other != option:
                ruled_out |= cells << other * self.size
        return ruled_out

    def rivals(self, cell: int) -> int:
        """Return the other cells that touch this one or share its room."""
        self.meter.count(12)
        return self.touching[cell] | self.room_of[cell] ^ 1 << cell

    def rivals_of_all(self, cells: int) -> int:
        """Return the cells that are rivals of every one of these."""
        common = self.grid.everything
        for cell in bits(cells):
            common &= self.rivals(cell)
            if not common:
                break
        return common


class Position:
    """Candidates, unpacked into masks of cells.

    Nobody needs telling that a room with a circle gets no second one, so that takes no step:
    `places` leaves such rooms out, and `why_not` gives the written shape as the reason.
    """

    def __init__(self, board: Board, candidates: int) -> None:
        self.board = board
        self.grid = board.grid
        self.candidates = candidates
        board.meter.count(6 * len(board.rooms) + 100)
        self.unwritten = board.cells(UNDECIDED, candidates)
        self.written: dict[int, int] = {}
        self.places: dict[int, int] = {}  # the unwritten cells that can take each shape
        for shape in SHAPES:
            cells = board.cells(shape, candidates)
            written = self.written[shape] = cells & ~self.unwritten
            for room in board.rooms:
                if room & written:
                    cells &= ~room
            self.places[shape] = cells
        self.shapes = self.written[CIRCLE] | self.written[SQUARE] | self.written[TRIANGLE]
        self.open = self.places[CIRCLE] | self.places[SQUARE] | self.places[TRIANGLE]
        self.usable = self.shapes | self.open
        self.filled = self.grid.everything & ~board.cells(EMPTY, candidates)
        self.loose = self.open & ~self.filled
        self._unfinished_rooms = [room for room in board.rooms if room & self.unwritten]

    def unfinished_rooms(self) -> list[int]:
        """Return the rooms that have an unwritten cell, and count a glance at each."""
        self.board.meter.count(6 * len(self._unfinished_rooms))
        return self._unfinished_rooms

    def unfinished_rooms_near(self, cells: int) -> list[int]:
        """Return, in order, some unfinished rooms that include all with any of these cells."""
        if cells.bit_count() >= len(self._unfinished_rooms):
            return self.unfinished_rooms()
        self.board.meter.count(15 * cells.bit_count())
        rooms = {self.board.room_of[cell] for cell in bits(cells & self.unwritten)}
        return sorted(rooms, key=first_index)

    def missing(self, room: int) -> list[int]:
        """Return the shapes that are not yet written in a room."""
        return [shape for shape in SHAPES if not self.written[shape] & room]

    def shapes_for(self, cells: int) -> list[int]:
        """Return the shapes that some of these unwritten cells can take."""
        return [shape for shape in SHAPES if self.places[shape] & cells]

    def limited_to_two(self) -> Iterator[tuple[int, int]]:
        """Yield each shape, with the filled cells that can take just the other two."""
        for shape in SHAPES:
            one, other = other_shapes(shape)
            yield shape, self.filled & self.places[one] & self.places[other] & ~self.places[shape]

    def deduce(
        self, premises: int, eliminated: int, sentence: Sentence, also_lit: int = 0
    ) -> Deduction:
        """Make a deduction that lights every cell which its premises speak of."""
        return Deduction(premises, eliminated, sentence, also_lit | self.cells_of(premises))

    def cells_of(self, premises: int) -> int:
        """Return the cells that some premises speak of."""
        cells = 0
        while premises:
            cells |= premises & self.grid.everything
            premises >>= self.board.size
        return cells

    def why_written(self, cells: int) -> int:
        """Return the premises that the shapes written among these cells rest on."""
        premises = 0
        for shape, written in self.written.items():
            if written & cells:
                premises |= self.board.writing(shape, written & cells)
        return premises

    def why_filled(self, cells: int) -> int:
        """Return the premises that these filled cells hold shapes."""
        return self.board.layer(EMPTY, cells)

    def why_not(self, shape: int, cells: int) -> int:
        """Return the premises that none of these cells can take a shape."""
        board = self.board
        holders = 0
        unexplained = cells & self.unwritten
        while unexplained:
            board.meter.count(10)
            room = board.room_of[first_index(unexplained)]
            if holder := self.written[shape] & room:
                holders |= holder
                cells ^= unexplained & room
            unexplained &= ~room
        premises = board.layer(shape, cells)
        return premises | board.writing(shape, holders) if holders else premises

    def why_unusable(self, cells: int) -> int:
        """Return the premises that none of these cells can take any shape."""
        premises = self.board.layer(UNDECIDED, cells & ~self.unwritten)
        for shape in SHAPES:
            premises |= self.why_not(shape, cells)
        return premises


def other_shapes(*shapes: int) -> list[int]:
    """Return the shapes besides these."""
    return [shape for shape in SHAPES if shape not in shapes]
