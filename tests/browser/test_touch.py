"""Fingers on a phone, and boards that are larger than the screen."""

import pytest
from playwright.sync_api import expect

from browsing.launch import PHONE
from browsing.solving import SAMPLES
from browsing.touch import middle_of

FORTY_BY_SIXTY = "mochikoro/40/60/" + "z" * 120


@pytest.fixture
def player(new_player):
    return new_player(PHONE)


def cell_width(player):
    return player.cell("0,0").bounding_box()["width"]


def test_a_pinch_zooms_and_marks_nothing_in_any_game(player, fingers):
    for link in SAMPLES.values():
        bare, width = player.open(link).labels(), cell_width(player)
        fingers.put(player.centre("0,0"))
        fingers.slide(player.centre("0,2"))
        fingers.put(player.centre("2,2"))
        fingers.slide(player.centre("0,2"), player.centre("4,2"))
        fingers.lift()
        assert player.labels() == bare
        assert cell_width(player) > width
        expect(player.button("Undo")).to_be_disabled()


def test_a_second_finger_off_the_board_cancels_a_stroke_whichever_lands_first(player, fingers):
    bare = player.open(SAMPLES["mochikoro"]).labels()
    below = middle_of(player.status)
    for order in (list, reversed):
        for point in order([player.centre("4,0"), below]):
            fingers.put(point)
        fingers.slide(*order([player.centre("4,2"), below]))
        fingers.lift()
        assert player.labels() == bare
    player.cell("2,2").tap()
    assert player.holds("2,2") == "dark"


def test_an_arrow_pans_and_marks_nothing_even_as_it_goes(player, fingers):
    bare = player.open(FORTY_BY_SIXTY).labels()
    player.button("Full size").tap()
    for side, back, axis in (("right", "left", 0), ("down", "up", 1)):
        start = player.centre("0,0")[axis]
        fingers.tap(middle_of(player.page.locator(f".more-{side} .icon")))
        assert player.labels() == bare
        assert player.centre("0,0")[axis] < start - 100

        arrow = player.page.locator(f".more-{back} .icon")
        point = middle_of(arrow)
        fingers.tap(point)
        expect(arrow).to_be_hidden()
        fingers.tap(point, quickly=True)
        assert (player.labels(), player.centre("0,0")[axis]) == (bare, start)


def test_strokes_end_cleanly_however_they_end(player, fingers):
    bare = player.open(SAMPLES["mochikoro"]).labels()
    fingers.put(player.centre("4,0"))
    fingers.slide(player.centre("4,2"))
    fingers.get_interrupted()
    assert player.labels() == bare
    expect(player.board.locator(".ghosts > g")).to_have_count(0)

    x, _ = player.centre("4,0")
    fingers.swipe(player.centre("4,0"), (x, 840))
    player.cell("4,2").tap()
    assert [player.holds(f"4,{col}") for col in range(3)] == ["dark", "undecided", "dark"]

    # A browser that takes a quick swipe for a fling spends the next tap on stopping it.
    box = player.button("Pale").bounding_box()
    target = player.centre("4,4")
    fingers.swipe(player.centre("2,0"), player.centre("2,4"))
    player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    player.page.touchscreen.tap(*target)
    assert (player.holds("2,0"), player.holds("4,4")) == ("dark", "pale")


def test_a_large_board_pans_zooms_and_has_an_overview(player, fingers):
    bare = player.open(FORTY_BY_SIXTY).labels()
    expect(player.board).to_be_in_viewport(ratio=0.99)
    player.button("Full size").tap()
    assert cell_width(player) >= 44

    def pans(gesture):
        before = player.centre("0,0")
        gesture()
        return player.labels() == bare and player.centre("0,0")[1] < before[1]

    def two_fingers():
        fingers.put((150, 400))
        fingers.put((250, 400))
        fingers.slide((100, 250), (200, 250))
        fingers.lift()

    assert pans(two_fingers)
    player.button("Pan").tap()
    assert pans(lambda: fingers.swipe((200, 400), (150, 250)))

    player.button("Dark").tap()
    player.cell("10,6").tap()
    assert [cell for cell, name in player.labels().items() if name != bare[cell]] == ["10,6"]

    width = cell_width(player)
    player.button("Zoom out").tap()
    assert cell_width(player) < width
    player.press(*["ArrowDown"] * 25)
    expect(player.cell("35,6")).to_be_in_viewport(ratio=0.99)

    marked = player.labels()
    player.choose("Whole chart")
    overview = player.dialog.get_by_role("img")
    expect(overview).to_be_in_viewport(ratio=0.99)
    expect(overview.locator(".ebony")).to_have_count(1)
    overview.tap()
    assert player.labels() == marked


def test_a_cropped_board_shows_where_it_goes_on_and_once_fitted_stays_so(player):
    arrows = player.page.locator(".more-board:visible")
    player.go("#/hashi?size=12&seed=1")
    expect(arrows).to_have_class("more-board more-right")
    player.button("Explain").tap()
    expect(player.board).to_be_in_viewport(ratio=0.99)
    expect(arrows).to_have_count(0)
    player.button("Close the explanation").tap()
    expect(arrows).to_have_count(1)

    player.go("#/hashi?size=12&seed=2").button("Fit to screen").tap()
    player.page.set_viewport_size({"width": 360, "height": 700})
    expect(player.board).to_be_in_viewport(ratio=0.99)
    player.go("#/hashi?size=11&seed=2")
    expect(player.board).to_be_in_viewport(ratio=0.99)
    player.press("0")
    expect(player.board).not_to_be_in_viewport(ratio=0.99)


def test_the_wheel_scrolls_and_zooms_a_large_board_without_marking_it(new_player):
    player = new_player().open(FORTY_BY_SIXTY)
    player.button("Full size").click()
    bare, width = player.labels(), cell_width(player)
    player.page.mouse.move(*player.centre("5,5"))
    player.page.mouse.wheel(0, 300)
    expect(player.cell("0,0")).not_to_be_in_viewport()
    player.page.keyboard.down("Control")
    player.page.mouse.wheel(0, -100)
    player.page.keyboard.up("Control")
    assert player.labels() == bare
    assert cell_width(player) > width
