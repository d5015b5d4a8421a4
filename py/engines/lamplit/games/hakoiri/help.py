"""What Hakoiri's help page says. In diagrams 1 is a circle, 2 a square, 3 a triangle, 4 Empty."""

from lamplit.core.game import Diagram, Help, Rule
from lamplit.core.messages import gettext
from lamplit.games.hakoiri.intro import INTRO
from lamplit.games.hakoiri.sketches import LEGEND

# Two rooms of two columns each, side by side.
_TWO_ROOMS = "hakoiri/4/2/900h"

HELP = Help(
    intro=INTRO,
    legend=LEGEND,
    goal=gettext(
        "Put a circle, a square and a triangle in every room, "
        "so that all the shapes join up and no two of a kind touch."
    ),
    ending=gettext(
        "You win when every cell holds a shape or is marked Empty, and no rule is broken. "
        "Solid shapes are given, and cannot be changed."
    ),
    rules=(
        Rule(
            gettext(
                "Every room holds one circle, one square and one triangle. "
                "Its other cells are Empty."
            ),
            (
                Diagram(_TWO_ROOMS, "1212 4343", gettext("Each room has one of each.")),
                Diagram(
                    _TWO_ROOMS, "1212 4443", gettext("The left room has no space for its triangle.")
                ),
            ),
        ),
        Rule(
            gettext("Equal shapes never touch, by a side or a corner, even across a wall."),
            (
                Diagram(_TWO_ROOMS, "0210 0300", gettext("Different shapes may touch.")),
                Diagram(_TWO_ROOMS, "0100 0010", gettext("These circles meet at a corner.")),
            ),
        ),
        Rule(
            gettext("All the shapes form one group through shared sides."),
            (
                Diagram(_TWO_ROOMS, "1441 2323", gettext("One chain runs through both rooms.")),
                Diagram(_TWO_ROOMS, "1243 3412", gettext("A corner does not join two groups.")),
            ),
        ),
    ),
    tips=(
        gettext("Start beside the givens: each bars its own shape from all eight cells around it."),
        gettext("A room of three cells has no Empty cell, so it is soon settled."),
        gettext(
            "When a shape has two places left in a room, any cell that touches both cannot hold it."
        ),
        gettext("Mark cells Empty as soon as you can. They show where the chain is forced to run."),
    ),
    questions=(
        (
            gettext("What is the difference between Empty and Erase?"),
            gettext(
                "Empty is a decision: no shape goes here. Erase makes the cell undecided again."
            ),
        ),
        (gettext("Must the Empty cells join up?"), gettext("No. Only the shapes must.")),
        (
            gettext("Do notes count as help?"),
            gettext("No. They are your own pencil marks, and prove nothing."),
        ),
    ),
    about=gettext(
        "Hakoiri means “put in a box”. It is a Japanese pencil puzzle. "
        "Every chart here was made by Lamplit’s own generator, and proved to have one solution."
    ),
)
