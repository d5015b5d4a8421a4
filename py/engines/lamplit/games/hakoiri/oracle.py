"""The complete Hakoiri solver. It shares no reasoning with anything else."""

from collections.abc import Iterable

from lamplit.core.grid import bits, lowest_bit, mask_table
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks, slots_marked
from lamplit.core.search import Facts, Verdict, search
from lamplit.core.work import Meter
from lamplit.games.hakoiri.model import EMPTY, SHAPES, Puzzle

# The memo is emptied when its entries, each as large as the board, add up to this many cells.
_MEMO_CELLS = 5_000_000
# With more rooms than this, it is quicker to look up the changed ones than to try each.
_FEW_ROOMS = 100


def solve(puzzle: Puzzle, budget: Budget, fixed_marks: Marks | None = None) -> Job[Verdict]:
    """Count the puzzle's solutions, or those that keep some marks, up to two."""
    return search(_Space(puzzle), budget, fixed_marks)


class _Space:
    """Asks four questions of each cell: is it filled, a circle, a square, a triangle?

    Each kind of question is a *layer*: a mask of the board, shifted clear of the others.
    """

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.meter = Meter(puzzle.grid.size)
        self.grid = puzzle.grid.counting_on(self.meter)
        self.questions = (1 << 4 * self.grid.size) - 1
        self.shape_layers = [shape * self.grid.size for shape in SHAPES]
        self.rooms = mask_table(range(len(puzzle.rooms)), self._in_all_layers, 4 * self.grid.size)
        self.has_many_rooms = not 0 < len(self.rooms) <= _FEW_ROOMS
        self.operations_per_round = 60 if self.has_many_rooms else 60 + 3 * len(self.rooms)
        # A search meets the same few states of each room again and again.
        self.room_memo: dict[tuple[int, int, int], Facts | None] = {}
        self.touching_memo: dict[int, int] = {}
        self.in_one_piece: set[int] = set()  # masks that need no second flood

    def _in_all_layers(self, room_number: int) -> int:
        cells = self.puzzle.rooms[room_number]
        return cells | sum(cells << layer for layer in self.shape_layers)

    def start(self) -> Job[Facts | None]:
        yes, no = self.answers(self.puzzle.givens)
        return self._propagate(yes | self.puzzle.mysteries, no, changed=self.questions)

    def extend(self, facts: Facts, yes: int, no: int) -> Job[Facts | None]:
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

    def _propagate(self, yes: int, no: int, changed: int) -> Job[Facts | None]:
        group_is_unchecked = False
        while changed:
            if self.meter.should_pause_after(self.operations_per_round):
                yield
            known = yes | no
            group_is_unchecked |= bool(changed & self.grid.everything)
            for room in self._rooms_to_check(changed):
                if room & changed:
                    state = room, yes & room, no & room
                    forced = self.room_memo.get(state) or self._learn_room(*state)
                    if forced is None:
                        return None
                    yes |= forced[0]
                    no |= forced[1]
                    if self.has_many_rooms and self.meter.should_pause_after(50):
                        yield
            # Flooding is the dearest check, so it waits until the rooms have no more to say.
            if group_is_unchecked and yes | no == known:
                no |= self._out_of_reach(yes, no)
                group_is_unchecked = False
            if yes & no:
                return None
            changed = (yes | no) ^ known
        return yes, no

    def _rooms_to_check(self, changed: int) -> Iterable[int]:
        """Return, in order, some rooms that include all those with a changed question."""
        if not self.has_many_rooms:
            return self.rooms.values()
        size = self.grid.size
        cells = changed | changed >> 2 * size
        cells = (cells | cells >> size) & self.grid.everything
        self.meter.count_plain(8 * cells.bit_count())
        numbers = {self.puzzle.room_numbers[cell] for cell in bits(cells)}
        return (self.rooms[number] for number in sorted(numbers))

    def _out_of_reach(self, yes: int, no: int) -> int:
        """Return the cells that the one group of shapes cannot extend to."""
        filled = yes & self.grid.everything
        if not filled or filled & no:
            return 0
        fillable = self.grid.everything & ~no
        if fillable in self.in_one_piece:
            return 0
        reached = self.grid.flood(lowest_bit(filled), fillable)
        if len(self.in_one_piece) * self.grid.size > _MEMO_CELLS:
            self.in_one_piece.clear()
        self.in_one_piece.add(reached)
        return fillable & ~reached

    def _learn_room(self, room: int, yes: int, no: int) -> Facts | None:
        if len(self.room_memo) * self.grid.size > _MEMO_CELLS:
            self.room_memo.clear()
            self.touching_memo.clear()
        self.meter.count(150)
        forced = self._study_room(room & self.grid.everything, yes, no)
        self.room_memo[room, yes, no] = forced
        return forced

    def _study_room(self, room: int, yes: int, no: int) -> Facts | None:
        """Return what one room forces, inside it and around it."""
        filled = yes & room
        places = []
        for layer in self.shape_layers:
            placed = yes >> layer & room
            if placed.bit_count() > 1:
                return None
            places.append((placed or room) & ~(no >> layer) & ~no)

        shared_out = _share_out(places[0], places[1], places[2], filled)
        if shared_out is None:
            return None
        *places, forced_yes = shared_out
        forced_no = room & ~(places[0] | places[1] | places[2])
        for layer, cells in zip(self.shape_layers, places, strict=True):
            if cells.bit_count() == 1:
                forced_yes |= cells << layer
            forced_no |= (room & ~cells | self._touching_all(cells)) << layer
        return forced_yes, forced_no

    def _touching_all(self, cells: int) -> int:
        """Return the other cells that touch every one of these."""
        if cells not in self.touching_memo:
            common = self.grid.everything & ~cells
            for cell in bits(cells):
                common &= self.grid.spread_with_corners(1 << cell)
                if not common:
                    break
            self.touching_memo[cells] = common
        return self.touching_memo[cells]


def _share_out(one: int, two: int, three: int, filled: int) -> tuple[int, int, int, int] | None:
    """Narrow three shapes' places so that each gets a cell, and each filled cell gets a shape.

    Return the places and the cells that are sure to be used, or None if it cannot be done.
    """
    if filled.bit_count() == 3:
        one, two, three = one & filled, two & filled, three & filled
    used = 0
    # Each shape in turn is `one`, and is set against the other two.
    for _ in SHAPES:
        others = two | three
        if others.bit_count() == 2:
            one &= ~others
            used |= others
        if only_for_one := filled & ~others:
            one &= only_for_one
        if one.bit_count() == 1:
            two, three = two & ~one, three & ~one
            used |= one
        only_for_others = filled & ~one
        if only_for_others.bit_count() == 2:
            two, three = two & only_for_others, three & only_for_others
        if only_for_one.bit_count() > 1 or only_for_others.bit_count() > 2:
            return None
        one, two, three = two, three, one

    fillable = one | two | three
    if not (one and two and three) or filled & ~fillable or fillable.bit_count() < 3:
        return None
    return one, two, three, fillable if fillable.bit_count() == 3 else used
