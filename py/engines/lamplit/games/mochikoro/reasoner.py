"""A Mochikoro puzzle, made ready for reasoning. position.py describes the candidates."""

from collections.abc import Iterator
from itertools import chain, islice

from lamplit.core.grid import bits, singles
from lamplit.core.marks import Edits, Marks, slots_marked
from lamplit.core.messages import gettext
from lamplit.core.reasoning import Assumption, Contradiction, suppose
from lamplit.core.scene import Shape
from lamplit.core.sentence import CELL, marked
from lamplit.core.work import Metered
from lamplit.games.mochikoro.codec import LETTERS
from lamplit.games.mochikoro.contradictions import first_contradiction
from lamplit.games.mochikoro.model import DARK, PALE, UNDECIDED, Puzzle
from lamplit.games.mochikoro.position import Clues, Position
from lamplit.games.mochikoro.sketches import haloed, outline
from lamplit.games.mochikoro.techniques import TECHNIQUES

_OUTLINE_REACH = 38  # from a cell's centre, so that an outline stays clear of the grid lines
_MOST_CELLS_SUPPOSED = 300  # every what-if is set up before any is followed


class Reasoner(Metered):
    """See lamplit.core.reasoning.Reasoner."""

    techniques = TECHNIQUES

    def __init__(self, puzzle: Puzzle) -> None:
        self.grid = puzzle.grid
        self.clues = Clues(puzzle)
        self.meter = self.clues.meter

    def candidates(self, marks: Marks) -> int:
        """Return what the marks leave possible, with nothing deduced from them."""
        rectangles = sum(len(number.rectangles) for number in self.clues.numbers)
        anything = (1 << 2 * self.grid.size + rectangles) - 1
        pale = slots_marked(marks, PALE) | self.clues.puzzle.numbered
        return anything & ~pale & ~(slots_marked(marks, DARK) << self.grid.size)

    def truth(self, solution: Marks) -> int:
        """Return the candidates that hold in a solution."""
        truth = slots_marked(solution, DARK) | slots_marked(solution, PALE) << self.grid.size
        for choices in self.look(self.candidates(solution)).choices:
            for rectangle in choices.fitting:
                truth |= choices.number.bit(rectangle)
        return truth

    def settling(self, candidates: int, cell: int, answer: int) -> int:
        """Return the candidate for a cell's other colour."""
        return candidates & 1 << cell + (self.grid.size if answer == DARK else 0)

    def marks(self, candidates: int) -> Marks:
        """Return the cells that are decided. A struck rectangle is not written down."""
        size = self.grid.size
        undecided = candidates & candidates >> size & self.grid.everything
        self.meter.count_plain(size + 4 * (size - undecided.bit_count()))
        marks = [UNDECIDED] * size
        for cell in bits(self.grid.everything & ~candidates):
            marks[cell] = PALE
        for cell in bits(self.grid.everything & ~(candidates >> self.grid.size)):
            marks[cell] = DARK
        return tuple(marks)

    def export_sets(self, before: int, after: int) -> list[list[int | str]]:
        """List the cells that a step decides, as row, column and letter."""
        gone = before & ~after
        pale, dark = gone & self.grid.everything, gone >> self.grid.size & self.grid.everything
        return [
            [*self.grid.row_col(cell), LETTERS[DARK if dark >> cell & 1 else PALE]]
            for cell in bits(dark | pale)
        ]

    def look(self, candidates: int) -> Position:
        """Unpack candidates into the form that the techniques read."""
        return Position(self.clues, candidates)

    def is_finished(self, position: Position) -> bool:
        """Tell whether every cell is decided."""
        return not position.undecided

    def contradiction(self, position: Position) -> Contradiction | None:
        """Return a rule that can no longer be met."""
        return first_contradiction(position)

    def assumptions(self, position: Position) -> Iterator[Assumption]:
        """Suppose each colour for each cell, first for those that touch a pale one."""
        near = position.undecided & self.grid.spread_with_corners(position.pale)
        cells = chain(singles(near), singles(position.undecided ^ near))
        for cell in islice(cells, _MOST_CELLS_SUPPOSED):
            pale, dark, mention = cell, cell << self.grid.size, marked(CELL, cell)
            yield suppose(
                gettext("Suppose {cell} is pale."),
                pale,
                gettext("That is impossible, so {cell} is dark."),
                dark,
                cell=mention,
            )
            yield suppose(
                gettext("Suppose {cell} is dark."),
                dark,
                gettext("That is impossible, so {cell} is pale."),
                pale,
                cell=mention,
            )

    def draw_ruled_out(self, before: int, after: int, relevant: int = -1) -> list[Shape]:
        """Outline the struck rectangles that are relevant, and would otherwise fit."""
        position, gone = self.look(after), before & ~after & relevant
        return [
            shape
            for number in self.clues.numbers
            if gone >> number.first_bit & (1 << len(number.rectangles)) - 1
            for index, (body, rim, _) in enumerate(number.rectangles)
            if gone >> number.first_bit + index & 1
            and not (body & position.dark or rim & position.pale)
            for shape in haloed("struck-outline", outline(self.grid, body, _OUTLINE_REACH))
        ]

    def notes(self, _marks: Marks, _before: int, _after: int) -> Edits:
        """Return none, since no mark in a cell can say that a rectangle is struck."""
        return {}

    def noted(self, _marks: Marks, _solution: Marks) -> int:
        """Return nothing, for the same reason."""
        return 0
