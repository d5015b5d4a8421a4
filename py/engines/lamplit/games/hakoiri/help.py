"""What Hakoiri's help page says. In diagrams 1 is a circle, 2 a square, 3 a triangle, 4 Empty."""

from lamplit.core.game import Diagram, Help, Rule

# Two rooms of two columns each, side by side.
_TWO_ROOMS = "hakoiri/4/2/900h"

HELP = Help(
    goal="Put a circle, a square and a triangle in every room, so that all the shapes join up "
    "and no two of a kind touch.",
    ending="You win when every cell holds a shape or is marked Empty, and no rule is broken. "
    "Solid shapes are given, and cannot be changed.",
    rules=(
        Rule(
            "Every room holds one circle, one square and one triangle. Its other cells are Empty.",
            (
                Diagram(_TWO_ROOMS, "1212 4343", "Each room has one of each."),
                Diagram(_TWO_ROOMS, "1212 4443", "The left room has no space for its triangle."),
            ),
        ),
        Rule(
            "Equal shapes never touch, by a side or a corner, even across a wall.",
            (
                Diagram(_TWO_ROOMS, "0210 0300", "Different shapes may touch."),
                Diagram(_TWO_ROOMS, "0100 0010", "These circles meet at a corner."),
            ),
        ),
        Rule(
            "All the shapes form one group through shared sides.",
            (
                Diagram(_TWO_ROOMS, "1441 2323", "One chain runs through both rooms."),
                Diagram(_TWO_ROOMS, "1243 3412", "A corner does not join two groups."),
            ),
        ),
    ),
    tips=(
        "Start beside the givens: each bars its own shape from all eight cells around it.",
        "A room of three cells has no Empty cell, so it is soon settled.",
        "When a shape has two places left in a room, any cell that touches both cannot hold it.",
        "Mark cells Empty as soon as you can. They show where the chain is forced to run.",
    ),
    questions=(
        (
            "What is the difference between Empty and Erase?",
            "Empty is a decision: no shape goes here. Erase makes the cell undecided again.",
        ),
        ("Must the Empty cells join up?", "No. Only the shapes must."),
        ("Do notes count as help?", "No. They are your own pencil marks, and prove nothing."),
    ),
    about="Hakoiri means “put in a box”. It is a Japanese pencil puzzle. Every chart here was "
    "made by Lamplit’s own generator, and proved to have one solution.",
)
