"""Every Hakoiri technique, easiest first. Within a tier, those that write a mark come first."""

from lamplit.core.reasoning import Grade, Technique
from lamplit.games.hakoiri.position import Position
from lamplit.games.hakoiri.techniques import connection, pairs, rooms, routes, touching

TECHNIQUES: tuple[Technique[Position], ...] = (
    Technique(
        "finished-room",
        "Finished room",
        Grade.EASY,
        "Once a room has its circle, square and triangle, its other cells are Empty.",
        rooms.finished_room,
    ),
    Technique(
        "last-place",
        "Last place",
        Grade.EASY,
        "Every room needs each shape. If only one of its cells can take a shape, it goes there.",
        rooms.last_place,
    ),
    Technique(
        "last-option",
        "Last option",
        Grade.EASY,
        "A cell is a circle, a square, a triangle or Empty. Rule out three, and it is the fourth.",
        touching.last_option,
    ),
    Technique(
        "three-in-a-block",
        "Three in a block",
        Grade.EASY,
        "The cells of a 2×2 block all touch, and there are only three different shapes. If three "
        "of them hold shapes, the fourth is Empty.",
        touching.three_in_a_block,
    ),
    Technique(
        "no-touching",
        "No touching",
        Grade.EASY,
        "Equal shapes never share a side or a corner, so a shape rules out its own kind in all "
        "the cells around it, even across a wall.",
        touching.no_touching,
        retell=touching.none_touching,
    ),
    Technique(
        "just-enough-cells",
        "Just enough cells",
        Grade.EASY,
        "If a room has just enough cells left for its missing shapes, none of them is Empty.",
        rooms.just_enough_cells,
    ),
    Technique(
        "cut-off",
        "Cut off",
        Grade.EASY,
        "All shapes form one group, so cells that are fenced off from it are Empty.",
        connection.cut_off,
    ),
    Technique(
        "only-way-out",
        "Only way out",
        Grade.EASY,
        "A group of shapes must join the others. If it can grow into only one cell, that cell "
        "holds a shape.",
        connection.only_way_out,
    ),
    Technique(
        "all-spoken-for",
        "All spoken for",
        Grade.MEDIUM,
        "If three cells of a room must hold shapes, the rest are Empty, even before you know "
        "which shape goes where.",
        rooms.all_spoken_for,
    ),
    Technique(
        "touches-every-place",
        "Touches every place",
        Grade.MEDIUM,
        "If a cell touches every place where another room could put a shape, it cannot take that "
        "shape itself.",
        touching.touches_every_place,
    ),
    Technique(
        "two-homes",
        "Two homes",
        Grade.MEDIUM,
        "If two shapes fit only in the same two cells of a room, those cells hold them and "
        "nothing else.",
        rooms.two_homes,
    ),
    Technique(
        "room-pair",
        "Pair in a room",
        Grade.MEDIUM,
        "If two cells of a room must hold shapes and can take only the same two, the rest of the "
        "room gets neither.",
        pairs.room_pair,
    ),
    Technique(
        "bottleneck",
        "Bottleneck",
        Grade.MEDIUM,
        "If every path between two shapes runs through one cell, that cell holds a shape.",
        connection.bottleneck,
    ),
    Technique(
        "no-neighbour",
        "No neighbour",
        Grade.MEDIUM,
        "A room’s last shape must join a shape beside it. A cell where it could have no such "
        "neighbour is Empty.",
        routes.no_neighbour,
    ),
    Technique(
        "last-link",
        "Last link",
        Grade.HARD,
        "If some shapes can join the others only through a room’s last shape, it must go where "
        "it links them. The room’s other cells are Empty.",
        routes.last_link,
    ),
    Technique(
        "touching-pair",
        "Touching pair",
        Grade.HARD,
        "Two touching cells that must hold the same two shapes use up both. A cell that touches "
        "or shares a room with each of them gets neither.",
        pairs.touching_pair,
    ),
    Technique(
        "roadblock",
        "Roadblock",
        Grade.HARD,
        "Suppose only a square fits in the gaps by which a shape can join the others. Then no "
        "other square may touch, or share a room with, all of those gaps.",
        connection.roadblock,
    ),
    Technique(
        "trio",
        "Trio",
        Grade.HARD,
        "Three cells that must hold shapes, and that all touch or share rooms, hold one of each. "
        "Treat them as a room of their own.",
        pairs.trio,
    ),
    Technique(
        "either-way",
        "Either way",
        Grade.HARD,
        "Try both shapes that a cell can take. If each forces the same shape nearby, rule that "
        "shape out of any cell that touches or shares a room with both places.",
        pairs.either_way,
    ),
    Technique(
        "room-routes",
        "Routes through a room",
        Grade.HARD,
        "A room has only three shapes to build paths with. Try each way to place them, and keep "
        "what is true whenever all the shapes connect.",
        routes.room_routes,
    ),
)
