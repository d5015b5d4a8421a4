"""Explain, Hint, Reveal, lessons and the help page."""

import re
from datetime import datetime

from playwright.sync_api import expect

from browsing.solving import SAMPLES, by_mouse, chart_link, winning_moves
from lamplit.registry import game_named
from support.shelves import LIBRARY

NO_CLUES = "hakoiri/3/3/0000i"


def test_explain_says_where_then_why_then_moves_and_points_out_a_mistake_first(player):
    bare = player.go("#/mochikoro/4x4-01").labels()
    player.button("Explain").click()
    player.accept_help()
    expect(player.status).to_contain_text("Look at")
    expect(player.board.locator(".veil")).to_be_visible()
    expect(player.page.locator(".run-status")).to_contain_text("Assisted")
    player.button("Why?").click()
    expect(player.status).to_contain_text(re.compile(r"row \d, column \d"))
    assert player.labels() == bare
    player.button("Make the move").click()
    correct = player.labels()
    assert (player.holds("0,1"), player.holds("1,0")) == ("dark", "dark")

    player.click("2,2")
    player.click("0,2")
    player.button("Explain").click()
    expect(player.status).to_contain_text("mistake")
    player.button("Go back to my last correct position").click()
    assert player.labels() == correct

    player.choose("Reveal solution")
    expect(player.cell("2,2")).to_have_accessible_name("Row 3, column 3: pale")
    player.click("2,2")
    player.button("Hide solution").click()
    assert player.labels() == correct

    for _ in winning_moves(chart_link("mochikoro", "4x4-01")):
        for _where_why_move in range(3):
            player.press("e")
            player.settle()
    expect(player.status).to_contain_text("no time is kept")


def test_a_what_if_is_stepped_in_ghost_marks_and_its_lesson_is_then_learnt(player):
    start = player.go("#/mochikoro/lesson/what-if").labels()
    ghosts = player.board.locator(".marks .ghost")
    player.button("Explain").click()
    player.button("Why?").click()
    expect(player.status).to_contain_text("Suppose")
    expect(ghosts).to_have_count(1)
    player.button("Next step").click()
    expect(player.status).to_contain_text("Supposing · Step 2")
    expect(ghosts).not_to_have_count(1)
    player.press("Enter")
    expect(player.status).to_contain_text("Supposing · Step 3")
    player.press("ArrowLeft", "ArrowLeft")
    expect(ghosts).to_have_count(1)
    assert player.labels() == start
    player.press("Escape")
    expect(ghosts).to_have_count(0)

    for button in ("Explain", "Why?", "Make the move"):
        player.button(button).click()
    expect(player.page.locator(".victory")).to_be_visible()


def test_an_explanation_leads_to_a_lesson_that_is_played_by_hand(player):
    player.go("#/mochikoro/4x4-01")
    player.button("Explain").click()
    player.accept_help()
    player.button("Why?").click()
    player.status.get_by_role("link", name="Finished island").click()
    expect(player.page.get_by_role("heading", name="Finished island")).to_be_visible()
    lesson = LIBRARY.lesson_named(game_named("mochikoro"), "finished-island")
    for move in winning_moves(lesson.puzzle):
        if player.holds(move.cell) == "undecided" and player.button(move.tool).is_visible():
            by_mouse(player, move)
    player.link("Back to your puzzle").click()
    expect(player.title).to_contain_text("No. 1")

    player.go("#/hakoiri/help").link("Finished room").click()
    player.button("Empty").click()
    expect(player.status).not_to_contain_text("not the move")
    assert player.holds(player.focused_cell()) == "empty"
    assert player.holds("0,0") == "square"


def test_where_the_techniques_stall_explain_offers_a_hint(player):
    player.open(NO_CLUES)
    expect(player.status).to_contain_text("several solutions")
    player.press("ArrowDown", "e")
    player.accept_help()
    expect(player.status).to_contain_text("A hint can still")
    player.button("Hint").click()
    decided = [cell for cell, name in player.labels().items() if "undecided" not in name]
    assert decided == ["1,0"]


def test_watch_how_to_play_runs_pauses_and_steps(player):
    clock = player.page.clock
    clock.install(time=datetime(2027, 1, 15, 12))
    player.go("#/hashi/help")
    clock.pause_at(datetime(2027, 1, 15, 13))
    step = player.page.locator(".walkthrough small")
    bridges = player.page.locator(".walkthrough .span")
    expect(bridges).to_have_count(0)
    player.button("Play").click()
    expect(step).to_contain_text("Step 1 ")
    clock.fast_forward("01:00")
    expect(step).to_contain_text("Step 2 ")
    player.button("Pause").click()
    clock.fast_forward("01:00")
    expect(step).to_contain_text("Step 2 ")
    player.button("Next step").click()
    expect(step).to_contain_text("Step 3 ")
    expect(bridges).not_to_have_count(0)
    player.button("Previous step").click()
    expect(step).to_contain_text("Step 2 ")


def test_every_game_explains_its_endless_puzzles_dailies_and_lessons(player):
    for game in SAMPLES:
        for route in (f"#/{game}?size=6&grade=hard&seed=1", f"#/{game}/daily/2026-01-05"):
            bare = player.go(route).labels()
            assert player.route == route
            player.button("Explain").click()
            player.accept_help()
            for button in ("Why?", "Make the move"):
                player.button(button).click()
            assert player.labels() != bare
        player.go(f"#/{game}/help")
        expect(player.title).to_have_text(f"How to play {game.title()}")
        player.page.locator(".lesson-links a").last.click()
        player.button("Explain").click()
        expect(player.button("Why?")).to_be_visible()
        expect(player.notices).to_be_empty()
