"""Every Hakoiri technique, easiest first. Within a tier, those that write a mark come first."""

from lamplit.core.messages import gettext, pgettext
from lamplit.core.reasoning import Grade, Technique
from lamplit.games.hakoiri.position import Position
from lamplit.games.hakoiri.techniques import connection, pairs, rooms, routes, touching

TECHNIQUES: tuple[Technique[Position], ...] = (
    Technique(
        "finished-room",
        pgettext("technique", "Finished room"),
        Grade.EASY,
        gettext("Once a room has its circle, square and triangle, its other cells are Empty."),
        rooms.finished_room,
    ),
    Technique(
        "last-place",
        pgettext("technique", "Last place"),
        Grade.EASY,
        gettext(
            "Every room needs each shape. If only one of its cells can take a shape, it goes there."
        ),
        rooms.last_place,
    ),
    Technique(
        "last-option",
        pgettext("technique", "Last option"),
        Grade.EASY,
        gettext(
            "A cell is a circle, a square, a triangle or Empty. Rule out three, "
            "and it is the fourth."
        ),
        touching.last_option,
    ),
    Technique(
        "three-in-a-block",
        pgettext("technique", "Three in a block"),
        Grade.EASY,
        gettext(
            "The cells of a 2×2 block all touch, and there are only three different shapes. "
            "If three of them hold shapes, the fourth is Empty."
        ),
        touching.three_in_a_block,
    ),
    Technique(
        "no-touching",
        pgettext("technique", "No touching"),
        Grade.EASY,
        gettext(
            "Equal shapes never share a side or a corner, "
            "so a shape rules out its own kind in all the cells around it, even across a wall."
        ),
        touching.no_touching,
        retell=touching.none_touching,
    ),
    Technique(
        "just-enough-cells",
        pgettext("technique", "Just enough cells"),
        Grade.EASY,
        gettext(
            "If a room has just enough cells left for its missing shapes, none of them is Empty."
        ),
        rooms.just_enough_cells,
    ),
    Technique(
        "cut-off",
        pgettext("technique", "Cut off"),
        Grade.EASY,
        gettext("All shapes form one group, so cells that are fenced off from it are Empty."),
        connection.cut_off,
    ),
    Technique(
        "only-way-out",
        pgettext("technique", "Only way out"),
        Grade.EASY,
        gettext(
            "A group of shapes must join the others. If it can grow into only one cell, "
            "that cell holds a shape."
        ),
        connection.only_way_out,
    ),
    Technique(
        "all-spoken-for",
        pgettext("technique", "All spoken for"),
        Grade.MEDIUM,
        gettext(
            "If three cells of a room must hold shapes, the rest are Empty, "
            "even before you know which shape goes where."
        ),
        rooms.all_spoken_for,
    ),
    Technique(
        "touches-every-place",
        pgettext("technique", "Touches every place"),
        Grade.MEDIUM,
        gettext(
            "If a cell touches every place where another room could put a shape, "
            "it cannot take that shape itself."
        ),
        touching.touches_every_place,
    ),
    Technique(
        "two-homes",
        pgettext("technique", "Two homes"),
        Grade.MEDIUM,
        gettext(
            "If two shapes fit only in the same two cells of a room, "
            "those cells hold them and nothing else."
        ),
        rooms.two_homes,
    ),
    Technique(
        "room-pair",
        pgettext("technique", "Pair in a room"),
        Grade.MEDIUM,
        gettext(
            "If two cells of a room must hold shapes and can take only the same two, "
            "the rest of the room gets neither."
        ),
        pairs.room_pair,
    ),
    Technique(
        "bottleneck",
        pgettext("technique", "Bottleneck"),
        Grade.MEDIUM,
        gettext("If every path between two shapes runs through one cell, that cell holds a shape."),
        connection.bottleneck,
    ),
    Technique(
        "no-neighbour",
        pgettext("technique", "No neighbour"),
        Grade.MEDIUM,
        gettext(
            "A room’s last shape must join a shape beside it. "
            "A cell where it could have no such neighbour is Empty."
        ),
        routes.no_neighbour,
    ),
    # It only shortens "touches-every-place". Coming after that, it changes no proof's steps.
    Technique(
        "beside-a-room",
        pgettext("technique", "Beside a room"),
        Grade.MEDIUM,
        gettext(
            "A room holds all three shapes. A cell outside it that touches every place for them "
            "can be none of the three, so it is Empty."
        ),
        touching.beside_a_room,
    ),
    Technique(
        "last-link",
        pgettext("technique", "Last link"),
        Grade.HARD,
        gettext(
            "If some shapes can join the others only through a room’s last shape, "
            "it must go where it links them. The room’s other cells are Empty."
        ),
        routes.last_link,
    ),
    Technique(
        "touching-pair",
        pgettext("technique", "Touching pair"),
        Grade.HARD,
        gettext(
            "Two touching cells that must hold the same two shapes use up both. "
            "A cell that touches or shares a room with each of them gets neither."
        ),
        pairs.touching_pair,
    ),
    Technique(
        "roadblock",
        pgettext("technique", "Roadblock"),
        Grade.HARD,
        gettext(
            "Suppose only a square fits in the gaps by which a shape can join the others. "
            "Then no other square may touch, or share a room with, all of those gaps."
        ),
        connection.roadblock,
    ),
    Technique(
        "trio",
        pgettext("technique", "Trio"),
        Grade.HARD,
        gettext(
            "Three cells that must hold shapes, and that all touch or share rooms, "
            "hold one of each. Treat them as a room of their own."
        ),
        pairs.trio,
    ),
    Technique(
        "either-way",
        pgettext("technique", "Either way"),
        Grade.HARD,
        gettext(
            "Try both shapes that a cell can take. If each forces the same shape nearby, "
            "rule that shape out of any cell that touches or shares a room with both places."
        ),
        pairs.either_way,
    ),
    Technique(
        "room-routes",
        pgettext("technique", "Routes through a room"),
        Grade.HARD,
        gettext(
            "A room has only three shapes to build paths with. Try each way to place them, "
            "and keep what is true whenever all the shapes connect."
        ),
        routes.room_routes,
    ),
)
