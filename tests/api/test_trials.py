"""Trial mode: marks that are told apart, and then kept or dropped as one."""

import pytest

from support.tab import SECOND, Tab

ROUTES = ["#/hakoiri/5x5-01", "#/mochikoro/5x5-01", "#/hashi?size=7&seed=1"]


def on_trial(state):
    return [label for label in state["labels"] if label.endswith(", on trial")]


@pytest.fixture(params=ROUTES)
def trial(request):
    """Return a tab that is three moves into a trial, and its state before that began."""
    tab = Tab()
    tab.open(request.param)
    tab.wait(SECOND)
    before = tab.solve(slice(2))
    tab.ask("begin-trial")
    tab.solve(slice(2, 5))
    return tab, before


def test_its_marks_are_told_apart_by_shape_and_name_even_after_a_reload(trial):
    tab, before = trial
    state = tab.state()
    assert on_trial(state)
    assert not on_trial(before)
    assert any("trial" in shape["paint"] for shape in state["shapes"])
    reloaded = tab.reloaded().state()
    assert (reloaded["isOnTrial"], reloaded["shapes"]) == (True, state["shapes"])


def test_undo_stops_where_it_began(trial):
    tab, before = trial
    states = [tab.ask("undo")["state"] for _ in range(4)]
    assert [state["canUndo"] for state in states] == [True, True, False, False]
    assert states[-1]["labels"] == before["labels"]


def test_dropping_it_is_one_move_that_costs_nothing_and_can_be_undone(trial):
    tab, before = trial
    tried = tab.state()
    assert tab.ask("drop-trial")["state"] == before
    assert tab.ask("undo")["state"] == tried
    assert tab.reloaded().state()["labels"] == tried["labels"]
    assert [tab.ask("undo")["state"]["canUndo"] for _ in range(3)] == [True, True, False]


def test_keeping_it_is_one_move_and_no_help(trial):
    tab, before = trial
    state = tab.ask("keep-trial")["state"]
    assert (state["isOnTrial"], on_trial(state)) == (False, [])
    assert tab.ask("undo")["state"]["labels"] == before["labels"]
    tab.ask("redo")
    outcome = tab.solve(slice(5, None))["outcome"]
    assert outcome["detail"] == "Verified first solve" or outcome["headline"] == "Scored 1000"


def test_a_win_ends_it(trial):
    state = trial[0].solve(slice(5, None))
    assert state["solved"]
    assert (state["isOnTrial"], on_trial(state)) == (False, [])


def test_undoing_past_a_drop_costs_none_of_the_moves_since(trial):
    tab, _ = trial
    tab.ask("drop-trial")
    latest = tab.solve(slice(5, 8))["labels"]
    for op in ["undo"] * 6 + ["redo"] * 6:
        state = tab.ask(op)["state"]
    assert state["labels"] == latest
