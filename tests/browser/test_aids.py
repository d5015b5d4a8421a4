"""What experts see and mark, trials, pausing, tips and cues. None of it is help."""

import re

import pytest
from playwright.sync_api import expect

from browsing.controller import Controller
from browsing.launch import PHONE
from browsing.solving import SAMPLES, by_mouse, chart_link, win_by_mouse, winning_moves
from browsing.touch import Fingers, middle_of

HAKOIRI = "#/hakoiri/4x4-01"
HASHI = "hashi/5/5/2i2u2i2"
DAILY = "#/mochikoro/daily/2026-01-05"

SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# Headless Chromium grants no wake lock, and has neither a speaker nor a motor.
SPIES = """
window.locks = 0;
Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
  locks++;
  return { released: false, release: () => locks-- };
} } });
window.buzzes = window.tones = 0;
navigator.vibrate = () => buzzes++;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { tones++; start.call(this, when); };
"""


def spoken(player):
    return player.page.locator(".panel [aria-live]")


def test_a_selected_shape_shows_what_it_forbids_and_tidies_notes_unless_switched_off(player):
    player.go(HAKOIRI).press("Shift+Digit3", "Shift+Digit2", "ArrowRight", "3")
    expect(player.board.locator(".forbidden")).to_have_count(1)
    expect(spoken(player)).to_contain_text("rules its kind out of")
    assert player.holds("0,0") == "undecided, noted square"
    player.press("z")
    expect(player.board.locator(".forbidden")).to_have_count(0)
    # A broken rule has the board to itself.
    player.press("1")
    expect(player.status).to_contain_text("more than one circle")
    player.settle()
    expect(player.board.locator(".forbidden")).to_have_count(0)
    player.press("z")

    player.switch_aid("Show what a selected shape forbids")
    player.switch_aid("Remove notes that a shape rules out")
    player.switch_aid("Offer the “some shape” mark")
    player.reload()
    player.press("ArrowRight", "3", "ArrowRight", "Shift+Digit4", "ArrowLeft")
    assert player.holds("0,0") == "undecided, noted square and triangle"
    assert player.holds("0,2") == "undecided"
    expect(player.board.locator(".forbidden")).to_have_count(0)
    expect(player.clock).to_be_visible()


def test_a_selected_island_lights_its_group_and_restart_lets_go_of_it(player):
    player.open(HASHI).drag("0,0", "0,4")
    player.drag("0,4", "4,4")
    group = player.board.locator(".group-land")
    player.click("0,0")
    expect(group).to_have_count(1)
    expect(spoken(player)).to_have_text("Its group has 3 islands.")
    player.choose("Restart")
    player.button("Restart").click()
    expect(player.cell("0,0")).to_have_attribute("aria-pressed", "false")
    expect(group).to_have_count(0)


def test_at_most_one_is_marked_by_key_by_controller_and_by_button(player):
    pad = Controller(player)
    player.open(HASHI).press("Enter", "ArrowRight", "o")
    assert "at most one" in player.holds("0,4")
    pad.press("A", "Left", "LT")
    assert "at most one" not in player.holds("0,4")
    player.button("Buttons").click()
    player.page.get_by_role("combobox").select_option("0,0")
    player.button("Down").click()
    player.button("At most one").click()
    assert "at most one" in player.holds("4,0")


def test_keys_count_a_run_of_cells_aloud(player):
    player.open("mochikoro/6/6/1zu").press("ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight")
    expect(spoken(player)).to_have_text("3 cells")
    player.switch_aid("Count the cells of a stroke")
    expect(player.page.locator(".tally")).to_have_count(0)
    player.hold_through("3,0", "3,3")
    expect(player.board.locator(".ghosts > g")).to_have_count(4)
    expect(player.page.locator(".tally")).to_have_count(0)


