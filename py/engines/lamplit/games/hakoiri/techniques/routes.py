"""Techniques that weigh a room's few spare shapes against what they have to connect."""

from collections.abc import Iterator
from functools import partial, reduce
from itertools import combinations, permutations
from math import comb
from operator import and_

from lamplit.core.grid import bits, lowest_bit, mask_of, union
from lamplit.core.jobs import Job
from lamplit.core.messages import gettext, ngettext
from lamplit.core.reasoning import Aside, Deduction, Scan
from lamplit.core.sentence import CELL, Sentence, in_words, marked, these, this
from lamplit.games.hakoiri.model import EMPTY, SHAPES
from lamplit.games.hakoiri.position import Position
from lamplit.games.hakoiri.sketches import layout_of
from lamplit.games.hakoiri.techniques.regions import Resident, resident, smallest_first, why_fenced
from lamplit.games.hakoiri.wording import AREA, ROOM

# Beyond this, trying each way to fill a room is a search and not an observation.
_MOST_LAYOUTS = 20


def _spare_shapes(position: Position, room: int) -> int:
    """Count the shapes of a room that are not yet tied to a filled cell."""
    return len(SHAPES) - (room & position.filled).bit_count()


def _rooms_with_one_spare(position: Position) -> Iterator[tuple[int, int]]:
    """Yield each room that will fill just one of its loose cells, with those cells."""
    for room in position.unfinished_rooms():
        if room & position.loose and _spare_shapes(position, room) == 1:
            yield room, room & position.loose


def no_neighbour(position: Position) -> Scan:
    """A room's one spare shape cannot go where only another spare could join it up."""
    for room, loose in _rooms_with_one_spare(position):
        yield None
        if lonely := loose & ~position.grid.spread(position.usable ^ loose):
            sentence = Sentence(
                ngettext(
                    "{room} has only one shape left to place. In {cells}, "
                    "it would have no shape beside it to join. So that cell is Empty.",
                    "{room} has only one shape left to place. In {cells}, "
                    "it would have no shape beside it to join. So those cells are Empty.",
                    lonely.bit_count(),
                ),
                room=this(ROOM, room),
                cells=marked(CELL, lonely),
            )
            premises = position.why_filled(room & position.filled) | why_fenced(position, lonely)
            yield position.deduce(premises, position.board.writing(EMPTY, lonely), sentence)


def last_link(position: Position) -> Scan:
    """A room's one spare shape must lie beside each region that relies on it."""
    for room, loose in _rooms_with_one_spare(position):
        yield None
        for region in smallest_first(position, position.usable ^ loose):
            useless = loose & ~position.grid.spread(region)
            if useless and (insider := resident(position, region, near=loose)):
                yield _link_to(position, room, region, useless, insider)
                break


def _link_to(
    position: Position, room: int, region: int, useless: int, insider: Resident
) -> Deduction:
    if insider.mention.noun == ROOM:  # "this room" is taken
        insider = Resident(insider.premises, this(AREA, region), gettext("the shapes of {place}"))
    sentence = Sentence(
        ngettext(
            "{room} has only one shape left to place, which must link {resident} to the others. "
            "It cannot do that from {cells}, so that cell is Empty.",
            "{room} has only one shape left to place, which must link {resident} to the others. "
            "It cannot do that from {cells}, so those cells are Empty.",
            useless.bit_count(),
        ),
        room=this(ROOM, room),
        resident=insider.phrase,
        cells=marked(CELL, useless),
    )
    premises = position.why_filled(room & position.filled) | insider.premises
    premises |= why_fenced(position, region)
    return position.deduce(premises, position.board.writing(EMPTY, useless), sentence, region)


