import json
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browsing.launch import PHONE
from browsing.solving import SAMPLES, by_keyboard, by_mouse, chart_link, winning_moves
from support.corpus import corpus_lines
from support.engine import labels_of, read

GOLDEN = Path(__file__).parents[1] / "fixtures" / "hashi-golden.json"


@pytest.mark.parametrize("game", SAMPLES)
def test_a_game_is_won_across_a_reload_with_undo_and_redo_intact(player, game):
    link = SAMPLES[game]
    make = partial(by_mouse, player)
    undo, redo = player.button("Undo").click, player.button("Redo").click
    moves = winning_moves(link)
    half = len(moves) // 2

    player.open(link)
    positions = [player.labels()]
    for move in moves[:half]:
        make(move)
        positions.append(player.labels())
        assert positions[-1] != positions[-2]
    undo()
    undo()

    player.reload()
    assert player.labels() == positions[-3]
    for earlier in reversed(positions[:-3]):
        undo()
        assert player.labels() == earlier
    expect(player.button("Undo")).to_be_disabled()
    for later in positions[1:]:
        redo()
        assert player.labels() == later
    expect(player.button("Redo")).to_be_disabled()

    for move in moves[half:-1]:
        make(move)
    player.settle()
    player.expect_state("playing")
    make(moves[-1])
    player.expect_state("solved")
    expect(player.status).to_contain_text("Solved")


def test_published_puzzles_are_won_with_their_published_answers(player):
    for game in SAMPLES:
        published = min(corpus_lines(game), key=lambda record: len(str(record["solution"])))
        player.open(published["link"])
        for move in winning_moves(published["link"], published["solution"]):
            by_keyboard(player, move, published["link"])
        player.expect_state("solved")


def test_a_double_click_on_the_winning_move_does_nothing_more(new_player):
    player = new_player(PHONE)
    for game in ("hakoiri", "mochikoro"):
        route = f"#/{game}/4x4-01"
        player.go(route)
        *moves, last = winning_moves(chart_link(game, "4x4-01"))
        for move in moves:
            by_mouse(player, move)
        cell, tool = player.cell(last.cell), player.button(last.tool)
        first, winning = (cell, tool) if game == "hakoiri" else (tool, cell)
        first.click()
        winning.dblclick(delay=50)
        expect(player.link("Next chart")).to_be_focused()
        player.expect_state("solved")
        expect(player.dialog).to_be_hidden()
        assert player.route == route


def test_a_win_is_final_until_the_puzzle_is_played_again(player):
    link = SAMPLES["hashi"]
    bare = player.open(link).labels()
    moves = winning_moves(link)
    for move in moves:
        by_mouse(player, move)
    won = player.labels()

    player.press("z")
    by_mouse(player, moves[0])
    player.reload()
    assert player.labels() == won
    player.expect_state("solved")

    player.button("Replay as practice").click()
    assert player.labels() == bare
    player.expect_state("playing")


def test_pyodide_makes_the_same_golden_puzzles_as_cpython(player):
    for golden in json.loads(GOLDEN.read_text()):
        player.go(f"#/hashi?size={golden['size']}&seed={golden['seed']}")
        game, puzzle, bare = read(golden["link"])
        assert list(player.labels().values()) == labels_of(game, puzzle, bare)
