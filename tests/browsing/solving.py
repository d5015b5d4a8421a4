"""The moves that win a puzzle, and each way of making them."""

from collections import deque
from typing import NamedTuple

from lamplit.core.jobs import finish
from lamplit.core.search import default_budget
from lamplit.formats.puzzlink import write_path
from lamplit.formats.reader import read_puzzle
from lamplit.registry import GAMES, game_named
from support.shelves import LIBRARY

SAMPLES = {game.about.id: game.about.sample for game in GAMES}

_TOOLS = {
    "hakoiri": {"c": "Circle", "s": "Square", "t": "Triangle", ".": "Empty"},
    "mochikoro": {"#": "Dark", ".": "Pale"},
}
_KEYS = {"Circle": "1", "Square": "2", "Triangle": "3", "Empty": "4", "Dark": "d", "Pale": "w"}
_PETALS = {"Circle": "left", "Square": "up", "Triangle": "right", "Empty": "down"}
# In pixels: less than the way to the next cell.
FLICKS = {"up": (0, -20), "right": (20, 0), "down": (0, 20), "left": (-20, 0)}


class Move(NamedTuple):
    game: str
    tool: str | None
    cell: str
    other: str | None = None  # the far end of a bridge


def chart_link(game, chart):
    return LIBRARY.chart_named(game_named(game), chart).puzzle


def daily_link(game, day):
    return LIBRARY.daily(game_named(game), day).puzzle


def seed_link(size, seed):
    hashi = game_named("hashi")
    return write_path(hashi, finish(hashi.numbered.generate(size, seed)))


def winning_moves(link, solution=None):
    """Return one move for each open cell or each bridge, from a solution in its exported form."""
    game, puzzle, start = read_puzzle(link, GAMES)
    if solution is None:
        verdict = finish(game.solve(puzzle, default_budget()))
        solution = game.export_solution(puzzle, verdict.solution)
    name = game.about.id
    if name == "hashi":
        return [
            Move(name, None, f"{row},{col}", f"{row2},{col2}")
            for row, col, row2, col2, bridges in solution
            for _ in range(bridges)
        ]
    return [
        Move(name, _TOOLS[name][letter], f"{row},{col}")
        for row, letters in enumerate(solution)
        for col, letter in enumerate(letters)
        if not start[puzzle.grid.cell(row, col)]
    ]


def by_mouse(player, move):
    if move.game == "hashi":
        player.drag(move.cell, move.other)
    elif move.game == "hakoiri":
        player.click(move.cell)
        player.button(move.tool).click()
    else:
        player.button(move.tool).click()
        player.click(move.cell)


def by_touch(player, fingers, move):
    """Make a move in one gesture, with no trip to the rail."""
    start = player.centre(move.cell)
    if move.game == "hashi":
        fingers.flick(start, *FLICKS[direction_of(move)])
    elif move.game == "hakoiri":
        fingers.flick(start, *FLICKS[_PETALS[move.tool]])
    elif move.tool == "Dark":
        fingers.tap(start)
    else:
        fingers.long_press(start)


def win_by_mouse(player, link):
    for move in winning_moves(link):
        by_mouse(player, move)
    player.expect_state("solved")


def by_keyboard(player, move, link):
    for direction in walk(link, player.focused_cell(), move.cell):
        player.press(f"Arrow{direction.title()}")
    if move.game == "hashi":
        player.press(f"Shift+Arrow{direction_of(move).title()}")
    elif move.game == "hakoiri":
        player.press(_KEYS[move.tool])
    else:
        player.press(_KEYS[move.tool], "Enter")


def direction_of(move):
    return "right" if move.cell.split(",")[0] == move.other.split(",")[0] else "down"


def walk(link, start, goal):
    """Return the shortest run of directions that takes the cursor from one target to another."""
    game, puzzle, _ = read_puzzle(link, GAMES)
    arrows = {target["cell"]: target["arrows"] for target in game.targets(puzzle)}
    ways = {start: []}
    queue = deque([start])
    while goal not in ways:
        cell = queue.popleft()
        for direction, other in arrows[cell].items():
            if other not in ways:
                ways[other] = [*ways[cell], direction]
                queue.append(other)
    return ways[goal]