def room_routes(position: Position) -> Scan:
    """Try each layout of a room's spare shapes, and keep what all the connected ones share."""
    for room in position.unfinished_rooms():
        loose, spare = room & position.loose, _spare_shapes(position, room)
        if spare < 2 or not 1 < comb(loose.bit_count(), spare) <= _MOST_LAYOUTS:
            continue
        layouts, premises = yield from _connected_layouts(position, room, spare)
        if not layouts:
            continue
        if cells := loose & ~union(layouts):
            eliminated = position.board.writing(EMPTY, cells)
            text = ngettext(
                "With a shape in {cells}, no way of placing them connects all the shapes. "
                "So that cell is Empty.",
                "With a shape in any of {cells}, no way of placing them connects all the shapes. "
                "So those cells are Empty.",
                cells.bit_count(),
            )
        elif cells := reduce(and_, layouts):
            eliminated = position.board.layer(EMPTY, cells)
            text = ngettext(
                "With {cells} Empty, no way of placing them connects all the shapes. "
                "So that cell holds a shape.",
                "With any of {cells} Empty, no way of placing them connects all the shapes. "
                "So those cells hold shapes.",
                cells.bit_count(),
            )
        else:
            continue
        sentence = Sentence(
            ngettext(
                "{room} has {number} shape left to place.",
                "{room} has {number} shapes left to place.",
                spare,
            ),
            text,
            number=in_words(spare),
            room=this(ROOM, room),
            cells=marked(CELL, cells),
        )
        are_emptied = not cells & layouts[0]
        cases = partial(_failing_layouts, position, room, cells, are_filled=are_emptied)
        yield position.deduce(premises, eliminated, sentence)._replace(cases=cases)


def _failing_layouts(position: Position, room: int, cells: int, *, are_filled: bool) -> list[Aside]:
    """Show each layout that has a shape in any of some cells, or that leaves any of them Empty."""
    grid, loose = position.grid, room & position.loose
    regions = grid.groups(position.usable ^ loose)
    cases = []
    for layout in map(mask_of, combinations(bits(loose), _spare_shapes(position, room))):
        if not cells & (layout if are_filled else ~layout):
            continue
        mentions = {"layout": these(CELL, layout)}
        if parts := _parts_left(position, layout, regions):
            text = gettext("With the room’s shapes in {layout}, {area} cannot join the others.")
            mentions["area"] = this(AREA, parts[0])
        else:
            text = gettext("The room’s missing shapes cannot be shared out so as to fill {layout}.")
        lit = position.usable | room
        cases.append(
            Aside(Sentence(text, **mentions), lit, layout_of(grid, layout, loose ^ layout))
        )
    return cases


def _connected_layouts(position: Position, room: int, spare: int) -> Job[tuple[list[int], int]]:
    """Return the sets of loose cells that a room might fill, and why it can fill no other."""
    loose, filled = room & position.loose, room & position.filled
    regions = position.grid.groups(position.usable ^ loose)
    premises = position.why_filled(filled) | position.why_unusable(room & ~position.usable)
    layouts = []
    for chosen in combinations(bits(loose), spare):
        yield
        layout = mask_of(chosen)
        if (stranded := _why_stranded(position, layout, regions)) is not None:
            premises |= stranded
        elif not _shapes_fit(position, room, layout | filled & position.unwritten):
            premises |= position.why_written(room)
            for shape in position.missing(room):
                premises |= position.why_not(shape, (layout | filled) & ~position.places[shape])
        else:
            layouts.append(layout)
    return layouts, premises


def _why_stranded(position: Position, layout: int, regions: list[int]) -> int | None:
    """Return the premises by which a layout leaves shapes apart, if it does."""
    parts = _parts_left(position, layout, regions)
    if not parts:
        return None
    premises = why_fenced(position, parts[0])
    for part in parts[:2]:
        if not part & layout:
            premises |= position.why_filled(lowest_bit(part & position.filled))
    return premises


def _parts_left(position: Position, layout: int, regions: list[int]) -> list[int]:
    """Return the areas with shapes that a layout keeps apart, the smallest first, or none."""
    grid = position.grid
    parts = grid.groups(layout)
    position.board.meter.count(20 * len(regions) + 80)
    beside = grid.spread(layout)
    for region in regions:
        if not region & beside:
            parts.append(region)
            continue
        around = grid.spread(region)
        joined = region | sum(part for part in parts if part & around)
        parts = [part for part in parts if not part & around] + [joined]
    peopled = [part for part in parts if part & (layout | position.filled)]
    return sorted(peopled, key=int.bit_count) if len(peopled) > 1 else []


def _shapes_fit(position: Position, room: int, cells: int) -> bool:
    """Tell whether a room's missing shapes can be dealt to these cells, one each."""
    return any(
        all(
            position.places[shape] >> cell & 1
            for shape, cell in zip(order, bits(cells), strict=False)
        )
        for order in permutations(position.missing(room))
    )
