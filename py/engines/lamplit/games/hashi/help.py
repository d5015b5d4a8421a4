"""What Hashi's help page says. A diagram has a digit for each link: its number of bridges."""

from lamplit.core.game import Diagram, Help, Rule

_CORNER = "hashi/3/3/3g2i1h"
_SQUARE = "hashi/3/3/2g2i2g2"
_CROSS = "hashi/3/3/g1g2g2g1g"

HELP = Help(
    goal="Join all the islands into one group with straight bridges, giving each island as many "
    "as its number.",
    ending="You win when every number is met and all the islands are joined. Links without a "
    "bridge need no mark.",
    rules=(
        Rule(
            "Bridges run straight across or down between two islands: one or two for a pair.",
            (Diagram(_CORNER, "21", "A double bridge and a single one."),),
        ),
        Rule(
            "Each island has as many bridges as its number.",
            (
                Diagram(_CORNER, "11", "The 1 is full. The others need one more."),
                Diagram(_CORNER, "12", "Two bridges are too many for the 1."),
            ),
        ),
        Rule(
            "A bridge never crosses another bridge or an island.",
            (
                Diagram(_CROSS, "01", "This bridge blocks the way down."),
                Diagram("hashi/3/3/g2g2g2g2g", "11", "These bridges cross."),
            ),
        ),
        Rule(
            "All the islands form one group.",
            (
                Diagram(_SQUARE, "1111", "One group."),
                Diagram(_SQUARE, "2002", "The numbers are met, but in two groups."),
            ),
        ),
    ),
    tips=(
        "Start with islands that need all they can get: a 4 in a corner, a 6 on an edge, an 8.",
        "One less than that, such as a 3 in a corner, still needs a bridge each way.",
        "Two 1s cannot join each other, since they would be closed off. Nor can two 2s doubly.",
        "Every bridge is also a wall. Look at what it cuts off.",
    ),
    questions=(
        ("May the bridges form a loop?", "Yes."),
        (
            "What is a “no bridge” mark?",
            "A cross that reminds you that a link stays empty. It is optional, and costs nothing.",
        ),
        (
            "What is a seed?",
            "A number that stands for one puzzle. The same size and seed give the same puzzle on "
            "every device.",
        ),
    ),
    about="Hashi is short for Hashiwokakero, “build bridges”, and is also known as Bridges. Each "
    "puzzle is made on this page, and proved to have one solution before you see it.",
)
