"""A number's rectangles one at a time, each with how it turns out."""

from collections.abc import Callable, Iterable

from lamplit.core.grid import lowest_bit
from lamplit.core.messages import Message, gettext
from lamplit.core.reasoning import Aside, Asides
from lamplit.core.sentence import Mention, Sentence, these, this
from lamplit.games.mochikoro.position import Choices, Position
from lamplit.games.mochikoro.rectangles import Rectangle
from lamplit.games.mochikoro.sketches import hatching
from lamplit.games.mochikoro.wording import DARK_CELL, PALE_CELL, this_rectangle


def each_rectangle(
    position: Position,
    choices: Choices,
    outcome: Callable[[Rectangle], Aside] | None,
    would_matter: Callable[[Rectangle], object] = lambda _rectangle: True,
) -> Asides:
    """Show how each fitting rectangle turns out, and why no other that would matter fits."""

    def cases() -> list[Aside]:
        fitting = list(map(outcome, choices.fitting)) if outcome else []
        return fitting + misfits(position, filter(would_matter, choices.unfit))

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


def misfits(position: Position, rectangles: Iterable[Rectangle]) -> list[Aside]:
    """Show what is in the way of each of some rectangles."""
    cases = []
    for rectangle in rectangles:
        if dark := lowest_bit(rectangle.body & position.dark):
            text = gettext("{rectangle} does not fit: it would cover {cell}.")
            cases.append(case(position, rectangle, text, cell=this(DARK_CELL, dark)))
        elif pale := lowest_bit(rectangle.rim & position.pale):
            text = gettext(
                "{rectangle} does not fit: it would run into {cell}, and grow too large."
            )
            cases.append(case(position, rectangle, text, cell=these(PALE_CELL, pale)))
        else:
            cases.append(case(position, rectangle, gettext("{rectangle} is ruled out already.")))
    return cases
