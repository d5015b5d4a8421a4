import re

import pytest
from playwright.sync_api import expect

from browsing.long_work import SLOW_TO_MAKE, long_work_held
from browsing.player import open_route
from browsing.solving import SAMPLES

pytestmark = pytest.mark.own_worker

# These are run inside the worker.
CRASH_NOW = "setTimeout(() => { throw new Error('out of memory') })"
CRASH = "addEventListener('message', () => { throw new Error('out of memory') })"
SILENT_DEATH = "setTimeout(close)"

EMPTY_BOARDS = {
    "mochikoro": "mochikoro/100/100/" + "z" * 500,
    "hakoiri": "hakoiri/100/100/" + "0" * 3960 + "z" * 384 + "p",
}


def test_home_is_drawn_while_python_is_still_loading(player):
    player.page.context.route("**/engines.gzip", lambda route: None)
    player.page.goto(player.site)
    expect(player.page.locator(".game-card .picture")).to_have_count(3)
    expect(player.page.locator("html")).to_have_attribute("data-engine", "loading")


@pytest.mark.parametrize("missing", ["worker.js", "pyodide.asm.wasm", "engines.gzip"])
def test_an_engine_that_fails_to_load_is_reported_and_tried_again(player, missing):
    player.page.context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    player.page.goto(player.site + open_route(SAMPLES["hashi"]))
    expect(player.notices).to_contain_text("failed to load")
    expect(player.page.locator("html")).to_have_attribute("data-engine", "failed")

    player.page.context.unroute(f"**/{missing}")
    expect(player.board).to_be_visible()
    expect(player.notices).to_be_empty()


def test_a_stroke_outlives_the_engine_that_dies_in_the_middle_of_it(player):
    player.open(SAMPLES["mochikoro"]).hold_through("4,0", "4,1")
    player.page.workers[0].evaluate(CRASH_NOW)
    expect(player.notices).to_contain_text("restarted from your save")
    player.page.mouse.move(*player.centre("4,2"))
    player.page.mouse.up()
    assert [player.holds(f"4,{col}") for col in range(4)] == ["dark"] * 3 + ["undecided"]
    player.press("z")
    assert [player.holds(f"4,{col}") for col in range(3)] == ["undecided"] * 3


def test_a_puzzle_is_still_made_if_the_engine_dies_while_making_it(player):
    player.open(SAMPLES["mochikoro"]).click("4,0")
    player.settle()
    with long_work_held(player):
        player.page.goto(player.site + SLOW_TO_MAKE)
        expect(player.button("Cancel")).to_be_visible()
        with player.page.expect_worker():
            player.page.workers[0].evaluate(CRASH_NOW)
    expect(player.title).to_contain_text("10×10")
    assert player.open(SAMPLES["mochikoro"]).holds("4,0") == "dark"


@pytest.mark.parametrize("link", EMPTY_BOARDS.values(), ids=EMPTY_BOARDS)
def test_the_largest_empty_board_is_played_while_it_is_checked_and_explain_cancels(player, link):
    engines = []
    player.page.on("worker", lambda worker: engines.append(worker))
    player.open(link)
    player.press("1", "Enter")
    expect(player.cell("0,0")).to_have_attribute("aria-label", re.compile(": (dark|circle)"))
    with long_work_held(player):
        player.press("e")
        player.accept_help()
        player.page.locator(".working").get_by_text("Cancel").click()
        expect(player.page.locator(".working")).to_be_hidden()
    player.press("z")
    expect(player.cell("0,0")).to_have_attribute("aria-label", re.compile(": undecided"))
    expect(player.notices).to_be_empty()
    assert len(engines) == 1


@pytest.mark.parametrize("fault", [CRASH, SILENT_DEATH], ids=["crash", "silent death"])
def test_a_lost_engine_restarts_from_the_save_and_no_move_is_lost(player, fault):
    player.open(SAMPLES["mochikoro"]).click("4,0")
    player.settle()
    player.page.workers[0].evaluate(fault)
    player.click("4,1")
    expect(player.notices).to_contain_text("restarted from your save")
    player.click("4,2")

    assert [player.holds(f"4,{col}") for col in range(4)] == ["dark"] * 3 + ["undecided"]
    player.press("z", "z")
    assert [player.holds(f"4,{col}") for col in range(2)] == ["dark", "undecided"]


def test_a_check_that_dies_with_its_engine_says_so(player):
    player.go("#/")
    with long_work_held(player):
        player.page.goto(player.site + open_route(SAMPLES["hashi"]))
        expect(player.status).to_contain_text("Counting its solutions")
        with player.page.expect_worker():
            player.page.workers[0].evaluate(CRASH_NOW)
    expect(player.status).to_contain_text("could not be finished")
