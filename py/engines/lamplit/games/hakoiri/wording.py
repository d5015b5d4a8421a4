"""The nouns of Hakoiri's sentences."""

from functools import cache

from lamplit.core.messages import gettext, listed, ngettext, pgettext
from lamplit.core.sentence import ANY_COUNT, CELL, Noun
from lamplit.games.hakoiri.model import CIRCLE, SQUARE, TRIANGLE

SHAPE_NAMES = {
    # Translators: this fills {shape}. If "a", "no" or "its" must agree with it, list them as forms.
    CIRCLE: pgettext("shape", "circle"),
    SQUARE: pgettext("shape", "square"),
    TRIANGLE: pgettext("shape", "triangle"),
}
_ONE_OF_A_SHAPE = {
    CIRCLE: pgettext("shape", "a circle"),
    SQUARE: pgettext("shape", "a square"),
    TRIANGLE: pgettext("shape", "a triangle"),
}
SHAPE_NOUNS = {
    CIRCLE: Noun(
        ngettext("this circle", "these {number} circles", ANY_COUNT),
        ngettext("the circle at {places}", "the circles at {places}", ANY_COUNT),
    ),
    SQUARE: Noun(
        ngettext("this square", "these {number} squares", ANY_COUNT),
        ngettext("the square at {places}", "the squares at {places}", ANY_COUNT),
    ),
    TRIANGLE: Noun(
        ngettext("this triangle", "these {number} triangles", ANY_COUNT),
        ngettext("the triangle at {places}", "the triangles at {places}", ANY_COUNT),
    ),
}
SHAPE = Noun(
    ngettext("this shape", "these {number} shapes", ANY_COUNT),
    ngettext("the shape at {places}", "the shapes at {places}", ANY_COUNT),
    many=gettext("these shapes"),
)
GAP = Noun(
    ngettext("this gap", "these {number} gaps", ANY_COUNT),
    ngettext("the gap at {places}", "the gaps at {places}", ANY_COUNT),
    many=gettext("these gaps"),
)
ROOM = Noun(gettext("this room"), gettext("the room at {places}"))
GROUP = Noun(pgettext("shapes", "this group"), pgettext("shapes", "the group at {places}"))
AREA = Noun(gettext("this area"), gettext("the area at {places}"))
SECOND_CELL = Noun(gettext("this second cell"), gettext("the second cell at {places}"))
THIRD_CELL = Noun(gettext("this third cell"), gettext("the third cell at {places}"))

# For a sentence that mentions two of a kind.
OTHER = {
    SHAPE_NOUNS[CIRCLE]: Noun(
        gettext("this other circle"), gettext("the other circle at {places}")
    ),
    SHAPE_NOUNS[SQUARE]: Noun(
        gettext("this other square"), gettext("the other square at {places}")
    ),
    SHAPE_NOUNS[TRIANGLE]: Noun(
        gettext("this other triangle"), gettext("the other triangle at {places}")
    ),
    CELL: Noun(gettext("this other cell"), gettext("the other cell at {places}")),
    ROOM: Noun(gettext("this other room"), gettext("the other room at {places}")),
}


@cache
def one_of_each(*shapes: int, is_choice: bool = False) -> object:
    """List shapes as in "a circle and a square", or "a circle or a square"."""
    return listed([_ONE_OF_A_SHAPE[shape] for shape in shapes], is_choice=is_choice)
