"""Asking "Why here?", stepping through cases, the introduction, a drill and the review."""

import gzip

import pytest
from playwright.sync_api import expect

from browsing.launch import PHONE
from browsing.solving import FLICKS, by_touch, chart_link, winning_moves
from browsing.touch import middle_of
from lamplit.registry import GAMES


@pytest.fixture
def player(new_player):
    return new_player(PHONE)


def press(player, fingers, name):
    """Tap a button or a link, at a pace that is no double tap."""
    control = player.button(name).or_(player.page.get_by_role("link", name=name, exact=True))
    expect(control.first).to_be_visible()
    player.page.wait_for_selector(".afterwards[inert]", state="detached")
    fingers.tap(middle_of(control.first))
    player.settle()


def test_why_here_asks_about_a_cell_instead_of_marking_it(player, fingers):
    bare = player.open("mochikoro/3/3/1m1").labels()
    player.choose("Why here?")
    expect(player.status).to_contain_text("Which cell?")
    fingers.tap(player.centre("0,0"))
    player.accept_help()
    expect(player.status).to_contain_text("given")
    fingers.tap(player.centre("2,1"))
    player.accept_help()
    expect(player.status).to_contain_text("whole island")
    assert player.labels() == bare
    press(player, fingers, "Make the move")
    assert player.holds("2,1") == "dark"


def test_why_here_asks_about_a_link_by_touch_and_by_keys(player, fingers):
    bare = player.open("hashi/3/3/1g2i1g2").labels()
    press(player, fingers, "Explain")
    player.accept_help()
    press(player, fingers, "Ask elsewhere")
    fingers.tap(player.between("0,0", "2,0"))
    expect(player.status).to_contain_text("no bridge goes there")
    assert player.labels() == bare
    press(player, fingers, "Note it down")
    expect(player.board.locator(".barred")).to_have_count(1)

    player.press("q", "Enter", "ArrowRight", "Enter")
    expect(player.status.locator(".explanation-step")).to_be_visible()
    expect(player.board.locator(".marks:not(.other-marks) .span")).to_have_count(0)


def test_cases_are_stepped_through_one_at_a_time(player, fingers):
    player.go("#/hakoiri/lesson/room-routes")
    for name in ("Explain", "Why?"):
        press(player, fingers, name)
    step = player.status.inner_text()
    fingers.tap(middle_of(player.page.get_by_role("button", name="See the")))
    expect(player.status).to_contain_text("Case 1 of")
    expect(player.board.locator(".some-shape.ghost").first).to_be_visible()
    press(player, fingers, "Next step")
    expect(player.status).to_contain_text("Case 2 of")
    press(player, fingers, "Back to the step")
    assert player.status.inner_text() == step


def test_a_mistake_says_why_it_is_wrong(player, fingers):
    bare = player.open("mochikoro/3/3/1m1").labels()
    fingers.tap(player.centre("1,1"))
    press(player, fingers, "Explain")
    player.accept_help()
    press(player, fingers, "Why is it wrong?")
    expect(player.status).to_contain_text("Suppose that your mark")
    press(player, fingers, "Go back")
    assert player.labels() == bare


def test_a_newcomer_plays_the_introduction_through_to_a_first_win(player, fingers):
    player.page.clock.install()
    player.go("#/hakoiri")
    press(player, fingers, "Learn it in two minutes")
    expect(player.clock).to_have_count(0)
    fingers.flick(player.centre("0,2"), *FLICKS["left"])
    # A broken rule is reason enough, and the tools stay at hand.
    expect(player.status).to_contain_text("more than one circle")
    player.page.clock.run_for(2000)
    player.settle()
    expect(player.button("Triangle")).to_be_visible()
    for cell, way in (("0,2", "right"), ("1,1", "down"), ("0,3", "up"), ("0,1", "up")):
        fingers.flick(player.centre(cell), *FLICKS[way])
        press(player, fingers, "Next")
    for move in winning_moves(GAMES[0].help.intro[-1].link):
        by_touch(player, fingers, move)
    expect(player.status).to_contain_text("Your first win")
    press(player, fingers, "Play Hakoiri")
    expect(player.link("Next for you")).to_be_visible()
    expect(player.link("Learn it in two minutes")).to_have_count(0)


def test_a_wrong_try_that_breaks_no_rule_yet_is_followed_until_it_does(player, fingers):
    player.go("#/mochikoro/lesson/what-if")
    bare = player.labels()
    fingers.tap(player.centre("1,0"))
    expect(player.status).to_contain_text("Suppose that your mark")
    press(player, fingers, "Take it back")
    assert player.labels() == bare


def test_the_offer_can_be_skipped_for_good_and_the_rules_have_their_diagrams(player, fingers):
    player.go("#/hashi?size=5&seed=1")
    press(player, fingers, "Skip")
    player.reload()
    expect(player.link("Learn it in two minutes")).to_have_count(0)
    press(player, fingers, "Rules")
    expect(player.dialog.locator("figure")).to_have_count(
        sum(len(rule.diagrams) for rule in GAMES[2].help.rules)
    )


@pytest.mark.own_worker
def test_a_drill_is_downloaded_on_demand_and_counts_on_the_course(player, fingers):
    drills = []

    def note(response):
        if "/scenes/" in response.url and b"drills.jsonl" in gzip.decompress(response.body()):
            drills.append(response.url)

    player.page.on("response", note)
    player.go("#/mochikoro/learn")
    assert drills == []
    fingers.tap(middle_of(player.page.locator(".suggestions a")))
    expect(player.title).to_contain_text("Drill · 1 of 10")
    assert len(drills) == 1
    for name in ("Explain", "Why?", "Make the move", "Next position"):
        press(player, fingers, name)
    expect(player.title).to_contain_text("Drill · 2 of 10")
    press(player, fingers, "Back")
    expect(player.link("Finished island 1 of 10 done")).to_be_visible()


def test_a_review_replays_the_solve_and_links_a_long_pause_to_its_drill(player, fingers):
    player.page.clock.install()
    player.go("#/hakoiri/4x4-01")
    for number, move in enumerate(winning_moves(chart_link("hakoiri", "4x4-01"))):
        if number == 4:
            player.settle()
            player.page.clock.fast_forward("02:00")
        by_touch(player, fingers, move)
    press(player, fingers, "Review")
    expect(player.status).to_contain_text("1 long pause")
    press(player, fingers, "Next pause or slip")
    expect(player.status).to_contain_text("Move 5 · 2:0")
    assert "/drill/" in player.status.get_by_role("link").get_attribute("href")
    press(player, fingers, "Play")
    expect(player.page.get_by_role("slider")).not_to_have_value("5")
    player.press("Escape")
    expect(player.link("Next chart")).to_be_focused()
    player.expect_state("solved")
