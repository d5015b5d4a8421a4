"""The ways in which a Hakoiri position can be hopeless, worded to end a what-if."""

from lamplit.core.grid import bits, first_index, lowest_bit
from lamplit.core.messages import Message, gettext
from lamplit.core.reasoning import Contradiction
from lamplit.core.sentence import BLOCK, CELL, Sentence, these, this
from lamplit.games.hakoiri.model import SHAPES
from lamplit.games.hakoiri.position import OPTIONS, Position
from lamplit.games.hakoiri.techniques.regions import resident, smallest_first, why_fenced
from lamplit.games.hakoiri.wording import AREA, GROUP, ROOM, SHAPE_NAMES, SHAPE_NOUNS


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
            text = gettext("But then {cell} must hold a shape, and none fits there.")
        else:
            text = gettext("But then {cell} must hold a shape, and its room already has all three.")
    else:
        premises = sum(position.board.layer(option, cell) for option in OPTIONS)
        text = gettext("But then {cell} has to be two things at once.")
    return Contradiction(premises, Sentence(text, cell=this(CELL, cell)))


def _equal_shapes_touch(position: Position) -> Contradiction | None:
    grid = position.grid
    for shape, written in position.written.items():
        sideways = (written & grid.has_right) << 1 | (written & grid.has_left) >> 1
        for cell in bits(written & (sideways | (written | sideways) << grid.width)):
            twins = 1 << cell | lowest_bit(written & position.board.touching[cell])
            sentence = Sentence(
                gettext("But then {twins} touch."), twins=these(SHAPE_NOUNS[shape], twins)
            )
            return Contradiction(position.why_written(twins), sentence)
    return None


def _impossible_room(position: Position) -> Contradiction | None:
    position.board.meter.count(16 * len(position.board.rooms))
    for room in position.board.rooms:
        for shape, written in position.written.items():
            if (written & room).bit_count() > 1:
                fault = gettext(
                    "But then {room} has more than one {shape}.", shape=SHAPE_NAMES[shape]
                )
                return _room_fault(room, fault, position.why_written(written & room))
            if not (written | position.places[shape]) & room:
                fault = gettext(
                    "But then {room} has no place for its {shape}.", shape=SHAPE_NAMES[shape]
                )
                return _room_fault(room, fault, position.why_not(shape, room))
        if (room & position.filled).bit_count() > len(SHAPES):
            premises = position.why_filled(room & position.filled)
            fault = gettext("But then {room} holds more than three shapes.")
            return _room_fault(room, fault, premises)
        if (room & position.usable).bit_count() < len(SHAPES):
            premises = position.why_unusable(room & ~position.usable)
            fault = gettext("But then {room} has too few cells left for its three shapes.")
            return _room_fault(room, fault, premises)
    return None


def _room_fault(room: int, fault: Message, premises: int) -> Contradiction:
    return Contradiction(premises, Sentence(fault, room=this(ROOM, room)))


def _full_block(position: Position) -> Contradiction | None:
    grid = position.grid
    corner = lowest_bit(grid.full_blocks(position.filled))
    if not corner:
        return None
    block = grid.blocks(corner)
    text = gettext("But then {block} holds four shapes, so two equal ones touch.")
    sentence = Sentence(text, block=this(BLOCK, block))
    return Contradiction(position.why_filled(block), sentence)


def _divided_shapes(position: Position) -> Contradiction | None:
    for region in smallest_first(position, position.usable)[:-1]:
        insider = resident(position, region)
        outsider = insider and resident(position, position.usable ^ region)
        if insider and outsider:
            text = gettext("But then {resident} is cut off from the other shapes.")
            premises = insider.premises | outsider.premises | why_fenced(position, region)
            # One shape would not look cut off, with others joined to it.
            is_group = (region & position.filled).bit_count() > 1
            stranded = this(GROUP if position.filled & region == region else AREA, region)
            sentence = Sentence(text, resident=stranded if is_group else insider.phrase)
            return Contradiction(premises, sentence, region)
    return None
