"""A move sends only what it has changed, and the page still ends up with the whole board."""

import json
from random import Random

import pytest

from lamplit.core.grid import Grid
from lamplit.core.scene import cell_name
from lamplit.formats.numbers import encode_numbers
from lamplit.registry import GAMES, game_named
from support.engine import read
from support.playing import every_intent
from support.tab import Tab, opening

GRID = Grid(40, 60)
SPACED = {GRID.cell(row, col): 2 for row in range(1, 60, 3) for col in range(1, 40, 3)}
# For each game: a 40×60 board, a move that fills half of it with faults, and a single move.
LARGE = {
    "mochikoro": (encode_numbers(GRID, SPACED), "dark", ("dark", "40,0")),
    "hakoiri": ("0" * 940 + "z" * 92 + "h", "circle", ("square", "5,5")),
    "hashi": (encode_numbers(GRID, SPACED), None, ("cycle", "1,1", "1,4")),
}


def large_board(name):
    body, filler, move = LARGE[name]
    tab = Tab()
    tab.open(opening(f"{name}/40/60/{body}"))
    tab.ask("stop-check")
    if filler:
        tab.move(filler, *GRID.names[: GRID.size // 2])
    return tab, move


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.about.id)
def test_patches_add_up_to_the_whole_board(game):
    tab, puzzle = Tab(), read(game.about.sample).puzzle
    tab.open(opening(game.about.sample))
    was_faulty = False
    for intent in Random(0).choices(every_intent(game, puzzle), k=120):
        cells = [cell_name(puzzle.grid, cell) for cell in intent.cells]
        if patched := tab.ask("move", tool=intent.tool, cells=cells).get("state"):
            assert json.loads(tab.last_reply)["state"]["board"]["base"] is not None
            assert tab.ask("whole-board")["state"] == patched
            was_faulty |= bool(patched["flags"])
    assert was_faulty


@pytest.mark.parametrize("name", LARGE)
def test_a_move_on_a_large_board_draws_and_labels_only_its_own_place(name, monkeypatch):
    tab, move = large_board(name)
    game, calls = game_named(name), []
    for method in ("draw_slot", "draw_target", "label"):
        real = getattr(game, method)
        monkeypatch.setattr(game, method, lambda *all, real=real: calls.append(1) or real(*all))

    tab.move(*move)

    assert 0 < len(calls) <= 5
    assert len(tab.last_reply) < 4_000
    assert tab.reloaded().state()["labels"] == tab.state()["labels"]


def test_a_restarted_engine_sends_the_whole_board():
    tab, move = large_board("mochikoro")
    restarted = Tab(dict(tab.storage))
    restarted.route = tab.route
    assert restarted.move(*move)["labels"] == tab.move(*move)["labels"]
    assert json.loads(restarted.last_reply)["state"]["board"]["base"] is None
