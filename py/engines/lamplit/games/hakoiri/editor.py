"""Making a Hakoiri by hand."""

from typing import ClassVar

from lamplit.core import scene
from lamplit.core.controls import ICON_CENTRE
from lamplit.core.drafts import Clue, Draft, Symmetry
from lamplit.core.editor import Claim, Editor
from lamplit.core.grid import Grid, bits, lowest_bit, mask_of, union
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import BrokenRule, Marks
from lamplit.core.messages import Message, gettext, pgettext
from lamplit.core.prng import Random
from lamplit.core.scene import CELL, Backdrop, Point, Shape
from lamplit.core.search import Status, default_budget
from lamplit.formats.rooms import rooms_within
from lamplit.games.hakoiri import view
from lamplit.games.hakoiri.model import CIRCLE, EMPTY, SHAPES, SQUARE, TRIANGLE, UNDECIDED, Puzzle
from lamplit.logic.draft_analysis import quick_verdict
from lamplit.logic.finishing import Finisher

_NAMES = {
    CIRCLE: pgettext("tool", "Circle"),
    SQUARE: pgettext("tool", "Square"),
    TRIANGLE: pgettext("tool", "Triangle"),
}
_ENTRIES = (*SHAPES, EMPTY)
_LARGEST_ROOM_KEPT = 12  # where rooms have to be divided
_SHARE_OF_A_VAST_ROOM = 4  # over a quarter of the board is ground that the setter has not come to
_NEW_ROOM_SIZES = (3, 4, 4, 5, 5, 6)
_TRIES_FOR_EACH_ROOM = 30


