"""The nouns of Mochikoro's sentences, and its ways to mention them."""

from functools import cache

from lamplit.core.grid import Grid, first_index, lowest_bit
from lamplit.core.messages import Message, gettext, ngettext, pgettext
from lamplit.core.sentence import ANY_COUNT, BLOCK, Mention, Noun, this
from lamplit.games.mochikoro.rectangles import Number, Rectangle

ISLAND = Noun(
    pgettext("pale cells", "this island"), pgettext("pale cells", "the island at {places}")
)
OTHER_ISLAND = Noun(
    pgettext("pale cells", "this other island"),
    pgettext("pale cells", "the other island at {places}"),
)
GROUP_OF_ISLANDS = Noun(
    gettext("this group of islands"), gettext("the group of islands at {places}")
)
PALE_CELL = Noun(
    ngettext("this pale cell", "these {number} pale cells", ANY_COUNT),
    ngettext("the pale cell at {places}", "the pale cells at {places}", ANY_COUNT),
)
NUMBER = Noun(
    ngettext("this number", "these {number} numbers", ANY_COUNT),
    ngettext("the number at {places}", "the numbers at {places}", ANY_COUNT),
    many=gettext("these numbers"),
)
QUESTION_MARK = Noun(
    ngettext("this question mark", "these {number} question marks", ANY_COUNT),
    ngettext("the question mark at {places}", "the question marks at {places}", ANY_COUNT),
    many=gettext("these question marks"),
)
_CLUE = Noun(
    # Translators: a numbered cell, as in "this 4".
    pgettext("clue", "this {clue}"),
    pgettext("clue", "the {clue} at {places}"),
)
_OTHER_CLUE = Noun(
    pgettext("clue", "this other {clue}"), pgettext("clue", "the other {clue} at {places}")
)
DARK_CELL = Noun(
    ngettext("this dark cell", "these {number} dark cells", ANY_COUNT),
    ngettext("the dark cell at {places}", "the dark cells at {places}", ANY_COUNT),
    many=gettext("these dark cells"),
)
_RECTANGLE = Noun(
    gettext("this {width}×{height} rectangle"),
    # Translators: {first} and {last} are the row and column of two opposite corners.
    gettext("the {width}×{height} rectangle from {first} to {last}"),
    marked=gettext("the marked {width}×{height} rectangle"),
)


class _RectangleMention(Mention):
    """Many cells that are one thing, named by its first and last cell."""

    __slots__ = ()

    def named(self, grid: Grid) -> Message:
        first, last = _ends(self.cells)
        return self.noun.naming.given(first=grid.describe(first), last=grid.describe(last))


def marked_rectangle(grid: Grid, rectangle: Rectangle) -> Mention:
    """Mention a rectangle that a step rules out: "the marked 2×3 rectangle"."""
    mention = this_rectangle(grid, rectangle)
    mention.is_concluded = True
    return mention


def this_rectangle(grid: Grid, rectangle: Rectangle) -> Mention:
    """Mention a rectangle that a step weighs: "this 2×3 rectangle"."""
    (top, left), (bottom, right) = map(grid.row_col, _ends(rectangle.body))
    noun = _rectangle_of(right - left + 1, bottom - top + 1)
    return _RectangleMention(noun, rectangle.body, is_one_thing=True)


@cache
def _rectangle_of(width: int, height: int) -> Noun:
    return _RECTANGLE.given(width=width, height=height)


@cache
def clue_of(area: int, *, is_other: bool = False) -> Noun:
    """Return the noun for a clue: "this 4", or "this other 4"."""
    return (_OTHER_CLUE if is_other else _CLUE).given(clue=area)


def this_number(number: Number) -> Mention:
    """Mention a clue: "this 4"."""
    return this(clue_of(number.area), number.cell)


def this_block(cells: int) -> Mention:
    """Mention a 2×2 block."""
    return this(BLOCK, cells)


def this_network(grid: Grid, pale: int) -> Mention:
    """Mention pale cells that hang together, as one island or as several."""
    is_one_island = grid.flood(lowest_bit(pale), pale) == pale
    return this(ISLAND if is_one_island else GROUP_OF_ISLANDS, pale)


def _ends(cells: int) -> tuple[int, int]:
    return first_index(cells), cells.bit_length() - 1
