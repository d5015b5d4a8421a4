"""Mochikoro's introduction: a rule at a time, and then a first win."""

from lamplit.core.game import Exercise
from lamplit.core.messages import gettext

INTRO = (
    Exercise(
        gettext("A number is an area"),
        gettext("A number lies on a pale island of just that many cells."),
        gettext("Choose Pale below, and tap {place}."),
        "mochikoro/3/1/2h",
        marks="2:1",
        move="1:2",
    ),
    Exercise(
        gettext("Islands are rectangles"),
        gettext("Dark cells keep each island to its size and its shape."),
        gettext("The 4 has its rectangle. Drag Dark over {place}."),
        "mochikoro/3/2/4k",
        marks="1:2,3:2,4:2",
        move="2:1,5:1",
    ),
    Exercise(
        gettext("No dark block"),
        gettext("No 2×2 block is all dark. So some islands have no number."),
        gettext("Which colour must {place} be?"),
        "mochikoro/3/2/1k",
        marks="1:1,2:1,3:1,5:1",
        move="4:2",
    ),
    Exercise(
        gettext("Corner to corner"),
        gettext("All the islands form one network, by touching at their corners."),
        gettext("Which colour at {place} joins the two 1s?"),
        "mochikoro/3/3/1m1",
        marks="1:1,3:1,5:1,7:1",
        move="4:2",
    ),
    Exercise(
        gettext("A whole puzzle"),
        gettext("Rectangles of the right area, joined at corners, with no dark 2×2 block."),
        gettext("Decide every cell. Stuck? Explain shows the way."),
        "mochikoro/4/4/i12g1h1g11g1g",
    ),
)
