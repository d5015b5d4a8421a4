"""Phrases that Mochikoro's sentences share."""

from lamplit.core.grid import Grid, first_index, lowest_bit
from lamplit.core.sentence import Mention, in_words, this
from lamplit.games.mochikoro.position import Choices
from lamplit.games.mochikoro.rectangles import Number, Rectangle


class _MarkedRectangle(Mention):
    """Many marked cells that are one thing, named by its first and last cell."""

    __slots__ = ()

    @property
    def is_one_thing(self) -> bool:
        return True

    def pointed_at(self) -> str:
        return f"the marked {self.noun}"

    def named(self, grid: Grid) -> str:
        first, last = _ends(self.cells)
        return f"the {self.noun} from {grid.describe(first)} to {grid.describe(last)}"


def marked_rectangle(grid: Grid, rectangle: Rectangle) -> Mention:
    """Mention a rectangle that a step rules out: "the marked 2×3 rectangle"."""
    (top, left), (bottom, right) = map(grid.row_col, _ends(rectangle.body))
    noun = f"{right - left + 1}×{bottom - top + 1} rectangle"
    return _MarkedRectangle("marked", noun, rectangle.body)


def this_number(number: Number) -> Mention:
    """Mention a clue: "this 4"."""
    return this(str(number.area), number.cell)


def this_block(cells: int) -> Mention:
    """Mention a 2×2 block."""
    return this("2×2 block", cells)


def this_network(grid: Grid, pale: int) -> Mention:
    """Mention pale cells that hang together, as one island or as several."""
    is_one_island = grid.flood(lowest_bit(pale), pale) == pale
    return this("island" if is_one_island else "group of islands", pale)


def what_stops(choices: Choices) -> str:
    """Say what is wrong with each of a number's rectangles that do not fit."""
    blocked = "would cover a dark cell or run into a pale one"
    return f"is ruled out already, or {blocked}" if choices.has_struck else blocked


def all_that_fit(count: int) -> str:
    """Speak of a number's two or more rectangles, with a `{number}` field."""
    how_many = "both" if count == 2 else f"all {in_words(count)}"
    return f"{how_many} rectangles that still fit {{number}}"


def _ends(cells: int) -> tuple[int, int]:
    return first_index(cells), cells.bit_length() - 1
