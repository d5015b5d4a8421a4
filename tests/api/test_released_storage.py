"""A whole browser's storage as the first release left it, which must always open whole."""

import pytest

from lamplit.play.saves import Save
from lamplit.registry import GAMES
from support.engine import labels_of
from support.released import BOARDS, engine_entries
from support.tab import Tab


def as_left():
    return Tab(engine_entries())


def merged_into_an_empty_browser():
    tab = Tab()
    tab.merge(as_left().export())
    return tab


@pytest.fixture(params=[as_left, merged_into_an_empty_browser])
def tab(request):
    return request.param()


def steps(tab, op):
    """Undo or redo to the end, and count the steps."""
    count = 0
    while "writes" in tab.ask(op):
        count += 1
    return count


def test_every_board_opens_with_its_marks_its_history_and_its_checkpoints(tab):
    for route, board in BOARDS.items():
        reply = tab.ask("open", route=route)
        assert "warning" not in reply, route
        session = Save.read(tab.storage[f"save:{route}"]).restore(GAMES)
        marks = [int(mark) for mark in board["marks"].split()]
        state = reply["screen"]["state"]
        assert state["labels"] == labels_of(session.game, session.puzzle, marks), route
        assert (state["solved"], session.is_assisted) == (board["won"], board["assisted"])
        assert len(tab.ask("checkpoints")["checkpoints"]) == board["checkpoints"], route
        assert steps(tab, "redo") == board["redos"], route
        assert steps(tab, "undo") == board["undos"] + board["redos"], route
    assert [key for key in tab.storage if key.startswith("aside:")] == [
        "aside:1:save:#/hakoiri/4x4-09"
    ]


def test_every_unfinished_puzzle_can_be_continued(tab):
    begun = {route for route, board in BOARDS.items() if board["undos"]}
    assert len(begun) == 13
    assert begun <= {card["route"] for card in tab.open("#/")["unfinished"]}


def test_times_names_streaks_and_the_score_are_all_there(tab):
    records = tab.open("#/hakoiri/4x4-01")["state"]["records"]
    assert records["first"].endswith("verified")
    assert [row["name"] for row in records["times"]] == ["Ada", "Bo: 灯"]
    assert "help" in tab.open("#/mochikoro/4x4-02")["state"]["records"]["first"]
    assert tab.open("#/mochikoro/4x4-03")["state"]["records"]["first"].endswith("local")

    tab.today = "2026-12-22"
    assert [card["streak"] for card in tab.open("#/")["today"]] == [1, 1, 2]

    assert tab.open("#/hashi?size=7&seed=2")["state"]["outcome"]["headline"] == "Scored 998"
    assert "challenger 990" in tab.ask("result")["card"]["lines"][-1]
    assert tab.open("#/hashi")["route"] == "#/hashi?size=6&seed=9"
