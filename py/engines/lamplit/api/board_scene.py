"""A board as the page has it, so that a move sends only what it has changed."""

from lamplit.api.protocol import BoardPatch, Layer
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import bits, union
from lamplit.core.marks import Marks, differences
from lamplit.core.pictures import badged_cells, flag_at


class BoardScene:
    """Remembers what was last sent. Each slot, each target and each flagged cell has a key."""

    def __init__(self, game: AnyGame, puzzle: Puzzle) -> None:
        self._game = game
        self._puzzle = puzzle
        self._revision = 0
        self._marks: Marks | None = None
        self._faulty = self._badged = 0

    def patch(self, marks: Marks, faulty: int, *, is_whole: bool) -> BoardPatch:
        """Draw and label what differs from the last revision or, if asked or needed, everything."""
        game, puzzle = self._game, self._puzzle
        names, base = puzzle.grid.names, None
        if is_whole or self._marks is None:
            slots, cells = list(range(len(marks))), list(game.target_cells(puzzle))
            self._faulty = self._badged = 0
        else:
            slots, base = list(differences(self._marks, marks)), self._revision
            cells = list(bits(union(game.cells_of(puzzle, slot) for slot in slots)))
        on_slots = {str(slot): game.draw_slot(puzzle, slot, marks[slot]) for slot in slots}
        on_targets = {names[cell]: game.draw_target(puzzle, marks, cell) for cell in cells}
        layers = [on_slots, on_targets]
        self._marks = list(marks)
        self._revision += 1
        return {
            "revision": self._revision,
            "base": base,
            "marks": list(map(_without_blanks, layers)) if base is None else layers,
            "flags": self._patch_flags(faulty),
            "labels": {names[cell]: game.label(puzzle, marks, cell) for cell in cells},
        }

    def _patch_flags(self, faulty: int) -> list[Layer]:
        under: Layer = {}
        over: Layer = {}
        if faulty == self._faulty:
            return [under, over]
        game, grid = self._game, self._puzzle.grid
        badged = badged_cells(game, grid, faulty)
        # A cell's outline depends on all that touch it.
        touched = grid.spread_with_corners(faulty ^ self._faulty) & (faulty | self._faulty)
        for cell in bits(touched | badged ^ self._badged):
            name = grid.names[cell]
            under[name], over[name] = flag_at(game, grid, cell, faulty, badged)
        self._faulty, self._badged = faulty, badged
        return [under, over]


def _without_blanks(layer: Layer) -> Layer:
    return {key: shapes for key, shapes in layer.items() if shapes}
