from playwright.sync_api import expect

from browsing.player import open_route
from browsing.solving import SAMPLES

BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); },
});"""

FILL_STORAGE = """for (let size = 1 << 22, count = 0; size > 0; ) {
  try { localStorage.setItem(`filler${count++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""


def test_with_storage_blocked_the_game_plays_and_says_so(player):
    player.page.add_init_script(BLOCK_STORAGE)
    player.open(SAMPLES["hakoiri"]).press("1", "2", "z")
    assert player.holds("0,0") == "circle"
    expect(player.notices).to_contain_text("nothing will be remembered")


def test_with_storage_full_saving_resumes_once_there_is_room(player):
    player.open(SAMPLES["hakoiri"]).page.evaluate(FILL_STORAGE)
    player.press("1")
    expect(player.notices).to_contain_text("nothing will be remembered")
    player.page.evaluate("localStorage.removeItem('filler0')")
    player.press("2")
    expect(player.notices).to_be_empty()
    player.reload()
    player.press("z")
    assert player.holds("0,0") == "circle"


def test_two_tabs_on_one_puzzle_build_on_each_other(player, new_player):
    player.open(SAMPLES["mochikoro"])
    other = new_player(beside=player).open(SAMPLES["mochikoro"])
    player.click("4,0")
    expect(other.cell("4,0")).to_have_accessible_name("Row 5, column 1: dark")
    other.click("4,1")
    expect(player.cell("4,1")).to_have_accessible_name("Row 5, column 2: dark")
    assert player.holds("4,0") == "dark"


def test_a_damaged_save_is_set_aside_and_the_puzzle_opens(player):
    key = "lamplit:save:" + open_route(SAMPLES["hakoiri"])
    player.open(SAMPLES["hakoiri"]).press("1")
    damaged = player.stored()[key][:-10]
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, damaged])
    player.reload()
    expect(player.notices).to_contain_text("set aside")
    player.press("2")
    assert player.holds("0,0") == "square"
    assert damaged in player.stored().values()
