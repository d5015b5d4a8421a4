"""Ruling out one of a number's rectangles by what it would do to its surroundings."""

from collections.abc import Sequence

from lamplit.core.grid import lowest_bit
from lamplit.core.messages import Message, gettext
from lamplit.core.reasoning import Deduction, Scan
from lamplit.core.sentence import Mention, Sentence
from lamplit.games.mochikoro.patterns import cut_by
from lamplit.games.mochikoro.position import Position
from lamplit.games.mochikoro.rectangles import Number, Rectangle
from lamplit.games.mochikoro.sketches import picturing
from lamplit.games.mochikoro.wording import marked_rectangle, this_block, this_network, this_number


def rim_fills_block(position: Position) -> Scan:
    """Strike a rectangle whose rim would complete a dark block."""
    grid = position.grid
    for choices in position.narrowed:
        yield None
        if not grid.full_blocks(position.dark | choices.ever_rim):
            continue
        for rectangle in choices.fitting:
            yield None
            if top_lefts := grid.full_blocks(position.dark | rectangle.rim):
                block = grid.blocks(lowest_bit(top_lefts))
                premises = position.facts(block & ~rectangle.rim)
                reason = gettext(
                    "If {number} filled {rectangle}, the dark cells around it would make {block} "
                    "all dark. So rule it out."
                )
                yield strike(
                    position, choices.number, rectangle, premises, reason, block=this_block(block)
                )


def no_free_corner(position: Position) -> Scan:
    """Strike a rectangle that would have no corner to connect by."""
    for choices in position.narrowed:
        yield None
        for rectangle in choices.fitting:
            if rectangle.corners & position.not_dark:
                continue
            if others := position.pale & ~rectangle.body:
                premises = position.facts(rectangle.corners | lowest_bit(others))
                reason = gettext(
                    "If {number} filled {rectangle}, it could not meet another island at any "
                    "corner. So rule it out."
                )
                yield strike(position, choices.number, rectangle, premises, reason)


def rim_cuts_network(position: Position) -> Scan:
    """Strike a rectangle whose rim would part the islands."""
    grid = position.grid
    for choices in position.narrowed:
        yield None
        for rectangle in choices.fitting:
            yield None
            pale = position.pale | rectangle.body
            if cut := cut_by(grid, rectangle.rim, pale, position.not_dark):
                premises = position.facts(cut.grounds & ~rectangle.rim & ~rectangle.body)
                if cut.stranded & rectangle.body:
                    reason = gettext(
                        "If {number} filled {rectangle}, the dark cells around it would cut it off "
                        "from other islands. So rule it out."
                    )
                    yield strike(position, choices.number, rectangle, premises, reason)
                else:
                    reason = gettext(
                        "If {number} filled {rectangle}, the dark cells around it would cut off "
                        "{network}. So rule it out."
                    )
                    network = this_network(grid, cut.stranded)
                    yield strike(
                        position, choices.number, rectangle, premises, reason, network=network
                    )


def strike(
    position: Position,
    number: Number,
    rectangle: Rectangle,
    premises: int,
    reason: Message,
    pushed: Sequence[Rectangle] = (),
    /,
    **mentions: Mention,
) -> Deduction:
    """Rule out a rectangle, for a reason that speaks of `{number}` and `{rectangle}`.

    `pushed` are the rectangles of a neighbouring number that would still fit.
    """
    sentence = Sentence(
        reason,
        number=this_number(number),
        rectangle=marked_rectangle(position.grid, rectangle),
        **mentions,
    )
    darkened = rectangle.rim | (common_rim(pushed) if pushed else 0)
    deduction = position.strike(number, rectangle, premises, sentence)
    return picturing(deduction, position.grid, pushed, darkened & position.undecided)


def common_rim(rectangles: Sequence[Rectangle]) -> int:
    """Return the cells that every one of these rectangles borders."""
    common = rectangles[0].rim
    for rectangle in rectangles:
        common &= rectangle.rim
    return common
