"""A number's rectangles one at a time, each with how it turns out."""

from collections.abc import Callable, Iterable

from lamplit.core.grid import first_index, lowest_bit, union
from lamplit.core.messages import Message, gettext, ngettext
from lamplit.core.reasoning import Aside, Asides
from lamplit.core.sentence import Mention, Sentence, in_words, these
from lamplit.games.mochikoro.position import Choices, Position
from lamplit.games.mochikoro.rectangles import LARGEST_BOARD_REMEMBERED, Rectangle, rectangles_over
from lamplit.games.mochikoro.sketches import hatching
from lamplit.games.mochikoro.wording import DARK_CELL, NUMBER, PALE_CELL, this_rectangle

_MOST_OBVIOUS_CASES = 2


def each_rectangle(
    position: Position,
    choices: Choices,
    outcome: Callable[[Rectangle], Aside] | None,
    would_matter: Callable[[Rectangle], object] = lambda _rectangle: True,
) -> Asides:
    """Show how each fitting rectangle turns out, and why no other that would matter fits."""

    def cases() -> list[Aside]:
        fitting = list(map(outcome, choices.fitting)) if outcome else []
        return fitting + misfits(position, filter(would_matter, all_unfit(position, choices)))

    return cases


def case(
    position: Position,
    rectangle: Rectangle,
    text: Message,
    darkened: int = 0,
    also_lit: int = 0,
    **mentions: Mention,
) -> Aside:
    """Say something of a `{rectangle}`, with the cells that it would make dark."""
    sentence = Sentence(text, rectangle=this_rectangle(position.grid, rectangle), **mentions)
    sketch = hatching(position.grid, darkened & position.undecided)
    return Aside(sentence, also_lit | darkened, sketch)


def all_unfit(position: Position, choices: Choices) -> list[Rectangle]:
    """List the rectangles that do not fit, with those that another number bars from the start."""
    # On a large board the barred ones can be too many to list, even just to draw a few.
    if position.grid.size > LARGEST_BOARD_REMEMBERED:
        return choices.unfit
    number, fitting = choices.number, set(choices.fitting)
    every = rectangles_over(position.grid, first_index(number.cell), number.area)
    return [each for each in every if each not in fitting]


def misfits(position: Position, rectangles: Iterable[Rectangle]) -> list[Aside]:
    """Show what is in the way of each of some rectangles, the plausible ones first."""
    cases, over_dark = [], []
    for rectangle in rectangles:
        numbers = (rectangle.body | rectangle.rim) & position.puzzle.numbered
        if rectangle.body & position.dark:
            over_dark.append(rectangle)
        elif numbers.bit_count() > 1:
            text = gettext("{rectangle} does not fit: it would join {numbers} in one island.")
            cases.append(case(position, rectangle, text, numbers=these(NUMBER, numbers)))
        elif pale := lowest_bit(rectangle.rim & position.pale):
            text = gettext(
                "{rectangle} does not fit: it would run into {cell}, and grow too large."
            )
            cases.append(case(position, rectangle, text, cell=these(PALE_CELL, pale)))
        else:
            cases.append(case(position, rectangle, gettext("{rectangle} is ruled out already.")))
    return cases + _over_dark(position, over_dark)


def _over_dark(position: Position, rectangles: list[Rectangle]) -> list[Aside]:
    """Anyone can see these fail, so more than a few are told as one."""
    blockers = [lowest_bit(each.body & position.dark) for each in rectangles]
    if len(rectangles) > _MOST_OBVIOUS_CASES:
        text = ngettext(
            "{several} rectangles do not fit: each would cover {cells}.",
            "{several} rectangles do not fit: each would cover one of {cells}.",
            union(blockers).bit_count(),
        )
        lit = union(each.body for each in rectangles)
        cells = these(DARK_CELL, union(blockers))
        return [Aside(Sentence(text, several=in_words(len(rectangles)), cells=cells), lit)]
    text = gettext("{rectangle} does not fit: it would cover {cell}.")
    return [
        case(position, rectangle, text, cell=these(DARK_CELL, blocker))
        for rectangle, blocker in zip(rectangles, blockers, strict=True)
    ]
