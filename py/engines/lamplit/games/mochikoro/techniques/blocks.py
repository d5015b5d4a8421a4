"""What a 2×2 block says: it is never all dark, and never has just three pale cells."""

from collections.abc import Iterator

from lamplit.core.messages import Message, gettext
from lamplit.core.reasoning import Deduction, Scan
from lamplit.core.sentence import CELL, Sentence, marked, these
from lamplit.games.mochikoro.patterns import blocks_with_any, blocks_with_three, each_block
from lamplit.games.mochikoro.position import Position
from lamplit.games.mochikoro.wording import PALE_CELL, this_block


def three_dark(position: Position) -> Scan:
    """Keep the last cell of a block from being dark."""
    text = gettext("{block} has three dark cells, and four are not allowed, so {cell} is pale.")
    for block in _blocks_lacking_one(position, position.dark):
        yield None
        if block & position.undecided & position.coverable:
            yield _last_cell_is_pale(position, block, text)


def unnumbered_island(position: Position) -> Scan:
    """Do the same out of every number's reach, where players least expect a pale cell."""
    text = gettext(
        "{block} cannot be all dark, so {cell} is pale. No number can reach it, "
        "but an island does not need one."
    )
    for block in _blocks_lacking_one(position, position.dark):
        yield None
        if not block & position.undecided & position.coverable:
            yield _last_cell_is_pale(position, block, text)


def three_pale(position: Position) -> Iterator[Deduction]:
    """Fill in the corner of an L."""
    text = gettext(
        "{block} has three pale cells, and an island must be a rectangle, so {cell} is pale too."
    )
    for block in _blocks_lacking_one(position, position.pale):
        yield _last_cell_is_pale(position, block, text)


def no_bends(position: Position) -> Iterator[Deduction]:
    """Keep a block with a dark cell from getting a third pale one."""
    grid = position.grid
    with_three_decided = blocks_with_three(grid, position.dark | position.pale)
    with_one_dark = blocks_with_three(grid, position.not_dark)
    for block in each_block(grid, with_three_decided & with_one_dark):
        cell = block & position.undecided
        if cell:
            sentence = Sentence(
                gettext(
                    "If {cell} were pale, it would form an L with {pale}. Islands are rectangles, "
                    "so it is dark."
                ),
                cell=marked(CELL, cell),
                pale=these(PALE_CELL, block & position.pale),
            )
            yield position.darken(cell, position.facts(block), sentence)


def _blocks_lacking_one(position: Position, colour: int) -> Iterator[int]:
    grid = position.grid
    top_lefts = blocks_with_three(grid, colour) & blocks_with_any(grid, position.undecided)
    return each_block(grid, top_lefts)


def _last_cell_is_pale(position: Position, block: int, text: Message) -> Deduction:
    cell = block & position.undecided
    sentence = Sentence(text, block=this_block(block), cell=marked(CELL, cell))
    return position.lighten(cell, position.facts(block), sentence)
