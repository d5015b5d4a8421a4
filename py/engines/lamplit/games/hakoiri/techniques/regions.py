"""What the connection techniques share: regions, their fences, and who must live in them."""

from typing import NamedTuple

from lamplit.core.grid import lowest_bit
from lamplit.core.messages import Message, gettext
from lamplit.core.sentence import CELL, Mention, this
from lamplit.games.hakoiri.position import Position
from lamplit.games.hakoiri.wording import ROOM, SHAPE_NAMES, SHAPE_NOUNS


class Resident(NamedTuple):
    """A shape that is sure to lie in a region, though its cell may not be known."""

    premises: int
    mention: Mention
    wording: Message | None = None  # with a `{place}` field, if the mention is only where it lies

    @property
    def phrase(self) -> Message | Mention:
        """What a sentence calls it."""
        return self.wording.given(place=self.mention) if self.wording else self.mention


def resident(position: Position, region: int, near: int = 0) -> Resident | None:
    """Find a shape that must lie in a region: a written one if possible, and one near a cell."""
    position.board.meter.count(30)
    beside = position.grid.spread(near)
    for shape_cells in (position.shapes & beside, position.shapes):
        for shape, written in position.written.items():
            if cell := lowest_bit(written & shape_cells & region):
                return Resident(position.why_filled(cell), this(SHAPE_NOUNS[shape], cell))
    if cell := lowest_bit(position.filled & region):
        return Resident(
            position.why_filled(cell), this(CELL, cell), gettext("the shape in {place}")
        )
    for room in position.unfinished_rooms_near(region):
        for shape, places in position.places.items():
            if places & room and not places & room & ~region:
                # Translators: {place} is a room, as in "the circle of this room".
                wording = gettext("the {shape} of {place}", shape=SHAPE_NAMES[shape])
                return Resident(position.why_not(shape, room & ~region), this(ROOM, room), wording)
    return None


def why_fenced(position: Position, region: int) -> int:
    """Return the premises that the unusable cells along a region's edge hold no shapes."""
    return position.why_unusable(position.grid.spread(region) & ~position.usable)


def smallest_first(position: Position, cells: int) -> list[int]:
    """Split cells into regions. A small region is easier to see, and has a shorter fence."""
    return sorted(position.grid.groups(cells), key=int.bit_count)


def narrows(position: Position) -> int:
    """Return the loose cells whose usable sides are not joined just around them."""
    grid, usable = position.grid, position.usable
    east, west = usable >> 1 & grid.has_right, usable << 1 & grid.has_left
    north, south = usable << grid.width, usable >> grid.width
    # Going clockwise, a run of usable neighbours ends at a side that does not lead to the next.
    run_ends = (
        north & ~(east << grid.width & east),
        east & ~(east >> grid.width & south),
        south & ~(west >> grid.width & west),
        west & ~(west << grid.width & north),
    )
    once = twice = 0
    for ends in run_ends:
        twice |= once & ends
        once |= ends
    return twice & position.loose
