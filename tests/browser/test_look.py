"""What must be told apart without colour, and the settings that change the look."""

from playwright.sync_api import expect

from browsing.pixels import grey_screen
from browsing.solving import SAMPLES

PLAINLY_DIFFERENT = 40  # grey levels


def border_thickness(player, screen, left, right):
    """Count the pixels between two bare cells that are plainly darker than the cells."""
    (start, y), (end, _) = player.centre(left), player.centre(right)
    greys = [screen.getpixel((x, y)) for x in range(round(start), round(end))]
    return sum(grey < greys[0] - PLAINLY_DIFFERENT for grey in greys)


def test_in_the_dark_theme_room_borders_and_cell_states_read_in_grey(new_player):
    player = new_player(color_scheme="dark").go("#/hakoiri/4x4-01")
    player.click("3,0")
    screen = grey_screen(player.page)
    assert border_thickness(player, screen, "0,0", "0,1") >= 8
    assert border_thickness(player, screen, "0,1", "0,2") <= 2

    player.open(SAMPLES["mochikoro"]).click("4,0")
    player.click("4,2", button="right")
    player.page.mouse.move(0, 0)
    player.settle()
    screen = grey_screen(player.page)
    centres = [player.centre(f"4,{col}") for col in range(3)]
    # Beside the centre, where a pale cell has its dot.
    dark, undecided, pale = (screen.getpixel((x + 25, y)) for x, y in centres)
    assert min(undecided - dark, pale - undecided) > PLAINLY_DIFFERENT


def test_a_browser_that_darkens_pages_leaves_the_day_theme_alone(new_player):
    # Chromium does that while the system is dark.
    player = new_player(color_scheme="dark").open(SAMPLES["mochikoro"])
    player.choose("Settings")
    player.dialog.get_by_label("Day").check()
    player.press("Escape")
    player.settle()
    swatch = player.button("Dark")
    as_made = grey_screen(swatch).histogram()
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert grey_screen(swatch).histogram() == as_made
    assert grey_screen(player.page).getpixel((2, 2)) > 200


def test_faults_and_the_clock_can_be_switched_off_and_settings_last(new_player):
    player = new_player(color_scheme="light").open(SAMPLES["hakoiri"])
    room, badges = player.page.locator("html"), player.board.locator(".fault-badge")
    player.press("3")
    expect(badges.first).to_be_visible()
    expect(player.clock).to_be_visible()
    assert grey_screen(player.page).getpixel((2, 2)) > 200

    player.choose("Settings")
    player.dialog.get_by_role("switch", name="Show broken rules").uncheck()
    player.dialog.get_by_role("switch", name="Show the clock").uncheck()
    player.dialog.get_by_label("Night").check()
    player.press("Escape")
    for _before_and_after_a_reload in range(2):
        expect(player.cell("0,0")).to_have_accessible_name("Row 1, column 1, room 1: triangle")
        expect(badges).to_have_count(0)
        expect(player.status).not_to_contain_text("Equal shapes")
        expect(player.clock).to_be_hidden()
        expect(room).to_have_attribute("data-theme", "dark")
        player.reload()
    assert grey_screen(player.page).getpixel((2, 2)) < 50
