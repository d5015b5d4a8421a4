"""The complete Hakoiri solver. It shares no reasoning with anything else."""

from lamplit.core.grid import bits, lowest_bit
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks, slots_marked
from lamplit.core.search import Facts, Verdict, search
from lamplit.games.hakoiri.model import EMPTY, SHAPES, Puzzle

# The memo is emptied when its entries, each as large as the board, add up to this many cells.
_MEMO_CELLS = 5_000_000


def solve(puzzle: Puzzle, budget: Budget, keeping: Marks | None = None) -> Job[Verdict]:
    """Count the puzzle's solutions, or those that keep some marks, up to two."""
    return search(_Space(puzzle), budget, keeping)


class _Space:
    """Asks four questions of each cell: is it filled, a circle, a square, a triangle?

    Each kind of question is a *layer*: a mask of the board, shifted clear of the others.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.grid = puzzle.grid
        self.questions = (1 << 4 * self.grid.size) - 1
        self.shape_layers = [shape * self.grid.size for shape in SHAPES]
        self.rooms = [self._in_all_layers(room) for room in puzzle.rooms]
        # A search meets the same few states of each room again and again.
        self.room_memo: dict[tuple[int, int, int], Facts | None] = {}

    def _in_all_layers(self, cells: int) -> int:
        return cells | sum(cells << layer for layer in self.shape_layers)

    def start(self) -> Facts | None:
        yes, no = self.answers(self.puzzle.givens)
        return self._propagate(yes | self.puzzle.mysteries, no, changed=self.questions)

    def extend(self, facts: Facts, yes: int, no: int) -> Facts | None:
        return self._propagate(facts[0] | yes, facts[1] | no, changed=yes | no)

    def answers(self, marks: Marks) -> Facts:
        yes = 0
        for shape, layer in zip(SHAPES, self.shape_layers, strict=True):
            yes |= slots_marked(marks, shape) << layer
        return yes, slots_marked(marks, EMPTY)

    def marks(self, yes: int) -> Marks:
        marks = [EMPTY] * self.grid.size
        for shape, layer in zip(SHAPES, self.shape_layers, strict=True):
            for cell in bits(yes >> layer & self.grid.everything):
                marks[cell] = shape
        return tuple(marks)

    def _propagate(self, yes: int, no: int, changed: int) -> Facts | None:
        group_is_unchecked = False
        while changed:
            known = yes | no
            group_is_unchecked |= bool(changed & self.grid.everything)
            for room in self.rooms:
                if room & changed:
                    forced = self._recall_room(room, yes & room, no & room)
                    if forced is None:
                        return None
                    yes |= forced[0]
                    no |= forced[1]
            # Flooding is the dearest check, so it waits until the rooms have no more to say.
            if group_is_unchecked and yes | no == known:
                no |= self._out_of_reach(yes, no)
                group_is_unchecked = False
            if yes & no:
                return None
            changed = (yes | no) ^ known
        return yes, no

    def _out_of_reach(self, yes: int, no: int) -> int:
        """Return the cells that the one group of shapes cannot extend to."""
        filled = yes & self.grid.everything
        if not filled:
            return 0
        fillable = self.grid.everything & ~no
        return fillable & ~self.grid.flood(lowest_bit(filled), fillable)

    def _recall_room(self, room: int, yes: int, no: int) -> Facts | None:
        key = (room, yes, no)
        if key not in self.room_memo:
            if len(self.room_memo) * self.grid.size > _MEMO_CELLS:
                self.room_memo.clear()
            self.room_memo[key] = self._study_room(room & self.grid.everything, yes, no)
        return self.room_memo[key]

    def _study_room(self, room: int, yes: int, no: int) -> Facts | None:
        """Return what one room forces, inside it and around it."""
        filled = yes & room
        places = []
        for layer in self.shape_layers:
            placed = yes >> layer & room
            if placed.bit_count() > 1:
                return None
            places.append((placed or room) & ~(no >> layer) & ~no)

        places = _usable_places(places, filled)
        fillable = places[0] | places[1] | places[2]
        if not all(places) or filled & ~fillable:
            return None
        forced_yes = _cells_in_use(places)
        forced_no = room & ~fillable
        for layer, cells in zip(self.shape_layers, places, strict=True):
            if cells.bit_count() == 1:
                forced_yes |= cells << layer
            forced_no |= (room & ~cells | self._touching_all(cells)) << layer
        return forced_yes, forced_no

    def _touching_all(self, cells: int) -> int:
        """Return the other cells that touch every one of these."""
        common = self.grid.everything & ~cells
        for cell in bits(cells):
            common &= self.grid.spread_with_corners(1 << cell)
            if not common:
                break
        return common


_SHAPE_SETS = ((0,), (1,), (2,), (0, 1), (0, 2), (1, 2), (0, 1, 2))


def _usable_places(places: list[int], filled: int) -> list[int]:
    """Narrow the places so that each shape gets a cell, and each filled cell a shape."""
    places = list(places)
    for chosen in _SHAPE_SETS:
        others = [shape for shape in range(3) if shape not in chosen]
        theirs = _union(places, chosen)
        only_theirs = filled & ~_union(places, others)
        if theirs.bit_count() < len(chosen) or only_theirs.bit_count() > len(chosen):
            return [0, 0, 0]
        if theirs.bit_count() == len(chosen):
            for shape in others:
                places[shape] &= ~theirs
        if only_theirs.bit_count() == len(chosen):
            for shape in chosen:
                places[shape] &= only_theirs
    return places


def _cells_in_use(places: list[int]) -> int:
    """Return the cells that some set of shapes needs all of."""
    used = 0
    for chosen in _SHAPE_SETS:
        theirs = _union(places, chosen)
        if theirs.bit_count() == len(chosen):
            used |= theirs
    return used


def _union(places: list[int], shapes: tuple[int, ...] | list[int]) -> int:
    cells = 0
    for shape in shapes:
        cells |= places[shape]
    return cells
