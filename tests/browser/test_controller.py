import re

import pytest
from playwright.sync_api import expect

from browsing.controller import Controller
from browsing.solving import SAMPLES, chart_link, win_by_mouse
from browsing.tour import MENU_DIALOGS


@pytest.fixture
def pad(player):
    return Controller(player)


def holds_after(player, pad, buttons):
    pad.press(*buttons.split())
    return player.holds("0,0")


def test_each_game_has_its_own_buttons(player, pad):
    player.open(SAMPLES["hakoiri"])
    assert holds_after(player, pad, "X") == "empty"
    assert holds_after(player, pad, "Y") == "undecided"
    assert holds_after(player, pad, "LB") == "empty"
    assert holds_after(player, pad, "RB") == "undecided"
    assert holds_after(player, pad, "A Right B") == "undecided"
    assert holds_after(player, pad, "A Left A Right A") == "undecided, noted circle"
    pad.press("Back")
    expect(player.dialog).to_have_accessible_name("Rules of Hakoiri")
    pad.press("B")
    pad.tilt(0.2, 1)
    assert player.focused_cell() == "1,0"

    player.open(SAMPLES["mochikoro"])
    assert holds_after(player, pad, "A") == "dark"
    assert holds_after(player, pad, "RB A") == "pale"
    assert holds_after(player, pad, "X") == "undecided"
    assert holds_after(player, pad, "Y") == "pale"
    assert holds_after(player, pad, "LT") == "undecided"
    assert holds_after(player, pad, "LB A") == "dark"
    pad.press("Start")
    expect(player.dialog).to_have_accessible_name("Settings")
    pad.press("A")
    expect(player.dialog).to_have_accessible_name("Menu")

    player.open(SAMPLES["hashi"])
    assert "(1 right)" in holds_after(player, pad, "A Right A")
    assert holds_after(player, pad, "A Left Y").startswith("0 bridges,")
    assert "(none right)" in holds_after(player, pad, "A Right X")
    assert holds_after(player, pad, "LB LB").startswith("1 bridge")
    assert holds_after(player, pad, "RB").startswith("0 bridges,")
    pad.press("A", "B")
    expect(player.board.locator("[aria-pressed=true]")).to_have_count(0)
    pad.press("Back")
    expect(player.dialog).to_have_accessible_name("Rules of Hashi")
    pad.press("B", "RT")
    pad.use(player.dialog.get_by_role("button", name="Explain"))
    expect(player.button("Why?")).to_be_visible()


def test_an_unknown_pad_takes_no_help_and_no_pad_is_heard_without_the_focus(player, pad):
    player.go("#/mochikoro/4x4-01")
    pad.swap_for_unmapped(resting_axes=[0, 1])
    pad.tilt(0, 1)
    assert player.focused_cell() == "0,0"
    pad.tilt(1, 1)
    assert player.focused_cell() == "0,1"

    pad.press_number(0)
    assert player.holds("0,1") == "dark"
    for number in (6, 8, *range(10, 16)):
        pad.press_number(number)
        assert player.focused_cell() == "0,1"
    for start in (7, 9):
        pad.press_number(start)
        expect(player.dialog).to_have_accessible_name("Settings")
        pad.press_number(1)
    expect(player.button("Explain")).to_be_visible()

    # A headless browser never takes the focus away, so the page is told that it has.
    assert (
        player.page.evaluate("""() => new Promise((done) => {
      let looks = 0;
      document.hasFocus = () => (++looks === 2 && done("unheard"), false);
      pulse({ down: 0 }).then(() => done("heard"));
    })""")
        == "unheard"
    )


def test_the_pad_reaches_every_control_of_every_dialog_and_returns_to_the_board(player, pad):
    player.go("#/hakoiri/4x4-01")
    for item in MENU_DIALOGS:
        pad.press("Start")
        pad.use(player.dialog.get_by_role("button", name=item, exact=True))
        expect(player.dialog).not_to_have_accessible_name("Menu")
        for control in player.dialog.locator("a, button, input, textarea, summary").all():
            pad.reach(control)
            if control.evaluate("(control) => control.matches('summary')"):
                pad.press("A")
        pad.press("B")
        expect(player.cell("0,0")).to_be_focused()

    pad.press("Start")
    expect(player.dialog.get_by_role("button", name="Explain")).to_be_focused()
    pad.press("Down", "Down")
    first = player.dialog.get_by_role("button", name="Checkpoints").bounding_box()
    assert player.dialog.locator(":focus").bounding_box()["y"] > first["y"]
    pad.press("Up", "A")
    expect(player.dialog).to_have_accessible_name("Checkpoints")


def test_a_seed_and_a_name_are_typed_on_the_keypad(player, pad):
    player.open(SAMPLES["hashi"])
    pad.press("Start")
    pad.use(player.button("New puzzle"))
    for step in ("Narrower", "Narrower", "Shorter", "Shorter"):
        pad.use(player.button(step))
    pad.type(player.page.get_by_label("Seed"), "42")
    pad.use(player.button("Generate from seed"))
    expect(player.title).to_contain_text("5×5 · seed 42")

    win_by_mouse(player.go("#/mochikoro/4x4-01"), chart_link("mochikoro", "4x4-01"))
    expect(player.link("Next chart")).to_be_focused()
    pad.use(player.button("Add your name"))
    pad.type(player.page.get_by_label("Your name"), "ada")
    pad.use(player.button("Claim and share"))
    expect(player.dialog.get_by_role("textbox")).to_have_value(re.compile("name=ada&"))


def test_the_pad_goes_on_from_a_chart_that_was_finished_earlier(player, pad):
    win_by_mouse(player.go("#/mochikoro/4x4-01"), chart_link("mochikoro", "4x4-01"))
    player.go("#/").go("#/mochikoro/4x4-01")
    pad.press("A")
    expect(player.link("Next chart")).to_be_focused()
    pad.use(player.button("Replay as practice"))
    player.expect_state("playing")
