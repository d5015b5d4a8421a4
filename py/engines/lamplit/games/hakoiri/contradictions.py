"""The ways in which a Hakoiri position can be hopeless, worded to end a what-if."""

from lamplit.core.grid import bits, first_index, lowest_bit
from lamplit.core.reasoning import Contradiction
from lamplit.core.sentence import Sentence, these, this
from lamplit.games.hakoiri.model import SHAPE_NAMES, SHAPES
from lamplit.games.hakoiri.position import OPTIONS, Position
from lamplit.games.hakoiri.techniques.regions import resident, smallest_first, why_fenced


def contradiction(position: Position) -> Contradiction | None:
    """Return a rule that can no longer be met, the plainest first."""
    found = (
        _cell_without_option(position)
        or _equal_shapes_touch(position)
        or _impossible_room(position)
        or _full_block(position)
        or _divided_shapes(position)
    )
    if found is None:
        return None
    return found._replace(also_lit=found.also_lit | position.cells_of(found.premises))


def _cell_without_option(position: Position) -> Contradiction | None:
    cell = lowest_bit(position.filled & ~position.usable)
    if not cell:
        return None
    if cell & position.unwritten:
        premises = position.why_filled(cell) | position.why_unusable(cell)
        if position.missing(position.board.room_of[first_index(cell)]):
            template = "But then {cell} must hold a shape, and none fits there."
        else:
            template = "But then {cell} must hold a shape, and its room already has all three."
    else:
        premises = sum(position.board.layer(option, cell) for option in OPTIONS)
        template = "But then {cell} has to be two things at once."
    return Contradiction(premises, Sentence(template, cell=this("cell", cell)))


def _equal_shapes_touch(position: Position) -> Contradiction | None:
    grid = position.grid
    for shape, written in position.written.items():
        sideways = (written & grid.has_right) << 1 | (written & grid.has_left) >> 1
        for cell in bits(written & (sideways | (written | sideways) << grid.width)):
            twins = 1 << cell | lowest_bit(written & position.board.touching[cell])
            sentence = Sentence("But then {twins} touch.", twins=these(SHAPE_NAMES[shape], twins))
            return Contradiction(position.why_written(twins), sentence)
    return None


def _impossible_room(position: Position) -> Contradiction | None:
    position.board.meter.count(16 * len(position.board.rooms))
    for room in position.board.rooms:
        for shape, written in position.written.items():
            if (written & room).bit_count() > 1:
                fault = f"has more than one {SHAPE_NAMES[shape]}"
                return _room_fault(room, fault, position.why_written(written & room))
            if not (written | position.places[shape]) & room:
                fault = f"has no place for its {SHAPE_NAMES[shape]}"
                return _room_fault(room, fault, position.why_not(shape, room))
        if (room & position.filled).bit_count() > len(SHAPES):
            premises = position.why_filled(room & position.filled)
            return _room_fault(room, "holds more than three shapes", premises)
        if (room & position.usable).bit_count() < len(SHAPES):
            premises = position.why_unusable(room & ~position.usable)
            return _room_fault(room, "has too few cells left for its three shapes", premises)
    return None


def _room_fault(room: int, fault: str, premises: int) -> Contradiction:
    return Contradiction(premises, Sentence(f"But then {{room}} {fault}.", room=this("room", room)))


def _full_block(position: Position) -> Contradiction | None:
    grid = position.grid
    corner = lowest_bit(grid.full_blocks(position.filled))
    if not corner:
        return None
    block = grid.blocks(corner)
    template = "But then {block} holds four shapes, so two equal ones touch."
    sentence = Sentence(template, block=this("2×2 block", block))
    return Contradiction(position.why_filled(block), sentence)


def _divided_shapes(position: Position) -> Contradiction | None:
    for region in smallest_first(position, position.usable)[:-1]:
        insider = resident(position, region)
        outsider = insider and resident(position, position.usable ^ region)
        if insider and outsider:
            template = f"But then {insider.phrase} is cut off from the other shapes."
            premises = insider.premises | outsider.premises | why_fenced(position, region)
            return Contradiction(premises, Sentence(template, resident=insider.mention), region)
    return None