class HakoiriEditor(Editor):
    """Walls, and given shapes."""

    palette = (*SHAPES, None)
    claims: ClassVar = {
        mark: Claim(mark, tuple(other for other in _ENTRIES if other != mark)) for mark in _ENTRIES
    }
    has_walls = True
    opening = gettext("Drag over three or more cells to make them a room, then give some shapes.")
    bare_clash = gettext("These rooms allow none, whatever shapes are given.")
    unfinishable = gettext("Try changing a wall, or taking a given shape away.")

    def draft_of(self, puzzle: Puzzle) -> Draft:
        grid = puzzle.grid
        clues: dict[int, Clue] = dict.fromkeys(bits(puzzle.mysteries))
        clues |= {cell: shape for cell, shape in enumerate(puzzle.givens) if shape}
        pairs = ((cell, other) for cell in range(grid.size) for other in grid.neighbours(cell))
        walls = (pair for pair in pairs if pair[0] < pair[1] and puzzle.wall_between(*pair))
        return Draft(grid, clues, frozenset(walls))

    def puzzle_of(self, draft: Draft) -> Puzzle:
        grid, clues = draft.grid, draft.clues
        givens = tuple(clues.get(cell) or UNDECIDED for cell in range(grid.size))
        mysteries = mask_of(cell for cell, clue in clues.items() if clue is None)
        return Puzzle(grid, rooms_within(grid, draft.walls), givens, mysteries)

    def fault(self, draft: Draft) -> BrokenRule | None:
        rooms = rooms_within(draft.grid, draft.walls)
        small = union(room for room in rooms if room.bit_count() < len(SHAPES))
        text = gettext("A room needs three cells or more, for its three shapes.")
        return BrokenRule("small-room", text, small) if small else None

    def largest_clue(self, grid: Grid) -> int:
        return len(SHAPES)

    def finish(
        self, draft: Draft, symmetry: Symmetry, random: Random, budget: Budget
    ) -> Job[Draft | None]:
        is_solvable = not self.fault(draft) and (yield from self._may_be_solvable(draft))
        largest = max(room.bit_count() for room in rooms_within(draft.grid, draft.walls))
        is_half_drawn = largest > max(_LARGEST_ROOM_KEPT, draft.grid.size // _SHARE_OF_A_VAST_ROOM)

        def head_start(draft: Draft, _number: int) -> Job[Draft | None]:
            if is_solvable and not is_half_drawn:
                return draft
            divided = yield from self._with_more_rooms(draft, random, budget)
            return divided or (draft if is_solvable else None)

        finisher = Finisher(self, _possible_givens, symmetry, random, budget)
        return (yield from finisher.finish(draft, head_start))

    def _may_be_solvable(self, draft: Draft) -> Job[bool]:
        """The setter's own rooms get a whole budget, and the benefit of any doubt."""
        verdict = yield from self.game.solve(self.puzzle_of(draft), default_budget())
        return verdict.status is not Status.NONE

    def _is_solvable(self, draft: Draft, budget: Budget) -> Job[bool]:
        if self.fault(draft):
            return False
        verdict = yield from quick_verdict(self.game, self.puzzle_of(draft), budget)
        return verdict.status in (Status.UNIQUE, Status.MULTIPLE)

    def _with_more_rooms(self, draft: Draft, random: Random, budget: Budget) -> Job[Draft | None]:
        """Divide the large rooms. Three shapes cannot span one, nor can many givens fit it."""
        plots = [
            room
            for room in rooms_within(draft.grid, draft.walls)
            if room.bit_count() > _LARGEST_ROOM_KEPT
        ]
        for _ in range(_TRIES_FOR_EACH_ROOM if plots else 0):
            divided = draft
            for room in (each for plot in plots for each in _divide(draft, plot, random)):
                divided = divided.with_room(bits(room))
            divided = divided._replace(walls=divided.walls | draft.walls)
            if not budget.exhausted and (yield from self._is_solvable(divided, budget)):
                return divided
        return None

    def ground(self, grid: Grid) -> Backdrop:
        edge = scene.whole_board(grid)
        below: list[Shape] = [
            scene.path("paper", edge),
            scene.path("ruling", scene.grid_lines(grid)),
        ]
        return scene.backdrop(
            grid, below, [scene.path("wall-edge", edge), scene.path("wall", edge)]
        )

    def draw_clue(self, clue: Clue, at: Point) -> list[Shape]:
        return [scene.path("plinth", scene.square(at, CELL)), _figure(clue, at)]

    def draw_tool(self, clue: Clue) -> list[Shape]:
        return [_figure(clue, ICON_CENTRE)]

    def draw_marks(self, puzzle: Puzzle, marks: Marks) -> list[Shape]:
        written = (cell for cell, mark in enumerate(marks) if mark and not puzzle.givens[cell])
        places = ((marks[cell], scene.centre(puzzle.grid, cell)) for cell in written)
        return [shape for mark, at in places for shape in view.draw_mark(mark, at)]

    def name_clue(self, clue: Clue) -> Message:
        return pgettext("shape", "Any") if clue is None else _NAMES[clue]


def _figure(clue: Clue, at: Point) -> Shape:
    return scene.number(None, at) if clue is None else view.draw_given(clue, at)


def _possible_givens(_puzzle: Puzzle, solution: Marks) -> dict[int, int]:
    return {cell: mark for cell, mark in enumerate(solution) if mark in SHAPES}


def _divide(draft: Draft, plot: int, random: Random) -> list[int]:
    """Cut a plot into rooms of the usual sizes, which have no given twice if that can be helped."""
    grid, left = draft.grid, plot
    rooms: list[int] = []
    while left:
        room = lowest_bit(left)
        for _ in range(random.choice(_NEW_ROOM_SIZES) - 1):
            given = {draft.clues.get(cell) for cell in bits(room)} - {None}
            beside = bits(grid.spread(room) & left & ~room)
            if fitting := [cell for cell in beside if draft.clues.get(cell) not in given]:
                room |= 1 << random.choice(fitting)
        left &= ~room
        neighbours = [each for each in rooms if each & grid.spread(room)]
        if room.bit_count() < len(SHAPES) and neighbours:
            rooms[rooms.index(min(neighbours, key=int.bit_count))] |= room
        else:
            rooms.append(room)
    return rooms
