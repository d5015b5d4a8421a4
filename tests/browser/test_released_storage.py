"""The first release's storage, in today's page."""

from playwright.sync_api import expect

from browsing.solving import by_mouse, chart_link, seed_link, winning_moves
from support.released import LOCAL_STORAGE


def test_every_game_is_won_from_the_first_releases_saves(player):
    player.page.goto(f"{player.site}icon.svg")
    player.page.evaluate("(entries) => Object.assign(localStorage, entries)", LOCAL_STORAGE)
    player.go("#/")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    assert player.go("#/mochikoro/5x5-02").holds("0,0") == "pale"  # left unanswered

    for route, moves in {
        "#/hakoiri/5x5-02": winning_moves(chart_link("hakoiri", "5x5-02"))[7:],
        "#/mochikoro/7x7-01": winning_moves(chart_link("mochikoro", "7x7-01"))[26:],
        "#/hashi?size=6&seed=9": winning_moves(seed_link(6, 9))[4:],
    }.items():
        player.go(route)
        for move in moves:
            by_mouse(player, move)
        player.expect_state("solved")
