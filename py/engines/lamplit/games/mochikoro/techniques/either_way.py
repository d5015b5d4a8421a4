"""Cells that come out the same whichever rectangle a number takes, but for different reasons."""

from collections.abc import Iterator

from lamplit.core.grid import lowest_bit, singles
from lamplit.core.messages import gettext
from lamplit.core.reasoning import Aside, Asides, Deduction, Scan
from lamplit.core.sentence import CELL, Sentence, marked
from lamplit.games.mochikoro.cases import case, each_rectangle
from lamplit.games.mochikoro.patterns import blocks_with_three, each_block
from lamplit.games.mochikoro.position import Choices, Position
from lamplit.games.mochikoro.rectangles import Rectangle
from lamplit.games.mochikoro.sketches import picturing
from lamplit.games.mochikoro.wording import this_block, this_number

_COVERS = gettext("{rectangle} fits, and covers {cell}.")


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
            deduction = position.lighten(cell, premises, sentence)
            cases = _each_corner(position, choices, cell)
            yield picturing(deduction._replace(cases=cases), position.grid, choices.fitting)


def _each_corner(position: Position, choices: Choices, cell: int) -> Asides:
    def outcome(rectangle: Rectangle) -> Aside:
        text = _COVERS
        if not rectangle.body & cell:
            text = gettext(
                "{rectangle} fits, and {cell} is the only corner that it can connect by."
            )
        return case(position, rectangle, text, also_lit=rectangle.corners, cell=marked(CELL, cell))

    return each_rectangle(position, choices, outcome, lambda each: not each.body & cell)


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

    def outcome(rectangle: Rectangle) -> Aside:
        if rectangle.body & cell:
            return case(position, rectangle, _COVERS, cell=marked(CELL, cell))
        text = gettext(
            "{rectangle} fits, and its dark rim leaves {cell} as the only cell of its 2×2 block "
            "that can be pale."
        )
        return case(position, rectangle, text, rest, block, cell=marked(CELL, cell))

    cases = each_rectangle(
        position, choices, outcome, lambda each: not each.body & cell and rest & ~each.rim
    )
    deduction = position.lighten(cell, premises, sentence)
    yield deduction._replace(also_lit=deduction.also_lit | choices.ever_body, cases=cases)
