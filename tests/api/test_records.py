"""The clock, first solves, named bests and record links."""

import json
from urllib.parse import quote

import pytest

from lamplit.games.mochikoro.model import DARK
from lamplit.play.session import Session
from support.tab import HOUR, SECOND, Tab, opening

CHART = "#/mochikoro/4x4-01"
VERIFIED, LOCAL = "First solve 0:10.0, verified", "First solve 0:10.0, local"
ASSISTED = "Completed with help, so no time is kept"
MARKUP = "<img src=x onerror=alert(1)>&#/?%"


def ten_seconds_in(**options):
    tab = Tab(**options)
    tab.open(CHART)
    tab.wait(10 * SECOND)
    return tab


def solved(**options):
    tab = ten_seconds_in(**options)
    tab.solve()
    return tab


def first_solve(tab):
    return tab.state()["records"]["first"]


def record_link(name="Bo", time="5000", chart="4x4-01", game="mochikoro"):
    return f"#/{game}/record?chart={chart}&name={quote(name, safe='')}&time={time}"


def test_the_clock_starts_when_the_board_is_shown_and_not_before():
    tab = Tab()
    assert tab.send("open", route=CHART).get("writes") is None
    tab.wait(3 * SECOND)
    assert tab.open(CHART)["state"]["clock"]["elapsed"] == 0


def test_the_clock_runs_on_through_other_pages_a_restart_and_a_reload():
    tab = ten_seconds_in()
    tab.solve(slice(1))
    assert tab.ask("restart")["state"]["clock"]["elapsed"] == 10 * SECOND
    tab.open("#/")
    tab.wait(HOUR)
    assert tab.open(CHART)["state"]["clock"]["elapsed"] == HOUR + 10 * SECOND
    tab.wait(SECOND)
    assert tab.reloaded().state()["clock"]["elapsed"] == HOUR + 11 * SECOND


@pytest.mark.parametrize(
    ("op", "fields", "expected"),
    [
        ("describe", {}, VERIFIED),
        ("undo", {}, VERIFIED),
        ("set-checkpoint", {}, VERIFIED),
        ("print", {}, VERIFIED),
        ("export", {}, VERIFIED),
        ("print", {"key": True}, ASSISTED),
        ("hint", {"cells": []}, ASSISTED),
        ("reveal", {}, ASSISTED),
        ("explain", {}, ASSISTED),
        ("go-back", {}, ASSISTED),
    ],
)
def test_what_an_action_and_a_restart_make_of_the_first_solve(op, fields, expected):
    tab = ten_seconds_in()
    tab.solve(slice(2))
    assert "error" not in tab.ask(op, **fields)
    tab.ask("restart")
    tab.solve()
    assert first_solve(tab) == expected


def test_notes_and_broken_rules_are_not_help():
    tab = Tab()
    tab.open("#/hakoiri/4x4-01")
    tab.wait(10 * SECOND)
    tab.move("note-circle", "0,0")
    assert tab.move("circle", "0,0", "0,1")["fault"]
    tab.ask("restart")
    assert tab.solve()["records"]["first"] == VERIFIED


def test_a_reload_or_another_sites_page_makes_a_time_local():
    reloaded = ten_seconds_in().reloaded()
    reloaded.solve()
    assert first_solve(reloaded) == first_solve(solved(embedded=True)) == LOCAL


def test_help_is_remembered_through_a_reload():
    tab = ten_seconds_in()
    tab.ask("reveal")
    assert tab.reloaded().solve()["records"]["first"] == ASSISTED


@pytest.mark.parametrize(
    ("time", "text"), [(24 * HOUR - 1, "23:59:59.9, verified"), (24 * HOUR, "24:00:00.0, local")]
)
def test_a_verified_solve_takes_under_a_day(time, text):
    tab = Tab()
    tab.open(CHART)
    tab.wait(time)
    assert tab.solve()["records"]["first"] == f"First solve {text}"


@pytest.mark.parametrize("set_back_by", [5 * SECOND, 10 * SECOND, 1000 * HOUR])
def test_a_clock_set_back_neither_shortens_nor_verifies_a_time(set_back_by):
    tab = ten_seconds_in()
    tab.now -= set_back_by
    assert tab.solve()["records"]["first"] == LOCAL


def test_a_clock_set_back_before_a_reload_gives_no_negative_time():
    tab = ten_seconds_in()
    tab.solve(slice(1))
    tab.now -= HOUR
    assert tab.reloaded().solve(slice(1, None))["records"]["first"] == LOCAL


def test_a_device_that_sleeps_keeps_its_clock_running():
    tab = Tab()
    tab.open(CHART)
    tab.now += 10 * SECOND
    assert tab.solve()["records"]["first"] == VERIFIED


