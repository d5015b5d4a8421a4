"""A fourth game, which shows that a new game needs nothing but a line in the registry."""

import re
from dataclasses import dataclass
from typing import ClassVar

from lamplit.core import scene
from lamplit.core.controls import COMMON_KEYS, ERASER_ICON
from lamplit.core.errors import InputError
from lamplit.core.game import About
from lamplit.core.grid import Grid, mask_of
from lamplit.core.marks import BrokenRule, cell_rows, unknown_tool
from lamplit.core.search import Verdict
from lamplit.formats.runs import cut_off

UNLIT, LIT = 0, 1
_TOOLS = {"light": LIT, "snuff": UNLIT}


@dataclass(frozen=True)
class Puzzle:
    grid: Grid
    wicks: tuple[int, ...]


class Candles:
    about = About(
        id="candles",
        name="Candles",
        tagline="Light every wick.",
        rules=("Light the cells that have a wick, and no others.",),
        sample="candles/3/2/101011",
    )
    controls: ClassVar = {
        "gesture": "stroke",
        "tools": [{"id": tool, "label": tool.title(), "icon": ERASER_ICON} for tool in _TOOLS],
        "keys": COMMON_KEYS,
        "how_to": "Tap a wick.",
        "key_help": [("Enter", "Apply the tool")],
    }
    seeded = None

    def decode(self, grid, body):
        if not re.fullmatch("[01]*", body):
            raise InputError("malformed", "A cell is 0 or 1.")
        if len(body) < grid.size:
            raise cut_off(grid, len(body))
        return Puzzle(grid, tuple(map(int, body[: grid.size])))

    def encode(self, puzzle):
        return "".join(map(str, puzzle.wicks))

    def read_sheet(self, grid, sheet):
        puzzle = Puzzle(grid, tuple(sheet.table("wicks", grid.height, grid.width, int, "0")))
        return puzzle, self.starting_marks(puzzle)

    def export_solution(self, puzzle, marks):
        return cell_rows(puzzle.grid, marks, {UNLIT: ".", LIT: "*"})

    def starting_marks(self, puzzle):
        return (UNLIT,) * puzzle.grid.size

    def allows(self, _puzzle, _slot, mark):
        return mark in (UNLIT, LIT)

    def play(self, _puzzle, _marks, intent):
        if intent.tool not in _TOOLS:
            raise unknown_tool(intent)
        return dict.fromkeys(intent.cells, _TOOLS[intent.tool])

    def broken_rules(self, puzzle, marks):
        wrong = mask_of(cell for cell, mark in enumerate(marks) if mark > puzzle.wicks[cell])
        return [BrokenRule("no-wick", "Only a wick can be lit.", wrong)] if wrong else []

    def is_won(self, puzzle, marks):
        return tuple(marks) == puzzle.wicks

    def solve(self, puzzle, budget):
        budget.spend()
        yield
        return Verdict.of([puzzle.wicks], searched_all=True)

    def layout(self, puzzle):
        paper = scene.path("paper", scene.whole_board(puzzle.grid))
        return scene.layout(puzzle.grid, [paper], [], scene.cell_targets(puzzle.grid, fixed=0))

    def draw(self, puzzle, marks):
        lit = (scene.centre(puzzle.grid, cell) for cell, mark in enumerate(marks) if mark)
        return [scene.path("dot", scene.circle(at, 20)) for at in lit]

    def labels(self, puzzle, marks):
        return [
            f"{puzzle.grid.describe(cell)}: {'lit' if mark else 'unlit'}"
            for cell, mark in enumerate(marks)
        ]

    def draw_text(self, puzzle, marks):
        return "\n".join(self.export_solution(puzzle, marks))
