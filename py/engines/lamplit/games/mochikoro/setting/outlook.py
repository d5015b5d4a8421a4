"""The techniques without their sentences, for a setter that tries thousands of numbers.

It has all the easy and medium ones, and those of the hard ones that need no flood.
"""

from typing import NamedTuple

from lamplit.core.grid import Grid, lowest_bit, union
from lamplit.core.reasoning import Grade
from lamplit.games.mochikoro.position import MOST_TRIED_IN_TURN
from lamplit.games.mochikoro.rectangles import Rectangle, rectangles_over
from lamplit.games.mochikoro.techniques.sides import open_sides
from lamplit.games.mochikoro.techniques.strikes import common_rim


class Open(NamedTuple):
    """A number whose island is not known yet."""

    cell: int  # a mask
    fitting: list[Rectangle]
    reach: int  # the cells of their bodies, rims and corners, and any that share a block with those


class Outlook(NamedTuple):
    """What follows from some numbers. Since an island needs no number, more never undo it."""

    numbered: int = 0
    dark: int = 0
    pale: int = 0
    open: tuple[Open, ...] = ()

    @property
    def decided(self) -> int:
        """The cells that have a colour."""
        return self.dark | self.pale


def open_number(grid: Grid, cell: int, fitting: list[Rectangle]) -> Open:
    """Describe a number that has these rectangles left."""
    return Open(cell, fitting, grid.spread_with_corners(union(each.rim for each in fitting)) | cell)


def with_number(grid: Grid, outlook: Outlook, cell: int, area: int, tier: Grade) -> Outlook | None:
    """Return what follows once a number is added, or None if that is a contradiction."""
    numbered, dark, pale, before = outlook
    here = 1 << cell
    beside, others = grid.spread(here), grid.spread(numbered)
    barred = dark | others
    fitting = [
        each
        for each in rectangles_over(grid, cell, area)
        if not (each.body & barred or each.rim & pale)
    ]
    if not fitting:
        return None
    numbers = [open_number(grid, here, fitting)]
    for each in before:
        if each.reach & here:
            clear = [rectangle for rectangle in each.fitting if not rectangle.body & beside]
            numbers.append(Open(each.cell, clear, each.reach))
        else:
            numbers.append(each)
    added = Outlook(numbered | here, dark | beside & others, pale | here, tuple(numbers))
    return settled(grid, added, beside, tier)


def settled(grid: Grid, outlook: Outlook, changed: int, tier: Grade) -> Outlook | None:
    """Follow up a change in some cells until the techniques of a tier have no more to say."""
    unchecked = unpaired = 0  # by the dearer techniques, which wait until the others stall
    while changed:
        counted = _counted(grid, outlook, changed, tier)
        if counted is None:
            return None
        numbered, dark, pale, numbers = counted
        unchecked |= changed | counted.decided ^ outlook.decided
        unpaired |= unchecked
        needed = _needed(grid, dark, pale, unchecked, tier)
        if needed is None:
            return None
        unchecked = 0
        if not needed and tier >= Grade.HARD:
            needed = _either_way(grid, numbers, dark, pale, unpaired)
        changed = needed
        if not needed and tier >= Grade.HARD:
            numbers, changed = _squeezed(grid, numbers, dark, unpaired)
            unpaired = 0
        outlook = Outlook(numbered, dark, pale | needed, numbers)
    return outlook


def _counted(grid: Grid, outlook: Outlook, changed: int, tier: Grade) -> Outlook | None:
    """Follow up a change with the techniques that look at one number or one block."""
    numbered, dark, pale, numbers = outlook
    while changed:
        known = dark | pale
        left = []
        for number in numbers:
            if not number.reach & changed:
                left.append(number)
                continue
            fitting = _fitting(grid, number.fitting, dark, pale, tier)
            if not fitting:
                return None
            if len(fitting) > 1:
                left.append(Open(number.cell, fitting, number.reach))
            if len(fitting) == 1 or tier > Grade.EASY:
                bodies = rims = -1
                for body, rim, _ in fitting:
                    bodies &= body
                    rims &= rim
                dark, pale = dark | rims, pale | bodies
        numbers = tuple(left)
        dark, pale = _with_blocks_completed(grid, dark, pale)
        if dark & pale:
            return None
        changed = (dark | pale) ^ known
    return Outlook(numbered, dark, pale, numbers)


