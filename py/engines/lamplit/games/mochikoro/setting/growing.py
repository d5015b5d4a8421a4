"""Growing a puzzle's numbers along with its deductions, from one place outward.

There is no answer in advance. Each number is put where reasoning has stalled, and is chosen for
how much it decides. Where no number helps, those nearby are taken up again.
"""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from lamplit.core.drafts import Clue, Symmetry
from lamplit.core.grid import Grid, bits
from lamplit.core.jobs import Budget, Job
from lamplit.core.prng import Random
from lamplit.core.reasoning import Grade
from lamplit.games.mochikoro.setting.outlook import Outlook, with_number

# How often each area is tried. A one always fits, so it needs little help to be common.
_AREAS = {1: 3, 2: 11, 3: 15, 4: 30, 5: 3, 6: 16, 8: 8, 9: 4, 10: 2, 12: 1}
TINY = 20  # so few cells have too few answers to be choosy about
_LARGEST_ON_A_SMALL_BOARD = 9
_PLACES_TRIED = 8
_AREAS_TRIED = 3
_OPPOSITES_COMPARED = 2
_FOCUS_WORTH = 8  # in cells
_NUMBERS_FOR_ONE_CELL = 3
_MOST_SETBACKS = 40
_AREA_FOR_A_CELL = 5
_SETBACKS_TO_CLEAR_MORE = 4


class Stage(NamedTuple):
    """The numbers so far, and what they decide."""

    areas: dict[int, int]
    outlook: Outlook

    def worth(self, focus: int) -> int:
        """Weigh what is decided. A large number decides much anyway, so it pays a toll."""
        decided = self.outlook.decided
        cells = decided.bit_count() + _FOCUS_WORTH * (decided >> focus & 1)
        return _AREA_FOR_A_CELL * cells - sum(self.areas.values())


def grow(
    grid: Grid,
    grade: Grade,
    symmetry: Symmetry,
    random: Random,
    budget: Budget,
    kept: Mapping[int, Clue] = {},
) -> Job[Stage | None]:
    """Add to any kept numbers until they decide the whole board. Return None after a vain try."""
    grower = _Grower(grid, grade, symmetry, random, budget)
    grower.keep(kept)
    cells = _cells_outward(grid, symmetry, random)
    stage = grower.start
    furthest = setbacks = 0
    while stage.outlook.decided != grid.everything:
        rank = next(i for i, cell in enumerate(cells) if not stage.outlook.decided >> cell & 1)
        if rank > furthest:
            furthest, setbacks = rank, 0
        if further := (yield from grower.deciding(stage, cells[rank])):
            stage = further
            continue
        setbacks += 1
        if setbacks > _MOST_SETBACKS or budget.exhausted:
            return None
        stage = grower.cleared(stage, cells[rank], 1 + setbacks // _SETBACKS_TO_CLEAR_MORE)
    return stage


class _Grower:
    def __init__(
        self, grid: Grid, grade: Grade, symmetry: Symmetry, random: Random, budget: Budget
    ) -> None:
        self.symmetry = symmetry
        self.grid = grid
        self.random = random
        self.budget = budget
        self.tier = min(grade, Grade.HARD)
        largest = max(grid.size // 4, _LARGEST_ON_A_SMALL_BOARD)
        self.areas = [area for area in _AREAS if area <= largest for _ in range(_AREAS[area])]
        if grid.size <= TINY:
            self.areas = list(dict.fromkeys(self.areas))
        self.start = Stage({}, Outlook())

    def keep(self, clues: Mapping[int, Clue]) -> None:
        """Put down numbers that are never taken up. A question mark gets any area that fits."""
        for cell in sorted(clues, key=lambda cell: clues[cell] is None):
            area = clues[cell]
            areas = [area] if area else self._areas_in_turn()
            stages = (self._with(self.start, cell, each) for each in areas)
            self.start = next(filter(None, stages), self.start)

    def deciding(self, stage: Stage, focus: int) -> Job[Stage | None]:
        """Add numbers near a cell until it is decided."""
        for _ in range(_NUMBERS_FOR_ONE_CELL):
            further = yield from self._with_best_number(stage, focus)
            if further is None or further.outlook.decided >> focus & 1:
                return further
            stage = further
        return None

    def cleared(self, stage: Stage, focus: int, count: int) -> Stage:
        """Take up some of the numbers near a cell."""
        near, distance = 0, 1
        added = stage.outlook.numbered & ~self.start.outlook.numbered
        while near.bit_count() < min(count + 1, added.bit_count()):
            near = self._around(focus, distance) & added
            distance += 1
        gone = self.random.shuffled(bits(near))[:count]
        gone += self.symmetry.twins(self.grid, gone)
        left = self.start
        for cell, area in stage.areas.items():
            if cell not in gone and cell not in left.areas:
                left = self._with(left, cell, area) or left
        return left

    def _with_best_number(self, stage: Stage, focus: int) -> Job[Stage | None]:
        places = list(bits(self._around(focus, 3) & self._free(stage.outlook)))
        best: Stage | None = None
        to_beat = -1  # by a single number, before its opposite is worth the search
        for tried, area in enumerate(self._areas_in_turn(), 1):
            yield
            for cell in self.random.shuffled(places)[:_PLACES_TRIED]:
                single = self._with(stage, cell, area)
                if single is None or single.worth(focus) <= to_beat:
                    continue
                whole = self._with_opposite(single, cell, focus)
                if whole and self.grid.size <= TINY:
                    return whole
                if whole and (best is None or whole.worth(focus) > best.worth(focus)):
                    best, to_beat = whole, single.worth(focus)
            if best and tried >= _AREAS_TRIED:
                break
        return best

    def _with_opposite(self, stage: Stage, cell: int, focus: int) -> Stage | None:
        opposite = self.symmetry.twin(self.grid, cell)
        if opposite == cell:
            return stage
        trials = (self._with(stage, opposite, area) for area in self._areas_in_turn())
        fitting = islice(filter(None, trials), _OPPOSITES_COMPARED)
        return max(fitting, key=lambda each: each.worth(focus), default=None)

    def _with(self, stage: Stage, cell: int, area: int) -> Stage | None:
        self.budget.spend()
        outlook = with_number(self.grid, stage.outlook, cell, area, self.tier)
        return outlook and Stage({**stage.areas, cell: area}, outlook)

    def _areas_in_turn(self) -> Iterator[int]:
        """Yield every area once, the commoner ones sooner."""
        left = self.areas
        while left:
            area = self.random.choice(left)
            yield area
            left = [each for each in left if each != area]

    def _free(self, outlook: Outlook) -> int:
        """Return the cells that could take a number."""
        grid = self.grid
        owned = grid.flood(outlook.numbered, outlook.pale)
        free = grid.everything & ~outlook.dark & ~grid.spread(owned)
        return free & self.symmetry.image(grid, free)

    def _around(self, cell: int, distance: int) -> int:
        near = self.grid.spread_with_corners(1 << cell)
        for _ in range(distance - 1):
            near = self.grid.spread(near)
        return near


def _cells_outward(grid: Grid, symmetry: Symmetry, random: Random) -> list[int]:
    """List the cells by their distance from a place on the edge, or from its opposite too."""
    edge = grid.everything & ~grid.rectangle(1, 1, grid.height - 2, grid.width - 2)
    origin = random.choice(list(bits(edge)))
    origins = [origin, symmetry.twin(grid, origin)]

    def distance(cell: int) -> int:
        return min(grid.squared_distance(cell, each) for each in origins)

    return sorted(range(grid.size), key=distance)
