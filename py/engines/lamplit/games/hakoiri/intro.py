"""Hakoiri's introduction: a rule at a time, and then a first win."""

from lamplit.core.game import Exercise
from lamplit.core.messages import gettext

INTRO = (
    Exercise(
        gettext("One of each"),
        gettext("Every room holds one circle, one square and one triangle."),
        gettext("Put the missing shape in {place}: pick it below."),
        "hakoiri/3/1/013a",
        move="2:3",
    ),
    Exercise(
        gettext("The rest are Empty"),
        gettext("Once a room has its three shapes, mark its other cells Empty."),
        gettext("Make {place} Empty. Or press it, and flick down."),
        "hakoiri/2/2/00132a",
        move="3:4",
    ),
    Exercise(
        gettext("Equal shapes never touch"),
        gettext("Not by a side or a corner, and not across a gold wall either."),
        gettext("This room lacks two shapes. Which goes in {place}?"),
        "hakoiri/6/1/4132b1",
        move="3:2",
    ),
    Exercise(
        gettext("One chain"),
        gettext("All the shapes join up through shared sides."),
        gettext("The square has to join the others. What goes in {place}?"),
        "hakoiri/4/1/01a2a",
        move="1:2",
    ),
    Exercise(
        gettext("A whole puzzle"),
        gettext("One of each in every room, no equal shapes touching, and one chain."),
        gettext("Decide every cell. Stuck? Explain shows the way."),
        "hakoiri/4/4/0001voc2a1a3b2e",
    ),
)