@pytest.mark.parametrize("link", SAMPLES.values())
def test_a_trial_outlasts_a_reload_and_is_dropped_or_kept_as_one(player, link):
    first, *others = winning_moves(link)[:3]
    by_mouse(player.open(link), first)
    before = player.labels()
    player.choose("Begin a trial")
    for move in others:
        by_mouse(player, move)
    player.reload()
    assert player.holds(others[0].cell).endswith("on trial")
    player.button("Drop").click()
    assert player.labels() == before

    player.press("t")
    for move in others:
        by_mouse(player, move)
    player.press("k")
    assert before != player.labels()
    assert not any("on trial" in label for label in player.labels().values())
    player.press("z")
    assert player.labels() == before
    expect(player.clock).to_be_visible()


def test_a_pause_hides_the_board_and_stops_the_clock_as_a_hidden_tab_does(player):
    player.page.clock.install()
    player.go(DAILY)
    expect(player.clock).to_be_visible()
    player.button("Pause").click()
    expect(player.board).to_be_hidden()
    player.page.clock.fast_forward("02:00:00")
    player.press("Escape")
    expect(player.board).to_be_visible()
    assert player.route == DAILY

    for is_hidden in (True, False):
        player.page.evaluate(SET_HIDDEN, is_hidden)
        player.settle()
        player.page.clock.fast_forward("02:00:00" if is_hidden else "10:00")
    expect(player.clock).to_have_text(re.compile(r"^1\d:\d\d$"))


def test_a_chart_never_pauses(player):
    player.page.clock.install()
    player.go(HAKOIRI).press("b")
    expect(player.button("Pause")).to_have_count(0)
    expect(player.board).to_be_visible()
    player.page.evaluate(SET_HIDDEN, True)
    player.page.clock.fast_forward("02:00:00")
    player.page.evaluate(SET_HIDDEN, False)
    expect(player.clock).to_have_text(re.compile(r"^2:0\d:\d\d$"))


def test_a_quicker_way_is_taught_once_after_the_slow_one(new_player):
    player = new_player(PHONE).go(HAKOIRI)
    fingers, tip = Fingers(player.page), player.status.locator(".tip")
    expect(tip).to_have_count(0)
    fingers.tap(middle_of(player.button("Circle")))
    expect(tip).to_contain_text("flick towards a shape")
    player.reload()
    fingers.tap(middle_of(player.button("Square")))
    assert player.holds("0,0") == "square"
    expect(tip).to_have_count(0)

    fingers.tap(middle_of(player.button("Triangle")))
    expect(tip).to_contain_text("The struck shapes")
    for _ in range(3):
        fingers.tap(middle_of(player.button("Undo")))
    expect(tip).to_contain_text("Begin a trial")


def test_the_screen_stays_awake_in_play_and_sounds_wait_to_be_asked_for(new_player):
    player = new_player()
    player.page.add_init_script(SPIES)
    link = chart_link("hakoiri", "4x4-01")
    by_mouse(player.go(HAKOIRI), winning_moves(link)[0])
    assert player.page.evaluate("[locks, tones]") == [1, 0]
    player.choose("Settings")
    player.dialog.get_by_role("switch", name="Sounds").click()
    player.press("Escape")
    win_by_mouse(player, link)
    player.settle()
    locks, tones, buzzes = player.page.evaluate("[locks, tones, buzzes]")
    assert locks == 0
    assert tones > len(winning_moves(link))
    assert buzzes > 0


def test_the_status_says_what_matters_now(player):
    player.page.clock.install()
    link = SAMPLES["mochikoro"]
    player.open(link).press("p")
    expect(player.status).to_contain_text("Pan is on")
    player.press("p")
    for move in winning_moves(link):
        if move.tool == "Dark":
            by_mouse(player, move)
    number = next(cell for cell, name in player.labels().items() if "number" in name)
    player.click(number)
    expect(player.status).to_contain_text("always pale")
    expect(player.status.get_by_role("button", name="Fill the rest")).to_be_visible()
    player.page.clock.fast_forward("00:06")
    expect(player.status).not_to_contain_text("always pale")

    player.choose("Settings")
    player.dialog.get_by_role("switch", name="Show broken rules").click()
    player.open("mochikoro/3/1/3h").drag("0,1", "0,2")
    expect(player.status).to_contain_text("The board is full, but a rule is broken")
