"""Which clocks can pause, and when they do."""

import pytest

from support.examples import LINKS
from support.tab import HOUR, SECOND, Tab, opening

PAUSABLE = [
    "#/hashi/daily/2027-01-11",
    "#/mochikoro?size=4&grade=easy&seed=1",
    opening(LINKS["hakoiri"]),
]
AWAY = {
    "paused": lambda tab: tab.ask("pause"),
    "at home": lambda tab: tab.open("#/"),
    "at another puzzle": lambda tab: tab.open("#/hakoiri/4x4-02"),
}


def time_with_an_hour_away(route, away, *, reloads=False):
    tab = Tab()
    tab.open(route)
    tab.wait(4 * SECOND)
    AWAY[away](tab)
    tab.wait(HOUR)
    if reloads:
        tab = tab.reloaded()
    tab.open(route)
    tab.wait(5 * SECOND)
    return tab.solve()["outcome"]["headline"]


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("away", AWAY)
@pytest.mark.parametrize("route", PAUSABLE)
def test_time_away_from_the_board_does_not_count(route, away, reloads):
    assert time_with_an_hour_away(route, away, reloads=reloads) == "Solved in 0:09"


@pytest.mark.parametrize("away", AWAY)
def test_a_charts_clock_never_pauses(away):
    assert time_with_an_hour_away("#/hakoiri/4x4-01", away) == "Solved in 1:00:09"


def test_a_pause_that_a_closing_tab_left_unanswered_counts_from_then():
    tab = Tab()
    route = tab.open(PAUSABLE[0])["route"]
    left = {"op": "pause", "now": tab.now + SECOND, "tick": SECOND, "overtaken": False}
    later = Tab(tab.storage)
    later.wait(HOUR)
    later.ask("recover", route=route, requests=[left])
    assert later.open(route)["state"]["clock"]["elapsed"] == SECOND
