"""The record of every finish, and clearing finished boards away."""

import pytest

from lamplit.api.finishes import finishes
from lamplit.core.jobs import finish
from lamplit.play.store import Store
from lamplit.registry import game_named
from support.examples import LINKS
from support.released import engine_entries
from support.shelves import LIBRARY
from support.tab import SECOND, Tab, opening


def logged(tab):
    return [
        (each.game, each.grid.width, each.grade and str(each.grade), each.time, each.is_assisted)
        for each in finish(finishes(Store(tab.storage), LIBRARY))
    ]


def win(tab, route, *first):
    tab.open(route)
    tab.idle()
    tab.wait(9 * SECOND)
    for op in first:
        tab.ask(op)
    tab.solve()


@pytest.fixture
def tab():
    tab = Tab()
    win(tab, "#/hakoiri/4x4-01")
    win(tab, "#/hakoiri/4x4-01", "restart")
    win(tab, "#/mochikoro/daily/2027-01-13", "reveal")
    win(tab, "#/hashi?size=6&grade=medium&seed=1")
    win(tab, opening(LINKS["hashi"]))
    win(tab, "#/hashi?size=7&seed=1")
    return tab


def test_every_finish_is_recorded_with_its_date(tab):
    assert logged(tab) == [
        ("hakoiri", 4, "easy", 9000, False),
        ("hakoiri", 4, "easy", None, False),
        ("mochikoro", 6, "medium", None, True),
        ("hashi", 6, "medium", 9000, False),
        ("hashi", 5, "easy", 9000, False),
        ("hashi", 7, None, None, False),
    ]
    assert finish(finishes(Store(tab.storage), LIBRARY))[-1].at == tab.now


def test_a_finish_takes_about_thirty_characters(tab):
    def size():
        return sum(len(key + text) for key, text in tab.storage.items() if "finishes" in key)

    before = size()
    win(tab, "#/hashi?size=6&grade=easy&seed=2")
    assert 0 < size() - before <= 32


def test_finishes_are_derived_from_what_the_first_release_stored():
    tab = Tab(engine_entries())
    found = logged(tab)
    assert len(found) == sum(key.startswith("first:") for key in tab.storage) == 16
    assert [each[:3] for each in found if each[0] == "hakoiri"] == [
        ("hakoiri", 4, "easy"),
        ("hakoiri", 5, "easy"),
        ("hakoiri", 4, "easy"),
    ]
    assert [each for each in found if each[4]] == [("mochikoro", 4, "easy", None, True)]
    assert [each[1] for each in found if each[2] is None] == [5, 3, 7, 7, 5]


@pytest.mark.parametrize("is_logged", [True, False])
def test_a_merge_keeps_both_browsers_finishes_of_one_puzzle(is_logged):
    ours, theirs = Tab(), Tab()
    theirs.wait(SECOND)
    for tab in (ours, theirs):
        win(tab, "#/hakoiri/4x4-01")
    if not is_logged:
        ours, theirs = (
            Tab({key: text for key, text in tab.storage.items() if "finishes" not in key})
            for tab in (ours, theirs)
        )
    for _ in range(2):
        ours.merge(theirs.export())
        assert len(logged(ours)) == 2


def test_clearing_finished_boards_leaves_all_else(tab):
    tab.open("#/hakoiri/4x4-02")
    tab.solve(slice(1))
    before, found = dict(tab.storage), logged(tab)
    overviews = [tab.open(route) for route in ("#/", "#/daily")]

    text = tab.clear_finished_boards()["text"]

    assert "5 finished boards" in text
    assert "all 6 finishes" in text
    kept = {key for key in before if not key.startswith("save:")} | {"save:#/hakoiri/4x4-02"}
    assert tab.storage == {key: before[key] for key in kept}
    tab = tab.reloaded()
    assert (logged(tab), [tab.open(route) for route in ("#/", "#/daily")]) == (found, overviews)
    assert tab.open("#/hakoiri")["shelves"][0]["charts"][0]["time"] == "0:09"
    assert tab.open("#/hakoiri/4x4-01")["state"]["runStatus"] == "Practice: untimed"
    assert tab.open("#/hashi")["route"] != "#/hashi?size=7&seed=1"
    assert "no finished board" in tab.clear_finished_boards()["text"]


def test_a_finished_lesson_is_remembered_and_exported():
    lesson = LIBRARY.lessons(game_named("hashi"))[0]
    tab, other = Tab(), Tab()
    tab.open(f"#/hashi/lesson/{lesson.technique}")
    assert tab.storage == {}
    tab.ask("follow", edits=lesson.move)
    other.merge(tab.export())
    done = [each["route"] for each in other.open("#/hashi/help")["lessons"] if each["isDone"]]
    assert done == [tab.route]
