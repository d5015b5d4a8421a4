import pytest
from playwright.sync_api import expect

from browsing.solving import SAMPLES

SHIFT = 8  # among the DevTools protocol's modifiers


@pytest.fixture
def player(new_player):
    return new_player().open(SAMPLES["hakoiri"])


def test_entries_notes_and_erasing_by_key(player):
    for key, held in [("1", "circle"), ("2", "square"), ("3", "triangle"), ("4", "empty")]:
        player.press(key)
        assert player.holds("0,0") == held
    player.press("Delete", "Shift+Digit1", "Shift+Digit3")
    assert player.holds("0,0") == "undecided, noted circle and triangle"
    player.press("n", "2", "1")
    assert player.holds("0,0") == "undecided, noted square and triangle"
    expect(player.button("Notes")).to_have_attribute("aria-pressed", "true")
    player.press("Control+z")
    assert player.holds("0,0") == "undecided, noted circle, square and triangle"
    player.press("Control+Shift+Z")
    assert player.holds("0,0") == "undecided, noted square and triangle"
    player.press("Backspace")
    assert player.holds("0,0") == "undecided"

    player.press("ArrowRight", "n", "1")
    assert player.holds("0,1") == "given triangle"
    expect(player.status).to_contain_text("given")


def test_digits_notes_and_zoom_on_other_keyboards(player):
    keyboard = player.page.context.new_cdp_session(player.page)

    def holds_after(key, code, modifiers=0):
        player.press("Delete")
        press = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        keyboard.send("Input.dispatchKeyEvent", press)
        return player.holds("0,0")

    assert holds_after("2", "Digit2", SHIFT) == "square", "French"
    assert holds_after("é", "Digit2") == "square", "French"
    assert holds_after("+", "Digit1", SHIFT) == "undecided, noted circle", "Swiss"
    assert holds_after("2", "Numpad2") == "square"
    assert holds_after("2", "Numpad2", SHIFT) == "undecided, noted square", "macOS"
    assert holds_after("ArrowDown", "Numpad2", SHIFT) == "undecided, noted square", "Linux"

    # Windows hides the Shift. Only a scripted event can have Num Lock on.
    windows = {"key": "End", "code": "Numpad1", "modifierNumLock": True}
    player.cell("0,0").dispatch_event("keydown", windows)
    assert player.holds("0,0") == "undecided, noted circle and square"
    assert holds_after("ArrowDown", "Numpad2") == "undecided"
    assert player.focused_cell() == "1,0"

    player.open("hakoiri/9/9/" + "0" * 30 + "zzzc")
    width = player.cell("0,0").bounding_box()["width"]
    assert holds_after("+", "Digit1") == "undecided", "Czech"
    assert player.cell("0,0").bounding_box()["width"] > width


def test_enter_opens_the_rail_and_escape_backs_out_one_step_at_a_time(player):
    player.press("Enter")
    expect(player.button("Circle")).to_be_focused()
    player.press("ArrowRight", "Enter")
    assert player.holds("0,0") == "square"
    assert player.focused_cell() == "0,0"

    player.press("Space", "Escape")
    assert player.focused_cell() == "0,0"

    player.hold_through("2,2")
    player.press("Escape")
    player.page.mouse.up()
    player.button("Empty").click()
    assert (player.holds("0,0"), player.holds("2,2")) == ("empty", "undecided")

    player.button("Circle").hover()
    player.page.mouse.down()
    player.press("Escape")
    player.page.mouse.up()
    assert player.holds("0,0") == "empty"

    player.button("Menu").click()
    player.press("Escape")
    expect(player.dialog).to_be_hidden()
    expect(player.button("Menu")).to_be_focused()

    player.press("Escape")
    expect(player.board).to_be_hidden()


def test_a_broken_rule_is_named_and_flagged_until_it_is_mended(player):
    player.press("3")
    expect(player.status).to_contain_text("Equal shapes never share a side or a corner")
    flagged = [cell for cell, label in player.labels().items() if "breaks a rule" in label]
    assert flagged == ["0,0", "0,1"]
    expect(player.board.locator(".fault-badge").first).to_be_visible()
    player.press("z")
    expect(player.board.locator(".fault-badge")).to_have_count(0)
