"""What one number says about the cells around it."""

from collections.abc import Iterator

from lamplit.core.grid import singles
from lamplit.core.reasoning import Deduction
from lamplit.core.sentence import Sentence, is_or_are, marked, these, they_are
from lamplit.games.mochikoro.position import Choices, Position
from lamplit.games.mochikoro.sketches import picturing
from lamplit.games.mochikoro.wording import all_that_fit, this_number, what_stops


def finished_island(position: Position) -> Iterator[Deduction]:
    """Darken the rim of an island that has all its cells."""
    for choices in position.choices:
        rim = choices.always_rim & position.undecided
        if rim and len(choices.fitting) == 1 and not choices.always_body & position.undecided:
            state = "is a whole island" if choices.number.area == 1 else "has all its cells"
            sentence = Sentence(
                f"{{number}} {state} and cannot grow, so {{rim}} {is_or_are(rim)} dark.",
                number=this_number(choices.number),
                rim=marked("cell", rim),
            )
            yield position.darken(rim, position.facts(choices.always_body), sentence)


def between_numbers(position: Position) -> Iterator[Deduction]:
    """Darken a cell that touches two numbered cells."""
    grid, numbered = position.grid, position.puzzle.numbered
    left, right = (numbered & grid.has_right) << 1, (numbered & grid.has_left) >> 1
    above, below = numbered << grid.width, numbered >> grid.width
    between = left & right | above & below | (left | right) & (above | below)
    for cell in singles(between & position.undecided):
        sentence = Sentence(
            "If {cell} were pale, it would put {numbers} on one island. So it is dark.",
            cell=marked("cell", cell),
            numbers=these("number", grid.spread(cell) & numbered),
        )
        yield position.darken(cell, 0, sentence)


def only_rectangle(position: Position) -> Iterator[Deduction]:
    """Fill in the one rectangle that fits a number."""
    for choices in position.choices:
        cells = choices.always_body & position.undecided
        if cells and len(choices.fitting) == 1:
            sentence = Sentence(
                f"Only one rectangle fits {{number}}: any other {what_stops(choices)}. "
                f"So {{cells}} {is_or_are(cells)} pale.",
                number=this_number(choices.number),
                cells=marked("cell", cells),
            )
            deduction = position.lighten(cells, why_covered(position, choices, cells), sentence)
            yield picturing(deduction, position.grid, choices.fitting)


def always_covered(position: Position) -> Iterator[Deduction]:
    """Lighten the cells that all of a number's rectangles cover."""
    for choices in position.unsettled:
        if cells := choices.always_body & position.undecided:
            sentence = Sentence(
                f"{all_that_fit(len(choices.fitting))} cover {{cells}}, so {they_are(cells)} pale.",
                number=this_number(choices.number),
                cells=marked("cell", cells),
            )
            deduction = position.lighten(cells, why_covered(position, choices, cells), sentence)
            yield picturing(deduction, position.grid, choices.fitting)


def always_bordered(position: Position) -> Iterator[Deduction]:
    """Darken the cells that all of a number's rectangles border."""
    for choices in position.unsettled:
        if cells := choices.always_rim & position.undecided:
            sentence = Sentence(
                f"{all_that_fit(len(choices.fitting))} have {{cells}} just outside a side, "
                f"so {they_are(cells)} dark.",
                number=this_number(choices.number),
                cells=marked("cell", cells),
            )
            exceptions = (each for each in choices.unfit if cells & ~each.rim)
            premises = position.why_unfit(choices.number, exceptions)
            deduction = position.darken(cells, premises, sentence)
            yield picturing(deduction, position.grid, choices.fitting)


def why_covered(position: Position, choices: Choices, cells: int) -> int:
    """Return the premises that rule out a number's rectangles that miss any of these cells."""
    exceptions = (each for each in choices.unfit if cells & ~each.body)
    return position.why_unfit(choices.number, exceptions)
