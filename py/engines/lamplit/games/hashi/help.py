"""What Hashi's help page says. A diagram has a digit for each link: its number of bridges."""

from lamplit.core.game import Diagram, Help, Rule
from lamplit.core.messages import gettext, pgettext
from lamplit.games.hashi.intro import INTRO
from lamplit.games.hashi.sketches import LEGEND

_CORNER = "hashi/3/3/3g2i1h"
_SQUARE = "hashi/3/3/2g2i2g2"
_CROSS = "hashi/3/3/g1g2g2g1g"

HELP = Help(
    intro=INTRO,
    legend=LEGEND,
    goal=gettext(
        "Join all the islands into one group with straight bridges, "
        "giving each island as many as its number."
    ),
    ending=gettext(
        "You win when every number is met and all the islands are joined. "
        "Links without a bridge need no mark."
    ),
    rules=(
        Rule(
            gettext(
                "Bridges run straight across or down between two islands: one or two for a pair."
            ),
            (Diagram(_CORNER, "21", gettext("A double bridge and a single one.")),),
        ),
        Rule(
            gettext("Each island has as many bridges as its number."),
            (
                Diagram(_CORNER, "11", gettext("The 1 is full. The others need one more.")),
                Diagram(_CORNER, "12", gettext("Two bridges are too many for the 1.")),
            ),
        ),
        Rule(
            gettext("A bridge never crosses another bridge or an island."),
            (
                Diagram(_CROSS, "01", gettext("This bridge blocks the way down.")),
                Diagram("hashi/3/3/g2g2g2g2g", "11", gettext("These bridges cross.")),
            ),
        ),
        Rule(
            gettext("All the islands form one group."),
            (
                Diagram(_SQUARE, "1111", gettext("One group.")),
                Diagram(_SQUARE, "2002", gettext("The numbers are met, but in two groups.")),
            ),
        ),
    ),
    tips=(
        gettext(
            "Start with islands that need all they can get: a 4 in a corner, a 6 on an edge, an 8."
        ),
        gettext("One less than that, such as a 3 in a corner, still needs a bridge each way."),
        gettext(
            "Two 1s cannot join each other, since they would be closed off. Nor can two 2s doubly."
        ),
        gettext("Every bridge is also a wall. Look at what it cuts off."),
    ),
    questions=(
        (gettext("May the bridges form a loop?"), pgettext("answer", "Yes.")),
        (
            gettext("What is a “no bridge” mark?"),
            gettext(
                "A cross that reminds you that a link stays empty. It is optional, "
                "and costs nothing."
            ),
        ),
        (
            gettext("What is a seed?"),
            gettext(
                "A number that stands for one puzzle. The same size and seed give the same puzzle "
                "on every device."
            ),
        ),
    ),
    about=gettext(
        "Hashi is short for Hashiwokakero, “build bridges”, and is also known as Bridges. "
        "Each puzzle is made on this page, and proved to have one solution before you see it."
    ),
)
