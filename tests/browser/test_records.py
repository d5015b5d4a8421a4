"""Clocks, named times and scores, and passing them to a friend."""

import re
from datetime import datetime, timedelta
from urllib.parse import quote

from PIL import Image
from playwright.sync_api import expect

from browsing.solving import chart_link, seed_link, win_by_mouse

NOON = datetime(2027, 1, 15, 12)
HOSTILE_NAME = "<img src=x onerror=alert(1)>"

RECORD_PAINTED_TEXT = """
window.painted = [];
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
  painted.push(text);
  fillText.call(this, text, ...place);
};
"""

BAD_LINKS = {
    "#/hashi/challenge?size=7&seed=2&score=99.5": "score must be a whole number",
    "#/hashi/challenge?size=7&seed=2&score=1001": "1000",
    "#/hashi/challenge?size=7&seed=2&seed=3&score=9": "more than once",
    "#/hashi/challenge?size=8&seed=2&score=9": "size is 7",
    "#/hakoiri/challenge?size=7&seed=2&score=9": "another game",
    "#/hakoiri/record?chart=4x4-01&name=Ada&time=-5": "time must be",
    "#/mochikoro/record?chart=4x4-99&name=Ada&time=5000": "4x4-99",
    "#/mochikoro/record?chart=4x4-01&name=&time=5000": "name is empty",
}


def test_the_clock_runs_through_a_restart_and_a_reload_and_the_time_is_then_local(player):
    player.page.clock.install(time=NOON)
    player.go("#/mochikoro/4x4-01").click("0,1")
    player.page.clock.fast_forward("02:00:00")
    player.choose("Restart")
    player.button("Restart").click()
    player.reload()
    expect(player.clock).to_have_text(re.compile(r"^2:\d\d:\d\d$"))
    player.press("z")
    assert player.holds("0,1") == "dark"

    player.press("y")
    win_by_mouse(player, chart_link("mochikoro", "4x4-01"))
    expect(player.status).to_contain_text(re.compile("Solved in 2:.*local", re.DOTALL))
    expect(player.button("Add your name")).to_be_hidden()
    player.button("Replay as practice").click()
    expect(player.page.locator(".run-status")).to_contain_text("Practice")
    expect(player.clock).to_be_hidden()


def test_a_system_clock_set_backwards_gives_no_negative_or_verified_time(player):
    player.page.clock.install(time=NOON)
    player.go("#/mochikoro/4x4-01")
    player.page.clock.fast_forward("01:00:00")
    player.page.clock.set_system_time(NOON - timedelta(days=1))
    player.click("0,1")
    player.settle()
    expect(player.clock).to_have_text(re.compile(r"^1:\d\d:\d\d$"))
    player.press("z")
    win_by_mouse(player, chart_link("mochikoro", "4x4-01"))
    expect(player.status).to_contain_text(re.compile("Solved in 1:.*local", re.DOTALL))


def test_a_name_stays_text_on_the_card_in_the_link_and_on_a_friends_page(player, new_player):
    player.page.add_init_script(RECORD_PAINTED_TEXT)
    win_by_mouse(player.go("#/hakoiri/4x4-01"), chart_link("hakoiri", "4x4-01"))
    expect(player.status).to_contain_text("Verified")
    player.button("Add your name").click()
    player.dialog.get_by_label("Your name").fill(HOSTILE_NAME)
    player.press("Enter")
    link = player.copy("Copy record link")
    assert f"name={quote(HOSTILE_NAME, safe='')}&" in link
    assert f"by {HOSTILE_NAME}" in player.page.evaluate("painted")
    expect(player.page.locator("img")).to_have_count(0)

    friend = new_player().go(link.removeprefix(player.site))
    times = friend.page.get_by_role("list", name="Named times")
    expect(times).to_contain_text(HOSTILE_NAME + "self-reported")
    expect(friend.page.locator("img")).to_have_count(0)
    friend.link("Play this chart").click()
    friend.choose("Times")
    expect(times).to_contain_text(HOSTILE_NAME)
    expect(friend.page.locator("img")).to_have_count(0)
    friend.go("#/hakoiri")
    expect(friend.link("4×4 chart 1 easy")).to_contain_text(HOSTILE_NAME)
    expect(friend.link("4×4 chart 1 easy")).to_contain_text("self-reported")
    expect(friend.page.locator("img")).to_have_count(0)


def test_a_challenge_is_played_once_compared_and_passed_on(player):
    challenge = "#/hashi/challenge?size=7&seed=2&score=999"
    player.page.add_init_script(RECORD_PAINTED_TEXT)
    player.go(challenge)
    expect(player.page.get_by_role("main")).to_contain_text("999")
    expect(player.board).to_be_hidden()
    player.button("Start same challenge").click()
    for _single_double_none in range(3):
        player.drag("0,0", "0,3")
    win_by_mouse(player, seed_link(7, 2))
    expect(player.status).to_contain_text("You 998, challenger 999: lower (-1)")

    own_link = player.site + challenge.replace("999", "998")
    assert player.copy("Copy challenge link") == own_link
    with Image.open(player.download("Download result card")) as card:
        assert (card.format, card.size) == ("PNG", (1200, 630))
        assert card.convert("L").getpixel((200, 170)) > 150, "the board is on it"
    assert {"998", "7×7 · seed 2"} <= set(player.page.evaluate("painted"))

    player.page.evaluate("navigator.share = async (data) => { window.shared = data }; undefined")
    player.button("Share challenge").click()
    assert player.page.evaluate("shared.url") == own_link

    player.button("New puzzle").click()
    expect(player.title).not_to_have_text(re.compile(r"seed 2\s*$"))
    expect(player.button("Last score 998 self-reported")).to_be_visible()
    player.go(challenge)
    expect(player.link("Back to the puzzle")).to_be_visible()
    expect(player.button("Start same challenge")).to_be_hidden()


def test_a_wrong_link_is_refused_with_its_cause_and_ordinary_play_opens(player):
    for link, cause in BAD_LINKS.items():
        player.go(link)
        expect(player.notices).to_contain_text(cause)
        game = "hashi" if "/challenge" in link else link.split("/")[1]
        expect(player.title).to_contain_text(game.title())
        expect(player.board if game == "hashi" else player.button("Endless")).to_be_visible()
    assert not any(key.startswith("lamplit:best") for key in player.stored())
