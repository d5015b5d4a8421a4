"""What breaks a Hakoiri board, and what wins it."""

from collections.abc import Iterator

from lamplit.core.grid import bits, mask_of
from lamplit.core.marks import BrokenRule, Marks, slots_marked
from lamplit.games.hakoiri.model import EMPTY, SHAPE_NAMES, SHAPES, UNDECIDED, Puzzle, entry


def broken_rules(puzzle: Puzzle, marks: Marks) -> list[BrokenRule]:
    """Return every rule that is broken already."""
    placed = {shape: slots_marked(marks, shape) for shape in SHAPES}
    empty = slots_marked(marks, EMPTY)
    return [
        *_touching_twins(puzzle, placed),
        *_faulty_rooms(puzzle, placed, empty),
        *_stranded_shapes(puzzle, sum(placed.values()), empty),
    ]


def is_won(puzzle: Puzzle, marks: Marks) -> bool:
    """Tell whether every cell is decided and no rule is broken."""
    return all(entry(mark) != UNDECIDED for mark in marks) and not broken_rules(puzzle, marks)


def _touching_twins(puzzle: Puzzle, placed: dict[int, int]) -> Iterator[BrokenRule]:
    for shape, cells in placed.items():
        touching = mask_of(
            cell
            for cell in bits(cells)
            if (puzzle.grid.spread_with_corners(1 << cell) & cells).bit_count() > 1
        )
        if touching:
            text = f"Two {SHAPE_NAMES[shape]}s touch. Equal shapes never share a side or a corner."
            yield BrokenRule("equal-shapes-touch", text, touching)


def _faulty_rooms(puzzle: Puzzle, placed: dict[int, int], empty: int) -> Iterator[BrokenRule]:
    undecided = ~(sum(placed.values()) | empty)
    for room in puzzle.rooms:
        repeated = [shape for shape in SHAPES if (placed[shape] & room).bit_count() > 1]
        for shape in repeated:
            text = f"A room has more than one {SHAPE_NAMES[shape]}. It holds one of each shape."
            yield BrokenRule("shape-repeated-in-room", text, placed[shape] & room)
        missing = [SHAPE_NAMES[shape] for shape in SHAPES if not placed[shape] & room]
        # A repeat that crowds another shape out is one mistake, and is reported once.
        if not repeated and len(missing) > (room & undecided).bit_count():
            wanted = "three shapes" if len(missing) == len(SHAPES) else " and ".join(missing)
            text = f"A room has no space left for its {wanted}. It holds one of each shape."
            yield BrokenRule("room-lacks-shape", text, room & empty)


def _stranded_shapes(puzzle: Puzzle, shapes: int, empty: int) -> Iterator[BrokenRule]:
    if stranded := puzzle.grid.stranded(shapes, within=puzzle.grid.everything & ~empty):
        text = "Some shapes are cut off. All shapes form one group through shared sides."
        yield BrokenRule("shapes-divided", text, stranded)