def _fitting(
    grid: Grid, rectangles: list[Rectangle], dark: int, pale: int, tier: Grade
) -> list[Rectangle]:
    fitting = [each for each in rectangles if not (each.body & dark or each.rim & pale)]
    if tier is Grade.EASY or not 1 < len(fitting) <= MOST_TRIED_IN_TURN:
        return fitting
    return [
        each
        for each in fitting
        if (each.corners & ~dark or not pale & ~each.body) and not grid.full_blocks(dark | each.rim)
    ]


def _with_blocks_completed(grid: Grid, dark: int, pale: int) -> tuple[int, int]:
    """Colour the last cell of each block where three alike, or a bend, leave it no choice."""
    width, corners = grid.width, grid.block_corners
    for colour_shift, first, second, third in _block_shifts(width):
        darks = dark >> first, dark >> second, dark >> third
        pales = pale >> first, pale >> second, pale >> third
        alike = darks[0] & darks[1] & darks[2] | pales[0] & pales[1] & pales[2]
        bent = (
            pales[0] & (pales[1] & darks[2] | darks[1] & pales[2]) | darks[0] & pales[1] & pales[2]
        )
        pale |= (alike & corners) << colour_shift
        dark |= (bent & corners) << colour_shift
    return dark, pale


def _block_shifts(width: int) -> tuple[tuple[int, int, int, int], ...]:
    """List how far each cell of a block is from its top left, with the same for the other three."""
    below = width + 1
    return (0, 1, width, below), (1, 0, width, below), (width, 0, 1, below), (below, 0, 1, width)


def _needed(grid: Grid, dark: int, pale: int, changed: int, tier: Grade) -> int | None:
    """Return the cells that a network or a side needs pale, or None if a network is shut in."""
    undecided = grid.everything & ~dark & ~pale
    needed = 0
    seeds = grid.spread_with_corners(changed) & pale
    while seeds:
        network = grid.flood(lowest_bit(seeds), pale, corners=True)
        seeds &= ~network
        ways_out = grid.spread_with_corners(network) & undecided
        if network == pale or ways_out & ways_out - 1:
            continue
        if not ways_out:
            return None
        if tier > Grade.EASY or grid.flood(lowest_bit(network), pale) == network:
            needed |= ways_out
    if tier > Grade.EASY and not needed:
        for _, side in open_sides(grid, pale, undecided):
            if grid.full_blocks(dark | side):
                needed |= side
    return needed


def _either_way(grid: Grid, numbers: tuple[Open, ...], dark: int, pale: int, changed: int) -> int:
    """Return cells that each of a number's rectangles covers, or needs for the same cause."""
    found = 0
    for _, fitting, reach in numbers:
        if not reach & changed or len(fitting) > MOST_TRIED_IN_TURN:
            continue
        if pale & ~union(each.body for each in fitting):
            common = -1
            for body, _, corners in fitting:
                free = corners & ~dark
                common &= body if free & free - 1 else body | free
            found |= common
        for shift, first, second, third in _block_shifts(grid.width):
            common = ~pale
            for body, rim, _ in fitting:
                shaded = dark | rim
                last = shaded >> first & shaded >> second & shaded >> third & grid.block_corners
                if not (common := common & (body | last << shift)):
                    break
            found |= common
    return found & ~pale


def _squeezed(
    grid: Grid, numbers: tuple[Open, ...], dark: int, changed: int
) -> tuple[tuple[Open, ...], int]:
    """Strike the rectangles that no rectangle of a neighbour suits, and say whose they were."""
    narrowed = [each for each in numbers if len(each.fitting) <= MOST_TRIED_IN_TURN]
    for number in narrowed:
        for other in narrowed:
            shared = number.reach & other.reach
            if other is number or not shared or not (number.reach | other.reach) & changed:
                continue
            fitting = [each for each in number.fitting if _suits(grid, each, other.fitting, dark)]
            if len(fitting) < len(number.fitting):
                struck = Open(number.cell, fitting, number.reach)
                left = tuple(struck if each is number else each for each in numbers)
                return left, changed | number.cell
    return numbers, 0


def _suits(grid: Grid, rectangle: Rectangle, others: list[Rectangle], dark: int) -> bool:
    taken = rectangle.body | rectangle.rim
    left = [each for each in others if not each.body & taken]
    if len(left) == len(others):
        return True
    return bool(left) and not grid.full_blocks(dark | rectangle.rim | common_rim(left))
