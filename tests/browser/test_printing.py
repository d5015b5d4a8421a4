import re

import pytest
from playwright.sync_api import expect

from browsing.pixels import dark_share, printed_pages

ROUTES = ["#/hakoiri/6x6-20", "#/mochikoro/7x7-09", "#/hashi?size=7&seed=2"]

# The print dialog stays open until page.pdf() has done its work and fires afterprint.
HOLD_PRINT_DIALOG = "window.print = () => document.body.toggleAttribute('data-printing', true)"


@pytest.fixture
def player(new_player):
    player = new_player(color_scheme="dark")
    player.page.add_init_script(HOLD_PRINT_DIALOG)
    return player


def print_by(player, button):
    player.choose("Print")
    player.button(button).click()
    expect(player.page.locator("body[data-printing] .print-sheet")).to_be_attached()
    pages = printed_pages(player.page)
    expect(player.page.locator(".print-sheet")).to_have_count(0)
    return pages


def test_from_the_dark_theme_prints_are_ink_on_white_and_the_key_has_its_own_page(player):
    standing = player.page.locator(".standing")
    ink_in_key = {}
    for route in ROUTES:
        player.go(route)
        [(text, bare)] = print_by(player, "Print puzzle")
        assert "Answer key" not in text
        assert 0.005 < dark_share(bare) < 0.1
        expect(standing).not_to_contain_text(re.compile("Assisted|help"))

        player.click("0,0")
        player.press("1", "Shift+ArrowRight")
        expect(player.button("Undo")).to_be_enabled()
        [(_, puzzle), (text, key)] = print_by(player, "Print puzzle and answer key")
        assert puzzle.tobytes() == bare.tobytes(), "the player's marks are not printed"
        assert "Answer key" in text
        expect(standing).to_contain_text(re.compile("Assisted|help"))
        ink_in_key[route] = dark_share(key) - dark_share(bare)

    [(_, as_it_stands)] = printed_pages(player.go("#/mochikoro/7x7-09").page)
    assert 0.005 < dark_share(as_it_stands) < 0.1, "the browser's own Print shows the board"

    assert min(ink_in_key.values()) > 0
    # The board is a third of the page, and over a third of its cells are dark.
    assert ink_in_key["#/mochikoro/7x7-09"] > 0.08
