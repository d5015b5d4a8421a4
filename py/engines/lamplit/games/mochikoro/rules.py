"""Mochikoro's rules: what each tool does, what breaks a board, and what wins it."""

from collections.abc import Iterator

from lamplit.core.errors import MoveError
from lamplit.core.grid import Grid, bits
from lamplit.core.marks import (
    BrokenRule,
    Edits,
    Intent,
    Marks,
    like_the_first,
    slots_marked,
    unknown_tool,
)
from lamplit.core.messages import gettext
from lamplit.games.mochikoro.model import DARK, PALE, UNDECIDED, Puzzle

_TOOLS = {"dark": DARK, "pale": PALE, "clear": UNDECIDED}
_NEXT_IN_CYCLE = {UNDECIDED: DARK, DARK: PALE, PALE: UNDECIDED}


def play(puzzle: Puzzle, marks: Marks, intent: Intent) -> Edits:
    """Colour a stroke's cells, passing over any numbers on the way."""
    if intent.tool not in _TOOLS and intent.tool != "cycle":
        raise unknown_tool(intent)
    colour = _TOOLS.get(intent.tool)
    cells = [cell for cell in intent.cells if cell not in puzzle.numbers]
    if not cells and colour != PALE:
        raise MoveError("given", gettext("A numbered cell is always pale."))
    if intent.manner == "stroke":
        cells = like_the_first(cells, marks.__getitem__, laid=colour)
    if colour is None:
        return {cell: _NEXT_IN_CYCLE[marks[cell]] for cell in cells}
    if intent.manner == "tap" and colour != UNDECIDED:
        return {cell: _NEXT_IN_CYCLE[colour] if marks[cell] == colour else colour for cell in cells}
    return dict.fromkeys(cells, colour)


def looks_finished(_puzzle: Puzzle, marks: Marks) -> bool:
    """Tell whether every cell is decided."""
    return UNDECIDED not in marks


def broken_rules(puzzle: Puzzle, marks: Marks) -> list[BrokenRule]:
    """Return every rule that is broken already."""
    return list(_faults(puzzle, marks))


def is_won(puzzle: Puzzle, marks: Marks) -> bool:
    """Tell whether every cell is decided and no rule is broken."""
    return looks_finished(puzzle, marks) and not any(_faults(puzzle, marks))


def _faults(puzzle: Puzzle, marks: Marks) -> Iterator[BrokenRule]:
    grid = puzzle.grid
    dark, pale = slots_marked(marks, DARK), slots_marked(marks, PALE)
    yield from _dark_blocks(grid, dark)
    for island in grid.groups(_suspect_islands(puzzle, pale)):
        if fault := _island_fault(puzzle, island, dark):
            yield fault
    yield from _cramped_numbers(puzzle, dark, pale)
    yield from _stranded_islands(grid, dark, pale)


def _suspect_islands(puzzle: Puzzle, pale: int) -> int:
    """Return the islands that have grown from a number or round a bend. No other can be wrong."""
    grid = puzzle.grid
    beside = (pale & grid.has_right) << 1 | (pale & grid.has_left) >> 1
    stacked = pale << grid.width | pale >> grid.width
    return grid.flood(pale & (beside & stacked | (beside | stacked) & puzzle.numbered), pale)


def _dark_blocks(grid: Grid, dark: int) -> Iterator[BrokenRule]:
    if corners := grid.full_blocks(dark):
        yield BrokenRule(
            "dark-block", gettext("No 2×2 block may be all dark."), grid.blocks(corners)
        )


def _island_fault(puzzle: Puzzle, island: int, dark: int) -> BrokenRule | None:
    # An unfinished island will grow to its bounding box at least.
    box = puzzle.grid.bounding_box(island)
    if box & dark:
        text = gettext("This island cannot be a rectangle, and every pale island is one.")
        return BrokenRule("not-rectangle", text, island)
    numbered = box & puzzle.numbered
    if numbered.bit_count() > 1:
        text = gettext("Two numbers share an island. An island holds one number at most.")
        return BrokenRule("two-numbers", text, island | numbered)
    for cell in bits(numbered):
        area = puzzle.numbers[cell]
        if area is not None and box.bit_count() > area:
            text = gettext(
                "The island of the {clue} is too large. A number is its island's area.", clue=area
            )
            return BrokenRule("island-too-large", text, island)
    return None


def _cramped_numbers(puzzle: Puzzle, dark: int, pale: int) -> Iterator[BrokenRule]:
    for space in puzzle.grid.groups(puzzle.grid.everything & ~dark):
        if space.bit_count() >= puzzle.largest_area:
            continue
        for cell in bits(space & puzzle.numbered):
            area = puzzle.numbers[cell]
            if area is not None and space.bit_count() < area:
                text = gettext(
                    "The {clue} is walled in too tightly. A number is its island's area.", clue=area
                )
                yield BrokenRule("island-too-small", text, space & pale)


def _stranded_islands(grid: Grid, dark: int, pale: int) -> Iterator[BrokenRule]:
    if stranded := grid.stranded(pale, within=grid.everything & ~dark, corners=True):
        text = gettext("An island is cut off. All islands form one network through their corners.")
        yield BrokenRule("islands-divided", text, stranded)
