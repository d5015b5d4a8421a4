"""A board as the page has it, so that a move sends only what it has changed."""

from functools import cached_property

from lamplit.api.protocol import BoardPatch, Layer
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import bits, union
from lamplit.core.marks import Marks, differences
from lamplit.core.messages import Message, gettext
from lamplit.core.pictures import badged_cells, disc_radius, flag_at, has_round_targets, trial_tag
from lamplit.core.reasoning import AnyReasoner
from lamplit.core.scene import Shape
from lamplit.play.session import Session


class BoardScene:
    """Remembers what was last sent. Each slot, each target and each flagged cell has a key."""

    def __init__(self, game: AnyGame, puzzle: Puzzle) -> None:
        self._game = game
        self._puzzle = puzzle
        self._radius = disc_radius(game, puzzle)
        self._revision = 0
        self._marks: Marks | None = None
        self._on_trial: set[int] = set()
        self._faulty = self._badged = 0
        self._had_struck = False

    def patch(self, session: Session, faulty: int, *, is_whole: bool) -> BoardPatch:
        """Draw and label what differs from the last revision or, if asked or needed, everything."""
        game, puzzle = self._game, self._puzzle
        marks, on_trial = session.marks, set(session.history.on_trial)
        names, base = puzzle.grid.names, None
        if is_whole or self._marks is None:
            slots, cells = list(range(len(marks))), list(game.target_cells(puzzle))
            self._faulty = self._badged = 0
        else:
            slots = sorted({*differences(self._marks, marks), *(on_trial ^ self._on_trial)})
            cells, base = list(bits(game.touched_targets(puzzle, marks, slots))), self._revision
        self._marks, self._on_trial = list(marks), on_trial
        self._revision += 1

        on_slots = {str(slot): self._draw_slot(slot, marks[slot]) for slot in slots}
        on_targets = {names[cell]: game.draw_target(puzzle, marks, cell) for cell in cells}
        layers = [on_slots, on_targets | self._patch_struck(session)]
        tried = union(game.cells_of(puzzle, slot) for slot in on_trial)
        return {
            "revision": self._revision,
            "base": base,
            "marks": list(map(_without_blanks, layers)) if base is None else layers,
            "flags": self._patch_flags(faulty),
            "labels": {names[cell]: self._label(marks, cell, tried) for cell in cells},
            "tones": {}
            if has_round_targets(game)
            else {names[slot]: game.tone(marks[slot]) for slot in slots},
        }

    def _draw_slot(self, slot: int, mark: int) -> list[Shape]:
        shapes = self._game.draw_slot(self._puzzle, slot, mark)
        if slot not in self._on_trial:
            return shapes
        for shape in shapes:
            shape["paint"] += " trial"
        return (
            shapes
            if has_round_targets(self._game)
            else [*shapes, trial_tag(self._puzzle.grid, slot)]
        )

    def _patch_struck(self, session: Session) -> Layer:
        """Draw what the player has kept as ruled out, where the game has no mark for that."""
        if not (session.struck or self._had_struck):
            return {}
        self._had_struck = bool(session.struck)
        candidates = self._reasoner.candidates(session.marks)
        shapes = self._reasoner.draw_ruled_out(candidates, candidates & ~session.struck)
        return {"struck": shapes}

    @cached_property
    def _reasoner(self) -> AnyReasoner:
        return self._game.reasoner(self._puzzle)

    def _label(self, marks: Marks, cell: int, tried: int) -> Message:
        label = self._game.label(self._puzzle, marks, cell)
        return gettext("{label}, on trial", label=label) if tried >> cell & 1 else label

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
            under[name], over[name] = flag_at(grid, self._radius, cell, faulty, badged)
        self._faulty, self._badged = faulty, badged
        return [under, over]


def _without_blanks(layer: Layer) -> Layer:
    return {key: shapes for key, shapes in layer.items() if shapes}
