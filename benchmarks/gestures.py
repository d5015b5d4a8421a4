"""Count the gestures of a solve under real touch events: by the rail, and by one gesture a move.

Usage: .venv/bin/python benchmarks/gestures.py

Each solve makes its moves singly, in Explain's order. Strokes and Fill the rest would save more.
"Travel" is how far the finger goes, on the glass and above it, in pixels for each move.
"""

import math
from collections.abc import Callable
from itertools import pairwise

from in_browser import Player, fresh_player

import lamplit
from browsing.launch import PHONE
from browsing.solving import Move, by_touch, chart_link, seed_link, winning_moves
from browsing.touch import Fingers, middle_of

LINKS = {
    "Hakoiri 5×5": chart_link("hakoiri", "5x5-30"),
    "Mochikoro 7×7": chart_link("mochikoro", "7x7-09"),
    "Hashi 7×7": seed_link(7, 2),
}
RECORD_TOUCHES = """
window.touches = [];
for (const type of ["pointerdown", "pointerup"]) {
  addEventListener(type, (event) => touches.push([event.clientX, event.clientY]), true);
}"""


def in_order_of_reasoning(link: str) -> list[Move]:
    """Return the winning moves, in the order in which the steps first touch their places."""
    steps = lamplit.explain(link)["steps"]
    places = [tuple(each[:-1]) for step in steps for each in step["sets"]]

    def turn(move: Move) -> int:
        names = filter(None, (move.cell, move.other))
        return places.index(tuple(int(number) for name in names for number in name.split(",")))

    return sorted(winning_moves(link), key=turn)


def by_rail(player: Player, fingers: Fingers, move: Move) -> None:
    """Make a move with taps and the rail, or in Hashi with a drag all the way."""
    if move.game == "hashi":
        fingers.swipe(player.centre(move.cell), player.centre(move.other))
        return
    tool = player.button(move.tool)
    if tool.get_attribute("aria-pressed") == "false":
        fingers.tap(middle_of(tool))
    fingers.tap(player.centre(move.cell))
    if move.game == "hakoiri":
        fingers.tap(middle_of(tool))


def count(player: Player, link: str, make: Callable[[Player, Fingers, Move], None]) -> str:
    """Win a puzzle, and sum up what that took."""
    moves, fingers = in_order_of_reasoning(link), Fingers(player.page)
    player.go("#/").page.evaluate("localStorage.clear()")
    player.reload()
    player.open(link)
    for move in moves:
        make(player, fingers, move)
    player.expect_state("solved")
    touches = player.page.evaluate("touches")
    gestures, travel = len(touches) // 2, sum(math.dist(*pair) for pair in pairwise(touches))
    return f"{gestures} / {len(moves)} = {gestures / len(moves):.2f} | {travel / len(moves):.0f}"


def main() -> None:
    """Solve a puzzle of each game in both ways."""
    with fresh_player(PHONE) as player:
        player.page.add_init_script(RECORD_TOUCHES)
        print("| Puzzle | By the rail | Travel | One gesture | Travel |")
        for name, link in LINKS.items():
            print(f"| {name} | {count(player, link, by_rail)} | {count(player, link, by_touch)} |")


if __name__ == "__main__":
    main()
