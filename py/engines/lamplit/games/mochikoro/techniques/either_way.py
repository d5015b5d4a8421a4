"""Cells that come out the same whichever rectangle a number takes, but for different reasons."""

from collections.abc import Iterator

from lamplit.core.grid import lowest_bit, singles
from lamplit.core.messages import gettext
from lamplit.core.reasoning import Deduction, Scan
from lamplit.core.sentence import CELL, Sentence, marked
from lamplit.games.mochikoro.patterns import blocks_with_three, each_block
from lamplit.games.mochikoro.position import Choices, Position
from lamplit.games.mochikoro.sketches import picturing
from lamplit.games.mochikoro.wording import this_block, this_number


def cover_or_block(position: Position) -> Scan:
    """Lighten a cell that each rectangle covers, or leaves as the last hope of one block."""
    grid = position.grid
    for choices in position.narrowed:
        # Any block that matters is three parts dark beside some rectangle.
        top_lefts = 0
        for rectangle in choices.fitting:
            yield None
            top_lefts |= blocks_with_three(grid, position.dark | rectangle.rim)
        for block in each_block(grid, top_lefts):
            yield None
            if not block & position.pale:
                for cell in singles(block & position.undecided & ~choices.ever_rim):
                    yield from _covered_or_last(position, choices, block, cell)


def cover_or_corner(position: Position) -> Scan:
    """Lighten a cell that each rectangle covers, or has as its only free corner."""
    for choices in position.narrowed:
        elsewhere = lowest_bit(position.pale & ~choices.ever_body)
        if not elsewhere:
            continue
        needed = position.undecided & ~choices.always_body
        for rectangle in choices.fitting:
            yield None
            free = rectangle.corners & position.not_dark
            needed &= rectangle.body | (free if free.bit_count() == 1 else 0)
        for cell in singles(needed):
            grounds = elsewhere
            for rectangle in choices.fitting:
                if not rectangle.body & cell:
                    grounds |= rectangle.corners
            missing = (each for each in choices.unfit if not each.body & cell)
            premises = position.facts(grounds) | position.why_unfit(choices.number, missing)
            if cell & choices.ever_body:
                text = gettext(
                    "Each rectangle that still fits {number} either covers {cell} or has it as its "
                    "only corner to connect by, so that cell is pale."
                )
            else:
                text = gettext(
                    "Each rectangle that still fits {number} has {cell} as its only corner to "
                    "connect by, so that cell is pale."
                )
            sentence = Sentence(text, number=this_number(choices.number), cell=marked(CELL, cell))
            yield picturing(
                position.lighten(cell, premises, sentence), position.grid, choices.fitting
            )


def _covered_or_last(
    position: Position, choices: Choices, block: int, cell: int
) -> Iterator[Deduction]:
    rest = block & position.undecided ^ cell
    if not rest or any(not each.body & cell and rest & ~each.rim for each in choices.fitting):
        return
    exceptions = (each for each in choices.unfit if not each.body & cell and rest & ~each.rim)
    premises = position.facts(block) | position.why_unfit(choices.number, exceptions)
    sentence = Sentence(
        gettext(
            "The island of {number} either covers {cell}, or makes the rest of {block} dark. "
            "Either way, that cell is pale."
        ),
        number=this_number(choices.number),
        cell=marked(CELL, cell),
        block=this_block(block),
    )
    yield picturing(position.lighten(cell, premises, sentence), position.grid, choices.fitting)
