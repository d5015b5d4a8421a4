"""The whole board is in sight on every screen, and nothing runs into anything else."""

import pytest
from playwright.sync_api import expect

from browsing.launch import PHONE
from browsing.player import open_route
from browsing.solving import seed_link, win_by_mouse
from browsing.touch import Fingers
from lamplit.registry import GAMES
from support.shelves import LIBRARY

SCREENS = [(360, 640), (375, 553), (390, 664), (844, 390), (768, 1024), (1024, 768), (1440, 900)]
FINGERTIP = 44
WIDE_HASHI = open_route(f"hashi/17/17/2u2{'z' * 12}u2u2")
SUNDAY = "2026-01-11"

# What lies over the board or over something else, or beyond the window.
COLLISIONS = """() => {
  const parts = `.bar, .board-frame, .lesson, .run-status > *, .status, .minimap, .rail, .link-pad,
    .main-actions`;
  const boxes = [...document.querySelectorAll(parts)]
    .map((part) => [part.className || part.tagName, part.getBoundingClientRect()])
    .filter(([, box]) => box.height > 0);
  const overlap = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;
  return boxes.flatMap(([name, box], index) => [
    ...(box.bottom > innerHeight + 1 || box.right > innerWidth + 1 ? [`${name} is cut off`] : []),
    ...boxes
      .slice(0, index)
      .filter(([, other]) => overlap(box, other))
      .map(([other]) => `${name} on ${other}`),
  ]);
}"""


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.settle()
    player.settle()


def is_whole(player):
    return player.page.locator(".board-space.overflows").count() == 0


def island_width(player):
    return player.board.locator("[data-cell]").first.bounding_box()["width"]


def test_boards_open_whole_on_every_screen(new_player):
    player = new_player(PHONE)
    largest = [f"#/{game.about.id}/daily/{SUNDAY}" for game in GAMES]
    for route in (*largest, "#/mochikoro/7x7-01", WIDE_HASHI):
        player.go(route)
        for screen in SCREENS:
            resize(player, *screen)
            assert is_whole(player), (route, screen)
            assert player.page.evaluate(COLLISIONS) == [], (route, screen)


def test_numbered_islands_are_a_fingertip_wide_and_still_fit(new_player):
    player = new_player(PHONE).go("#/hashi?size=7&seed=1")
    # A last score takes room too.
    win_by_mouse(player, seed_link(7, 1))
    fitting = {5: SCREENS, 6: SCREENS, 7: SCREENS, 10: [(390, 664), (844, 390)], 12: []}
    for size, screens in fitting.items():
        player.go(f"#/hashi?size={size}&seed=2")
        for screen in SCREENS:
            resize(player, *screen)
            assert island_width(player) >= FINGERTIP - 0.01, (size, screen)
            assert is_whole(player) or screen not in screens, (size, screen)
            assert player.page.evaluate(COLLISIONS) == [], (size, screen)


def test_a_zoomed_board_has_a_minimap_that_pans_it_and_follows_the_cursor(new_player):
    player = new_player(PHONE)
    bare = player.go(WIDE_HASHI).labels()
    minimap = player.page.locator(".minimap")
    expect(minimap).to_have_count(0)
    player.button("Full size").tap()
    first, *_, last = bare
    expect(player.cell(last)).not_to_be_in_viewport()

    box = minimap.bounding_box()
    row, col = (int(number) + 0.5 for number in last.split(","))
    spot = box["x"] + box["width"] * col / 17, box["y"] + box["height"] * row / 17
    Fingers(player.page).tap(spot)
    expect(player.cell(last)).to_be_in_viewport()
    expect(player.cell(first)).not_to_be_in_viewport()
    low = minimap.locator("rect").bounding_box()["y"]
    player.press("ArrowRight")
    player.settle()
    expect(player.cell(player.focused_cell())).to_be_in_viewport(ratio=0.99)
    assert minimap.locator("rect").bounding_box()["y"] < low
    assert player.labels() == bare


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.about.id)
def test_every_lesson_fits_a_short_phone(new_player, game):
    player = new_player(PHONE)
    player.page.set_viewport_size({"width": 375, "height": 553})
    for lesson in LIBRARY.lessons(game):
        player.go(f"#/{game.about.id}/lesson/{lesson.technique}")
        assert is_whole(player), lesson.technique
        assert player.page.evaluate(COLLISIONS) == [], lesson.technique


def test_the_status_keeps_its_room_beside_the_buttons_on_a_low_screen(new_player):
    player = new_player(PHONE).go("#/hashi?size=7&seed=1")
    resize(player, 844, 340)
    player.button("Buttons").tap()
    player.cell(player.page.locator("[data-cell]").first.get_attribute("data-cell")).tap()
    player.press("Shift+ArrowUp")
    expect(player.status.get_by_text("No island lies that way.")).to_be_in_viewport(ratio=1)
    assert player.status.bounding_box()["height"] >= 16
    assert player.page.evaluate(COLLISIONS) == []


def test_a_trial_and_notes_leave_the_board_where_it_is(new_player):
    player = new_player(PHONE).go("#/hakoiri/5x5-01")
    for screen in SCREENS:
        resize(player, *screen)
        before = player.board.bounding_box()
        player.press("t", "n")
        expect(player.button("Keep")).to_be_visible()
        player.settle()
        assert player.board.bounding_box() == before, screen
        assert player.page.evaluate(COLLISIONS) == [], screen
        player.press("t", "n")
