"""Back returns to where the player was, and an atlas leads to the right chart."""

import pytest
from playwright.sync_api import expect

from browsing.launch import PHONE
from browsing.solving import chart_link, win_by_mouse


def follow(player, link):
    """Follow a link, and return how far down its page was."""
    link.scroll_into_view_if_needed()
    scroll = player.page.evaluate("scrollY")
    link.click()
    player.settle()
    return scroll


def go_back(player):
    player.page.get_by_role("link", name="Back", exact=True).click()
    player.settle()
    return player.route, player.page.evaluate("scrollY")


@pytest.mark.parametrize("puzzle", ["#/hashi?size=7&seed=3", "#/hakoiri/4x4-02"])
def test_help_and_its_lessons_lead_back_the_way_that_they_were_reached(new_player, puzzle):
    player = new_player(PHONE).go(puzzle)
    player.button("Rules").click()
    follow(player, player.link("Worked examples and lessons"))
    help_route = player.route
    expect(player.link("Back to your puzzle")).to_have_attribute("href", puzzle)
    lesson = player.page.locator(".lesson-links a").last
    scroll = follow(player, lesson)
    player.reload()
    assert scroll > 0
    assert go_back(player) == (help_route, scroll)
    expect(lesson).to_be_focused()
    assert go_back(player) == (puzzle, 0)


def test_a_past_daily_leads_back_to_its_place_in_the_calendar(new_player):
    # A month fits an upright phone, so only one on its side scrolls.
    player = new_player(PHONE | {"viewport": {"width": 844, "height": 390}}).go("#/")
    player.go("#/daily?until=2026-03-01")
    player.page.get_by_role("radio", name="Mochikoro").tap()
    last_day = player.link("Mochikoro, Tue 31 Mar")
    scroll = follow(player, last_day)
    assert scroll > 0
    assert go_back(player) == ("#/daily?until=2026-03-01", scroll)
    follow(player, last_day)
    player.page.go_back()
    player.settle()
    assert player.page.evaluate("scrollY") == scroll
    assert go_back(player)[0] == "#/"


def test_the_atlas_suggests_a_chart_and_filters_its_shelves(player):
    player.go("#/hakoiri")
    charts, suggestion = player.page.locator(".chart"), player.link("Next for you")
    follow(player, suggestion)
    win_by_mouse(player, chart_link("hakoiri", "4x4-01"))
    assert go_back(player) == ("#/hakoiri", 0)
    expect(suggestion).to_have_attribute("href", "#/hakoiri/4x4-02")

    player.page.get_by_role("radio", name="easy").check()
    assert set(charts.locator(".grade").all_text_contents()) == {"easy"}
    easy = charts.count()
    player.page.get_by_role("switch", name="Unfinished only").check()
    expect(charts).to_have_count(easy - 1)
    scroll = follow(player, charts.last)
    assert go_back(player) == ("#/hakoiri", scroll)
    expect(charts).to_have_count(easy - 1)


def test_up_from_a_shelfs_top_row_reaches_the_shelf_above(player):
    player.go("#/hakoiri").button("5×5").click()
    expect(player.page.locator("#shelf-1 .chart").first).to_be_focused()
    player.press("ArrowUp", "ArrowUp")
    expect(player.page.locator("#shelf-0 .chart:focus")).to_have_count(1)


def test_down_on_a_rail_of_two_rows_moves_down(player):
    player.go("#/hakoiri/4x4-01").press("Enter", "ArrowDown")
    expect(player.button("Empty")).to_be_focused()
    player.press("ArrowRight", "ArrowUp")
    expect(player.button("Square")).to_be_focused()


def test_escape_closes_a_dialog_and_then_goes_back_from_any_page(player):
    player.go("#/").link("Hakoiri").first.click()
    expect(player.title).to_contain_text("Hakoiri")
    player.button("Settings").click()
    player.press("Escape")
    player.link("How to play").click()
    expect(player.title).to_contain_text("How to play")
    for route in ("#/hakoiri", "#/"):
        player.press("Escape")
        player.page.wait_for_url(f"**/{route}")
        player.settle()
