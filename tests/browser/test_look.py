"""What must be told apart without colour, and the settings that change the look."""

from itertools import pairwise

import pytest
from PIL import ImageChops, ImageStat
from playwright.sync_api import expect

from browsing.pixels import grey_screen
from browsing.solving import SAMPLES, seed_link, win_by_mouse

PLAINLY_DIFFERENT = 40  # grey levels
THEMES = ["light", "dark"]

ADD_SHAPE = """(board, { paint, d }) => {
  const sheet = board.querySelector(".drawing > :last-child");
  const shape = document.createElementNS(sheet.namespaceURI, "path");
  shape.setAttribute("class", paint);
  shape.setAttribute("d", d);
  sheet.append(shape);
}"""


def fill_of(shape):
    return shape.evaluate("(shape) => getComputedStyle(shape).fill")


def greys_beside_centres(player, cells):
    """Return each cell's own grey, away from the dot or the shape in its middle."""
    player.page.mouse.move(0, 0)
    player.settle()
    screen, aside = grey_screen(player.page), player.cell(cells[0]).bounding_box()["width"] * 0.36
    return [screen.getpixel((x + aside, y)) for x, y in map(player.centre, cells)]


def border_thickness(player, screen, left, right):
    """Count the pixels between two bare cells that are plainly unlike the cells."""
    (start, y), (end, _) = player.centre(left), player.centre(right)
    greys = [screen.getpixel((x, y)) for x in range(round(start), round(end))]
    return sum(abs(grey - greys[0]) > PLAINLY_DIFFERENT for grey in greys)


@pytest.mark.parametrize("theme", THEMES)
def test_room_borders_and_cell_states_read_in_grey(new_player, theme):
    player = new_player(color_scheme=theme).go("#/hakoiri/4x4-01")
    player.click("3,0")
    screen = grey_screen(player.page)
    assert border_thickness(player, screen, "0,0", "0,1") >= 8
    assert border_thickness(player, screen, "0,1", "0,2") <= 2

    player.open(SAMPLES["mochikoro"]).click("4,0")
    player.click("4,2", button="right")
    cells = ["4,0", "4,1", "4,2"]
    lit = greys_beside_centres(player, cells)
    player.board.evaluate(ADD_SHAPE, {"paint": "veil over-mochikoro", "d": "M0 0H999V999H0Z"})
    veiled = greys_beside_centres(player, cells)
    assert veiled != lit
    # Dark, undecided and pale, each as it is and under an explanation's veil.
    for darker, paler in pairwise(zip(lit, veiled, strict=True)):
        assert min(paler) - max(darker) > PLAINLY_DIFFERENT


@pytest.mark.parametrize("game", SAMPLES)
def test_no_board_glares_at_night(new_player, game):
    player = new_player(color_scheme="dark").open(SAMPLES[game])
    assert ImageStat.Stat(grey_screen(player.board)).mean[0] < 128


@pytest.mark.parametrize("theme", THEMES)
def test_the_chain_shows_in_grey_only_when_it_is_switched_on(new_player, theme):
    player = new_player(color_scheme=theme).go("#/hakoiri/4x4-01")
    for cell, key in [("0,0", "1"), ("0,1", "4")]:
        player.click(cell)
        player.press(key)
    player.click("3,0")
    cells = ["0,0", "0,1", "0,2"]
    player.settle()

    shape, empty, undecided = greys_beside_centres(player, cells)
    assert min(abs(shape - empty), abs(shape - undecided)) >= 12

    player.switch_aid("Shade the chain of shapes")
    shape, empty, undecided = greys_beside_centres(player, cells)
    assert max(abs(shape - empty), abs(shape - undecided)) < 6


def test_a_finished_island_fades_only_on_screen_and_when_that_is_switched_on(new_player):
    player = new_player().open("hashi/5/1/1g2g1")
    player.drag("0,0", "0,2")
    spent, needy = player.board.locator(".land.spent"), player.board.locator(".land:not(.spent)")
    expect(spent).to_have_count(1)
    player.settle()

    player.switch_aid("Fade finished numbers")
    expect(spent).to_have_css("fill", fill_of(needy.first))
    player.switch_aid("Fade finished numbers")
    expect(spent).not_to_have_css("fill", fill_of(needy.first))
    player.page.emulate_media(media="print")
    expect(spent).to_have_css("fill", "rgb(255, 255, 255)")


def test_a_bridge_on_trial_differs_in_grey(new_player):
    player = new_player().open("hashi/5/1/1g2g1")
    player.drag("0,0", "0,2")
    player.settle()
    kept = grey_screen(player.board)
    player.press("z", "t")
    player.drag("0,0", "0,2")
    player.settle()
    _, most = ImageChops.difference(kept, grey_screen(player.board)).getextrema()
    assert most > 2 * PLAINLY_DIFFERENT


@pytest.mark.parametrize("link", ["hashi/2/1/11", *(seed_link(size, 1) for size in (5, 7, 8))])
def test_figures_grow_with_their_islands(new_player, link):
    board = new_player().open(link).board
    across = board.locator(".land").first.evaluate("(land) => land.getBBox().width")
    font = board.locator(".numeral").first.evaluate("(text) => getComputedStyle(text).fontSize")
    assert 0.6 < float(font.removesuffix("px")) / across < 0.72


@pytest.mark.parametrize(
    ("game", "paint"), [("hakoiri", "chain"), ("mochikoro", "ivory"), ("hashi", "lamps")]
)
def test_a_win_comes_alive_and_ends_the_same_without_motion(new_player, game, paint):
    player = new_player(reduced_motion="no-preference").open(SAMPLES[game])
    win_by_mouse(player, SAMPLES[game])
    shape = player.board.locator(f".{paint}").last
    expect(shape).not_to_have_css("animation-name", "none")
    player.page.wait_for_function(
        "() => !document.querySelector('[data-board]').getAnimations({ subtree: true }).length"
    )
    lit = fill_of(shape)

    player.page.emulate_media(reduced_motion="reduce")
    expect(shape).to_have_css("animation-name", "none")
    assert fill_of(shape) == lit
    player.board.evaluate("(board) => { board.dataset.state = 'playing'; }")
    assert fill_of(shape) != lit


def test_the_board_as_text_is_dark_on_pale_at_night(new_player):
    player = new_player(color_scheme="dark").open(SAMPLES["mochikoro"])
    player.choose("Board as text")
    text = grey_screen(player.dialog.locator(".board-text"))
    assert ImageStat.Stat(text).median[0] > 128


@pytest.mark.parametrize(("width", "height"), [(768, 1024), (820, 1180), (1024, 768)])
def test_home_fills_a_tablet(new_player, width, height):
    player = new_player({"viewport": {"width": width, "height": height}}).go("#/")
    last = player.button("Open a puzzle").bounding_box()
    assert 0.9 * height < last["y"] + last["height"] <= height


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
