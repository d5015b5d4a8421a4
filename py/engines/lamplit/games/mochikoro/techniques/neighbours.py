"""Two numbers whose rectangles get in each other's way."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from lamplit.core.grid import lowest_bit, singles
from lamplit.core.messages import gettext
from lamplit.core.reasoning import Aside, Asides, Scan
from lamplit.core.sentence import CELL, Mention, Sentence, marked, this
from lamplit.games.mochikoro.cases import all_unfit, case, each_rectangle, misfits
from lamplit.games.mochikoro.patterns import cut_by
from lamplit.games.mochikoro.position import Choices, Position
from lamplit.games.mochikoro.rectangles import Rectangle
from lamplit.games.mochikoro.sketches import picturing
from lamplit.games.mochikoro.techniques.strikes import common_rim, strike
from lamplit.games.mochikoro.wording import (
    clue_of,
    marked_rectangle,
    this_block,
    this_network,
    this_number,
    this_rectangle,
)

_CLASH = gettext("{rectangle} would overlap {other}, or share a side with it.")


def crowded_neighbour(position: Position) -> Scan:
    """Strike a rectangle that would overlap or border every rectangle of another number."""
    return _for_each_pair(position, _crowding)


def _crowding(position: Position, choices: Choices, neighbour: Choices) -> Scan:
    reason = gettext(
        "If {number} filled {rectangle}, it would leave no room for {other}. So rule it out."
    )
    for rectangle in choices.fitting:
        if not _clear_of(rectangle, neighbour.fitting):
            premises = _why_no_more(position, rectangle, neighbour)
            number, other = choices.number, _other_number(choices, neighbour)
            deduction = strike(position, number, rectangle, premises, reason, other=other)
            yield deduction._replace(cases=_each_beside(position, rectangle, neighbour))


def contested_cell(position: Position) -> Scan:
    """Darken a cell that, if pale, would push two numbers into each other."""
    return _for_each_pair(position, _contesting)


def _contesting(position: Position, choices: Choices, neighbour: Choices) -> Scan:
    if choices.number.cell > neighbour.number.cell:
        return
    bordered = position.undecided & ~choices.always_rim & ~neighbour.always_rim
    for rectangle in choices.fitting:
        for beside in _clear_of(rectangle, neighbour.fitting):
            bordered &= rectangle.rim | beside.rim
    for cell in singles(bordered & (choices.ever_rim | neighbour.ever_rim)):
        premises = 0
        for each in (choices, neighbour):
            exceptions = (unfit for unfit in each.unfit if not unfit.rim & cell)
            premises |= position.why_unfit(each.number, exceptions)
        sentence = Sentence(
            gettext(
                "If {cell} were pale, no island could run alongside it, "
                "and then {number} and {other} could not both fit. So it is dark."
            ),
            number=this_number(choices.number),
            other=_other_number(choices, neighbour),
            cell=marked(CELL, cell),
        )
        fitting = [each for each in choices.fitting + neighbour.fitting if not each.rim & cell]
        cases = partial(_each_contested, position, choices, neighbour, cell)
        deduction = position.darken(cell, premises, sentence)._replace(cases=cases)
        yield picturing(deduction, position.grid, fitting)


def _each_contested(position: Position, one: Choices, other: Choices, cell: int) -> list[Aside]:
    """Show which rectangles a pale cell would leave two numbers, and that each pair clashes."""
    cases = []
    mention = marked(CELL, cell)
    for choices in (one, other):
        text = gettext("With {cell} pale, {rectangle} would not fit: it runs alongside.")
        cases += [
            case(position, each, text, cell=mention) for each in choices.fitting if each.rim & cell
        ]
    for rectangle, rival in product(one.fitting, other.fitting):
        if not (rectangle.rim | rival.rim) & cell:
            cases.append(
                case(position, rectangle, _CLASH, other=this_rectangle(position.grid, rival))
            )
    unfit = all_unfit(position, one) + all_unfit(position, other)
    return cases + misfits(position, (each for each in unfit if not each.rim & cell))


def _each_beside(position: Position, struck: Rectangle, neighbour: Choices) -> Asides:
    """Show how each rectangle of a neighbour fares beside one that is being ruled out."""

    def outcome(rectangle: Rectangle) -> Aside:
        other = marked_rectangle(position.grid, struck)
        if not _clear_of(struck, [rectangle]):
            return case(position, rectangle, _CLASH, other=other)
        text = gettext("{rectangle} keeps clear of {other}. The cells around both would be dark.")
        return case(position, rectangle, text, struck.rim | rectangle.rim, other=other)

    return each_rectangle(position, neighbour, outcome, lambda each: _clear_of(struck, [each]))


def two_rims(position: Position) -> Scan:
    """Strike a rectangle that would make a dark block with whatever it leaves a neighbour."""
    return _for_each_pair(position, _filling_a_block)


def _filling_a_block(position: Position, choices: Choices, neighbour: Choices) -> Scan:
    grid = position.grid
    reason = gettext(
        "If {number} filled {rectangle}, the island of {other} would have to keep clear, "
        "and the dark cells around both would fill {block}. So rule it out."
    )
    for rectangle, left in _squeezes(choices, neighbour):
        yield None
        rims = rectangle.rim | common_rim(left)
        if top_lefts := grid.full_blocks(position.dark | rims):
            block = grid.blocks(lowest_bit(top_lefts))
            premises = position.facts(block & ~rims) | _why_no_more(position, rectangle, neighbour)
            mentions = {"other": _other_number(choices, neighbour), "block": this_block(block)}
            deduction = strike(
                position, choices.number, rectangle, premises, reason, left, **mentions
            )
            yield deduction._replace(cases=_each_beside(position, rectangle, neighbour))


def closed_pair(position: Position) -> Scan:
    """Strike a rectangle that would part the islands with whatever it leaves a neighbour."""
    return _for_each_pair(position, _closing_off)


def _closing_off(position: Position, choices: Choices, neighbour: Choices) -> Scan:
    for rectangle, left in _squeezes(choices, neighbour):
        yield None
        rims = rectangle.rim | common_rim(left)
        if cut := cut_by(position.grid, rims, position.pale, position.not_dark):
            premises = position.facts(cut.grounds & ~rims)
            premises |= _why_no_more(position, rectangle, neighbour)
            mentions = {"other": _other_number(choices, neighbour)}
            if cut.stranded & choices.number.cell:
                reason = gettext(
                    "If {number} filled {rectangle}, the island of {other} would have to keep "
                    "clear, and the dark cells around both would cut the rectangle off "
                    "from other islands. So rule it out."
                )
            else:
                reason = gettext(
                    "If {number} filled {rectangle}, the island of {other} would have to keep "
                    "clear, and the dark cells around both would cut off {network}. "
                    "So rule it out."
                )
                mentions["network"] = this_network(position.grid, cut.stranded)
            deduction = strike(
                position, choices.number, rectangle, premises, reason, left, **mentions
            )
            yield deduction._replace(cases=_each_beside(position, rectangle, neighbour))


def _for_each_pair(position: Position, scan: Callable[[Position, Choices, Choices], Scan]) -> Scan:
    """Scan each ordered pair of numbers that might overlap or border each other."""
    for choices in position.narrowed:
        position.meter.count(len(position.narrowed))
        yield None
        reach = choices.ever_body | choices.ever_rim
        for neighbour in position.narrowed:
            if neighbour.ever_body & reach and neighbour is not choices:
                position.meter.count(2 * len(choices.fitting) * (len(neighbour.fitting) + 6))
                yield None
                yield from scan(position, choices, neighbour)


def _squeezes(choices: Choices, neighbour: Choices) -> Iterator[tuple[Rectangle, list[Rectangle]]]:
    """Yield each rectangle that takes some choices from a neighbour, and those that it leaves."""
    for rectangle in choices.fitting:
        left = _clear_of(rectangle, neighbour.fitting)
        if 0 < len(left) < len(neighbour.fitting):
            yield rectangle, left


def _clear_of(rectangle: Rectangle, others: list[Rectangle]) -> list[Rectangle]:
    taken = rectangle.body | rectangle.rim
    return [other for other in others if not other.body & taken]


def _why_no_more(position: Position, rectangle: Rectangle, neighbour: Choices) -> int:
    """Return the premises that rule out a neighbour's other ways to keep clear of a rectangle."""
    return position.why_unfit(neighbour.number, _clear_of(rectangle, neighbour.unfit))


def _other_number(choices: Choices, neighbour: Choices) -> Mention:
    if neighbour.number.area == choices.number.area:
        return this(clue_of(neighbour.number.area, is_other=True), neighbour.number.cell)
    return this_number(neighbour.number)