@pytest.mark.parametrize(("op", "expected"), [("describe", VERIFIED), ("reveal", ASSISTED)])
def test_a_replay_is_untimed_and_changes_no_record(op, expected):
    tab = ten_seconds_in()
    tab.ask(op)
    tab.solve()
    state = tab.ask("restart")["state"]
    assert (state["clock"], state["runStatus"]) == (None, "Practice: untimed")
    tab.wait(SECOND)
    assert tab.solve()["records"]["first"] == expected


def test_help_after_the_win_changes_no_record():
    tab = solved()
    tab.ask("print", key=True)
    assert first_solve(tab) == VERIFIED


def test_a_second_tab_cannot_replace_a_first_solve():
    first = ten_seconds_in()
    second = first.reloaded()
    first.solve()
    second.wait(HOUR)
    assert second.hear_from_other_tabs()["state"]["solved"]
    second.ask("restart")
    assert second.solve()["records"]["first"] == VERIFIED


def test_only_a_verified_solve_can_be_claimed():
    for tab in (ten_seconds_in(), solved(embedded=True)):
        assert tab.refusal("claim", name="Ada") == "not-verified"


@pytest.mark.parametrize("name", ["Ada", MARKUP, "Zoë + 灯", "👩\u200d🚀", "x" * 40])
def test_a_claim_reaches_a_friends_table_with_its_name_intact(name):
    link = solved().ask("claim", name=f" {name} ")["card"]["route"]
    assert link == record_link(name, "10000")
    assert not set(link) & set("<> \"'")

    friend = Tab()
    friend.open(link)
    screen = friend.open(link)

    assert screen["times"] == [{"name": name, "time": "0:10.0", "label": "self-reported"}]
    assert [key.partition(":")[0] for key in friend.storage] == ["best"]


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\0b", "\u202eadA", "\ud800", "\u200d"])
def test_a_name_that_cannot_be_shown_is_refused(name):
    assert solved().refusal("claim", name=name) == "bad-name"


def test_a_charts_table_is_fastest_first_and_the_atlas_shows_its_head():
    tab = solved()
    tab.ask("claim", name="Typo")
    own_link = tab.ask("claim", name="Ada")["card"]["route"]
    for link in (record_link("Slow", "99000"), record_link("Quick", "5000"), own_link):
        times = tab.open(link)["times"]

    assert [(each["name"], each["label"]) for each in times] == [
        ("Quick", "self-reported"),
        ("Ada", "verified here"),
        ("Slow", "self-reported"),
    ]
    card, untouched, *_ = tab.open("#/mochikoro")["shelves"][0]["charts"]
    assert (card["state"], card["time"], card["best"]["name"]) == ("finished", "0:10", "Quick")
    assert (untouched["state"], untouched["best"]) == ("fresh", None)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (record_link(time="0"), "time"),
        (record_link(time="-5"), "time"),
        (record_link(time="1.5"), "time"),
        (record_link(time=str(24 * HOUR)), "time"),
        (record_link() + "&time=1", "more than once"),
        (record_link(name=""), "name"),
        (record_link(chart="9x9-01"), "no chart"),
        (record_link() + "&game=hakoiri", "another game"),
        (record_link(game="hashi"), "another game"),
    ],
)
def test_a_wrong_record_link_is_refused_and_ordinary_play_opens(link, cause):
    tab = Tab()
    reply = tab.ask("open", route=link)
    assert cause in reply["warning"]
    assert reply["screen"]["kind"] in ("atlas", "play")
    assert "best:" not in json.dumps(tab.storage)


def test_looking_at_many_other_puzzles_does_not_cost_the_verification():
    tab = ten_seconds_in()
    for seed in range(80):
        tab.open(f"#/hashi?size=5&seed={seed}")
    tab.open(CHART)
    assert tab.solve()["records"]["first"] == VERIFIED


def test_help_with_a_pasted_copy_counts_for_the_chart():
    tab = ten_seconds_in()
    tab.open(opening(tab.screen["link"]))
    tab.ask("reveal")
    tab.open(CHART)
    assert tab.solve()["records"]["first"] == ASSISTED


def test_a_win_that_the_players_own_actions_do_not_reach_is_not_verified(monkeypatch):
    tab = ten_seconds_in()
    # One move gets onto the board without the rules having made it.
    with monkeypatch.context() as patch:
        patch.setattr(Session, "play", lambda session, _intent: session.apply({1: DARK}))
        tab.move("clear", "0,1")
    assert tab.solve(slice(1, None))["records"]["first"] == LOCAL
