import pytest
from playwright.sync_api import expect

from browsing.player import open_route
from browsing.solving import SAMPLES

# Each is run inside the worker, and strikes when the next request arrives.
CRASH = "addEventListener('message', () => { throw new Error('out of memory') })"
SILENT_DEATH = "setTimeout(close)"


def test_home_is_drawn_while_python_is_still_loading(player):
    player.page.context.route("**/engines.zip", lambda route: None)
    player.page.goto(player.site)
    expect(player.page.locator(".game-card .picture")).to_have_count(3)
    expect(player.page.locator("html")).to_have_attribute("data-engine", "loading")


@pytest.mark.parametrize("missing", ["worker.js", "pyodide.asm.wasm", "engines.zip"])
def test_an_engine_that_fails_to_load_is_reported_and_tried_again(player, missing):
    player.page.context.route(f"**/{missing}", lambda route: route.fulfill(status=404))
    player.page.goto(player.site + open_route(SAMPLES["hashi"]))
    expect(player.notices).to_contain_text("failed to load")
    expect(player.page.locator("html")).to_have_attribute("data-engine", "failed")

    player.page.context.unroute(f"**/{missing}")
    expect(player.board).to_be_visible()
    expect(player.notices).to_be_empty()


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
