from playwright.sync_api import expect

from browsing.solving import by_mouse, chart_link, winning_moves
from browsing.tour import MENU_DIALOGS


def test_the_focus_returns_after_each_dialog(player):
    player.go("#/hakoiri/4x4-01").press("ArrowRight")
    bare = player.labels()
    for item in MENU_DIALOGS:
        player.press("m")
        player.dialog.get_by_role("button", name=item, exact=True).press("Enter")
        expect(player.dialog).not_to_have_accessible_name("Menu")
        expect(player.dialog.locator(":focus")).to_have_count(1)
        player.press("1", "Escape")
        expect(player.cell("0,1")).to_be_focused()
    assert player.labels() == bare

    player.button("Rules").click()
    player.button("Close").click()
    expect(player.button("Rules")).to_be_focused()
    player.button("Menu").click()
    player.page.mouse.click(2, 2)
    expect(player.button("Menu")).to_be_focused()

    player.go("#/")
    for opener in ("Settings", "Open a puzzle"):
        player.button(opener).click()
        player.press("Escape")
        expect(player.button(opener)).to_be_focused()


def test_a_checkpoint_outlasts_a_reload_and_filling_the_rest_is_not_help(player):
    moves = winning_moves(chart_link("mochikoro", "4x4-01"))
    *darks, last_dark = [move for move in moves if move.tool == "Dark"]
    player.go("#/mochikoro/4x4-01")
    for move in darks:
        by_mouse(player, move)
    kept = player.labels()
    player.press("c")
    player.button("Set a checkpoint").click()
    expect(player.button("Return to checkpoint 1")).to_be_visible()
    player.press("Escape")
    player.drag("3,3", "1,3")
    tried = player.labels()

    player.reload()
    player.choose("Checkpoints")
    expect(player.button("Set a checkpoint")).to_be_focused()
    player.press("ArrowUp", "Enter")
    assert player.labels() == kept != tried
    player.button("Undo").click()
    assert player.labels() == tried
    player.button("Redo").click()

    expect(player.button("Fill the rest")).to_be_hidden()
    by_mouse(player, last_dark)
    player.button("Fill the rest").click()
    expect(player.status).to_contain_text("Solved in")


def test_the_menu_repeats_no_button_that_is_on_screen(player):
    player.go("#/mochikoro/daily/2026-01-05").press("t")
    player.button("Menu").click()
    items = set(player.dialog.locator("button span").all_inner_texts())
    assert "Hint" in items
    assert not items & {"Explain", "Pause", "Keep the trial", "Drop the trial"}

    player.button("Settings").click()
    expect(player.button("Puzzle menu")).to_have_count(0)
    player.dialog.get_by_role("switch", name="Show the clock").click()
    player.press("Escape")
    player.choose("Pause")
    expect(player.dialog).to_have_accessible_name("Paused")


def test_a_dialog_that_scrolls_keeps_close_in_sight(player):
    player.page.set_viewport_size({"width": 844, "height": 390})
    player.go("#/").button("Settings").click()
    player.button("Licences").scroll_into_view_if_needed()
    expect(player.dialog.get_by_text("Theme")).not_to_be_in_viewport()
    expect(player.button("Close")).to_be_in_viewport(ratio=1)
