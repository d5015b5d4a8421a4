"""A Hakoiri puzzle, made ready to be solved as a person would."""

from collections.abc import Iterator

from lamplit.core import scene
from lamplit.core.grid import bits, union
from lamplit.core.marks import Edits, Marks, slots_marked
from lamplit.core.messages import gettext
from lamplit.core.reasoning import Assumption, suppose
from lamplit.core.scene import Shape
from lamplit.core.sentence import CELL, marked
from lamplit.core.work import Metered
from lamplit.games.hakoiri import contradictions
from lamplit.games.hakoiri.codec import LETTERS
from lamplit.games.hakoiri.model import (
    EMPTY,
    NOTE_BITS,
    SHAPES,
    SOME_SHAPE,
    UNDECIDED,
    Puzzle,
    entry,
    notes,
)
from lamplit.games.hakoiri.position import OPTIONS, Board, Position, other_shapes
from lamplit.games.hakoiri.sketches import draw_barren, draw_filled, draw_note
from lamplit.games.hakoiri.techniques import TECHNIQUES
from lamplit.games.hakoiri.wording import SHAPE_NAMES


class Reasoner(Metered):
    """See lamplit.core.reasoning.Reasoner, and position.py for the layout of the candidates."""

    techniques = TECHNIQUES
    contradiction = staticmethod(contradictions.contradiction)

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.board = Board(puzzle)
        self.meter = self.board.meter

    def candidates(self, marks: Marks) -> int:
        """Return what the marks leave possible, with nothing deduced from them."""
        board = self.board
        entries = [entry(mark) for mark in marks]
        candidates = sum(board.layer(each, board.grid.everything) for each in (UNDECIDED, *OPTIONS))
        for option in OPTIONS:
            candidates &= ~board.writing(option, slots_marked(entries, option))
        return candidates & ~board.layer(EMPTY, self.puzzle.mysteries)

    def truth(self, solution: Marks) -> int:
        """Return the candidates that hold in a solution."""
        return sum(self.board.layer(option, slots_marked(solution, option)) for option in OPTIONS)

    def settling(self, candidates: int, cell: int, _answer: int) -> int:
        """Return the candidate that says that a cell is unwritten."""
        return candidates & self.board.layer(UNDECIDED, 1 << cell)

    def marks(self, candidates: int) -> Marks:
        """Return what a player would have written by now."""
        marks = [UNDECIDED] * self.board.size
        unwritten = self.board.cells(UNDECIDED, candidates)
        self.meter.count_plain(self.board.size + 4 * (self.board.size - unwritten.bit_count()))
        for option in OPTIONS:
            for cell in bits(self.board.cells(option, candidates) & ~unwritten):
                marks[cell] = option
        return tuple(marks)

    def export_sets(self, before: int, after: int) -> list[list[int | str]]:
        """List the row, the column and the letter of each cell that a step writes."""
        board = self.board
        written = board.cells(UNDECIDED, before & ~after)
        marks = {
            cell: each for each in OPTIONS for cell in bits(board.cells(each, after) & written)
        }
        return [[*board.grid.row_col(cell), LETTERS[marks[cell]]] for cell in sorted(marks)]

    def draw_ruled_out(self, before: int, after: int, relevant: int = -1) -> list[Shape]:
        """Note on unwritten cells which shapes they lost, and whether they must hold one."""
        board, position, gone = self.board, self.look(after), before & ~after
        # The techniques take a cell with no shape left for Empty, but it looks open.
        rooms = union(board.room_of[cell] for cell in bits(position.cells_of(max(relevant, 0))))
        barren = rooms & position.unwritten & ~position.open & ~position.filled
        shapes = [draw_barren(scene.centre(board.grid, cell)) for cell in bits(barren)]
        for cell in bits(position.cells_of(gone) & position.unwritten & ~barren):
            centre = scene.centre(board.grid, cell)
            is_filled = position.filled >> cell & 1
            for shape in SHAPES:
                is_struck = bool(gone & board.layer(shape, 1 << cell))
                if is_struck or (is_filled and position.places[shape] >> cell & 1):
                    shapes += draw_note(centre, shape, is_struck=is_struck)
            if is_filled:
                shapes.append(draw_filled(centre))
        return shapes

    def notes(self, marks: Marks, before: int, after: int) -> Edits:
        """Note in each cell that lost a shape those that are left, and whether it holds one."""
        board, position, gone = self.board, self.look(after), before & ~after
        edits = {}
        for cell in bits(position.cells_of(gone) & position.open):
            mark = marks[cell]
            if any(gone & board.layer(shape, 1 << cell) for shape in SHAPES):
                mark = sum(NOTE_BITS[shape] for shape in position.shapes_for(1 << cell))
            if (position.filled & ~self.puzzle.mysteries) >> cell & 1:
                mark |= SOME_SHAPE
            edits[cell] = mark
        return edits

    def noted(self, marks: Marks, solution: Marks) -> int:
        """Take a cell's notes for all the shapes that it may be."""
        ruled_out = 0
        for cell, (mark, answer) in enumerate(zip(marks, solution, strict=True)):
            if mark & SOME_SHAPE and answer != EMPTY:
                ruled_out |= self.board.layer(EMPTY, 1 << cell)
            if (shapes := notes(mark)) and answer in (*shapes, EMPTY):
                ruled_out |= sum(
                    self.board.layer(each, 1 << cell) for each in other_shapes(*shapes)
                )
        return ruled_out

    def look(self, candidates: int) -> Position:
        """Unpack candidates into the form that the techniques read."""
        return Position(self.board, candidates)

    def is_finished(self, position: Position) -> bool:
        """Tell whether nothing is left to write."""
        return not position.unwritten

    def assumptions(self, position: Position) -> Iterator[Assumption]:
        """Yield suppositions about each open cell, those with the fewest options first."""

        def options_left(cell: int) -> int:
            return len(position.shapes_for(1 << cell)) + (position.loose >> cell & 1)

        self.meter.count(15 * position.open.bit_count())
        for cell in sorted(bits(position.open), key=options_left):
            yield from self._assumptions_about(1 << cell, position)

    def _assumptions_about(self, cell: int, position: Position) -> Iterator[Assumption]:
        board, mention = self.board, marked(CELL, cell)
        if cell & position.loose:
            empty, filled = board.writing(EMPTY, cell), board.layer(EMPTY, cell)
            yield suppose(
                gettext("Suppose {cell} holds a shape."),
                filled,
                gettext("That is impossible, so {cell} is Empty."),
                empty,
                cell=mention,
            )
            yield suppose(
                gettext("Suppose {cell} is Empty."),
                empty,
                gettext("That is impossible, so {cell} must hold a shape."),
                filled,
                cell=mention,
            )
        for shape in position.shapes_for(cell):
            yield suppose(
                gettext("Suppose {cell} is a {shape}."),
                board.writing(shape, cell),
                gettext("That is impossible, so {cell} cannot be a {shape}."),
                board.layer(shape, cell),
                cell=mention,
                shape=SHAPE_NAMES[shape],
            )
