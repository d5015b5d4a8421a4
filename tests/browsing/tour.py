"""A walk through every screen and dialog, for checks that must hold on all of them.

To look at them yourself: `python -m browsing.tour OUT_DIR`, from the tests/ folder. It has --help.
"""

import argparse
import re
import tempfile
from itertools import product
from pathlib import Path

from playwright.sync_api import expect

from browsing.launch import DESKTOP, PHONE, chromium, serving
from browsing.player import Player
from browsing.solving import (
    SAMPLES,
    by_mouse,
    chart_link,
    daily_link,
    seed_link,
    win_by_mouse,
    winning_moves,
)
from lamplit.core.messages import Message
from lamplit.publish.site import build_site
from lamplit.translations.catalogue import language_named, language_tags
from support.packs import SAMPLE, WITH_SAMPLE

DEVICES = {
    "small": PHONE | {"viewport": {"width": 360, "height": 640}},
    "phone": PHONE,
    "landscape": PHONE | {"viewport": {"width": 844, "height": 390}},
    "desktop": DESKTOP,
}
THEMES = ("dark", "light")
# The items of a chart's menu that open a dialog.
MENU_DIALOGS = [
    *("Checkpoints", "Restart", "Whole chart", "Board as text", "Times", "Share or embed"),
    *("Print", "New puzzle", "Open a puzzle", "Settings"),
]


def tour(player):
    """Yield the name of each stop, with the page showing it."""
    for part in (
        _first_visit,
        _charts,
        _challenge,
        _teaching,
        _pack,
        _daily,
        _workshop,
        _sets,
        _pages,
    ):
        for name in part(player):
            player.settle()
            yield name


def _dialogs(player, *items):
    for item in items:
        player.choose(item)
        expect(player.dialog).not_to_have_accessible_name(player.words("Menu"))
        yield item.lower().replace(" ", "-")
        player.press("Escape")


def _expect_status(player, english):
    pieces = re.split(r"\{.*?\}", player.language.template(Message(english, {})))
    expect(player.status).to_contain_text(max(pieces, key=len).strip())


def _play_part(player, link, share):
    moves = winning_moves(link)
    done = round(len(moves) * share)
    for move in moves[:done]:
        by_mouse(player, move)
    return moves[done:]


def _first_visit(player):
    player.go("#/stats")
    yield "no-statistics"


def _charts(player):
    player.go("#/mochikoro/7x7-09")
    _play_part(player, chart_link("mochikoro", "7x7-09"), 0.5)
    yield "mochikoro"
    player.go("#/hakoiri/6x6-20")
    rest = _play_part(player, chart_link("hakoiri", "6x6-20"), 0.55)
    player.click(rest[3].cell)
    player.press("Shift+Digit1", "Shift+Digit3")
    player.click(rest[0].cell)
    yield "hakoiri"
    player.press("t", "n", "1")
    yield "trial"
    player.press("t", "n")
    player.button("Menu").click()
    yield "menu"
    player.button("Checkpoints").click()
    player.button("Set a checkpoint").click()
    yield "checkpoints"
    player.press("Escape")
    yield from _dialogs(player, "Restart", "Whole chart", "Share or embed", "Print", "Settings")
    yield from _dialogs(player, "Open a puzzle")
    player.button("Rules").click()
    yield "rules"

    player.go("#/mochikoro/daily/2026-01-05").button("Pause").click()
    yield "paused"

    player.go("#/hakoiri/4x4-01")
    moves = winning_moves(chart_link("hakoiri", "4x4-01"))
    for move in moves[:2]:
        by_mouse(player, move._replace(tool="Square"))
    yield "broken-rule"
    for move in moves:
        by_mouse(player, move)
    expect(player.link("Next chart")).to_be_focused()
    yield "won"
    player.button("Review").click()
    player.button("Next pause or slip").click()
    yield "review"
    player.button("Close the review").click()
    player.button("Add your name").click()
    player.dialog.get_by_label(player.words("Your name")).fill("Ada")
    yield "times"
    player.button("Claim and share").click()
    expect(player.dialog.get_by_role("img")).to_be_visible()
    yield "record-card"


def _challenge(player):
    player.go("#/hashi/challenge?size=7&seed=2&score=997")
    yield "challenge"
    player.button("Start same challenge").click()
    rest = _play_part(player, seed_link(7, 2), 0.6)
    player.click(rest[-1].cell)
    yield "hashi"
    player.button("Buttons").click()
    yield "hashi-buttons"
    player.button("Hide buttons").click()
    yield from _dialogs(player, "Board as text", "New puzzle")
    for move in rest:
        by_mouse(player, move)
    expect(player.button("New puzzle")).to_be_focused()
    yield "scored"
    player.choose("Last score")
    expect(player.dialog.get_by_role("img")).to_be_visible()
    yield "score-card"
    player.go("#/hashi?size=12&seed=5")
    player.choose("Reveal solution")
    yield "large-revealed"


def _teaching(player):
    player.go("#/hakoiri/5x5-30")
    player.button("Explain").click()
    yield "help-question"
    player.accept_help()
    yield "explain-look"
    player.button("Why?").click()
    yield "explain-why"
    player.go("#/mochikoro/lesson/what-if")
    yield "lesson"
    player.button("Explain").click()
    player.button("Why?").click()
    player.button("Next step").click()
    yield "what-if"
    player.go("#/hashi/intro/3")
    yield "introduction"


def _pack(player):
    player.go("#/").button("Packs").click()
    yield "packs"
    win_by_mouse(player.go("#/pack/autumn/1"), SAMPLE.entries[0].puzzle)
    player.link("Next puzzle").click()
    yield "pack-puzzle"
    player.go("#/pack/autumn")
    yield "pack"


def _daily(player):
    win_by_mouse(player.go("#/hashi/daily/2026-01-05"), daily_link("hashi", "2026-01-05"))
    expect(player.button("Share result")).to_be_visible()
    yield "daily-won"


def _workshop(player):
    player.go("#/").button("Make a puzzle").click()
    yield "make-a-puzzle"
    player.go("#/hakoiri/edit")
    yield "editor-blank"
    player.press("f")
    _expect_status(player, "One solution · {grade}")
    yield "editor-one"
    yield from _dialogs(player, "Title, size and symmetry", "Findings", "Share or export")
    yield from _dialogs(player, "Add to a set", "New draft", "Drafts")
    player.go("#/mochikoro/edit").press("4", "ArrowRight", "ArrowRight", "ArrowDown", "6")
    _expect_status(player, "Several solutions")
    yield "editor-several"
    player.go("#/hashi/edit").press("3", "ArrowRight", "ArrowRight", "1")
    _expect_status(player, "No solution")
    yield "editor-none"
    player.go("#/mochikoro").button("Print a booklet").click()
    yield "booklet"
    player.button("Preview").click()
    expect(player.button("Print puzzles")).to_be_enabled()
    yield "booklet-preview"
    player.press("Escape")


def _sets(player):
    player.go("#/").button("Open a puzzle").click()
    player.dialog.get_by_role("textbox").fill(
        "3,0,6,0,2\n0,0,0,0,0\n1,0,5,0,3\n0,0,0,0,0\n0,0,4,0,4"
    )
    player.press("Enter")
    expect(
        player.page.get_by_role("dialog", name=player.words("Which game is it?"))
    ).to_be_visible()
    yield "which-game"
    player.press("Escape", "Escape")
    player.open("\n".join([*SAMPLES.values(), "hashi/5/5/3g"]))
    left_out = player.language.template(Message("Line {line} was left out: {cause}", {}))
    expect(player.notices).to_contain_text(left_out.partition("{cause}")[0].format(line=4).strip())
    yield "set"
    player.button("Edit").click()
    player.dialog.get_by_text(player.words("Remove puzzles")).click()
    yield "edit-set"
    player.button("Delete this set").click()
    yield "delete-set"
    player.press("Escape", "Escape")
    player.go("#/").button("Packs").click()
    yield "packs-and-sets"
    player.press("Escape")


def _pages(player):
    for name, route in {
        "record": "#/hakoiri/record?chart=4x4-02&name=Grace&time=83250",
        "atlas": "#/hakoiri",
        "help": "#/hakoiri/help",
        "course": "#/mochikoro/learn",
        "front": "#/hashi/puzzles",
        "calendar": "#/daily",
        "past-month": "#/daily?until=2026-01-31",
        "statistics": "#/stats",
        "home": "#/",
        "notice": "#/hashi?size=7&seed=x",
    }.items():
        player.go(route)
        yield name


def save_screenshots(out, languages, sizes, themes):
    with tempfile.TemporaryDirectory() as folder, chromium() as browser, serving(folder) as site:
        build_site(Path(folder), library=WITH_SAMPLE)
        for tag, size in product(languages, sizes):
            with browser.new_context(**DEVICES[size], locale=tag, service_workers="block") as tabs:
                player = Player(tabs.new_page(), site)
                player.language = language_named(tag)
                for name in tour(player):
                    for theme in themes:
                        player.page.emulate_media(color_scheme=theme)
                        path = out / f"{tag}-{size}-{theme}-{name}.png"
                        player.page.screenshot(path=path, animations="disabled")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Save a screenshot of every screen.")
    parser.add_argument("out", type=Path)
    parser.add_argument("--lang", nargs="+", choices=language_tags(), default=["en"])
    parser.add_argument("--size", nargs="+", choices=DEVICES, default=DEVICES)
    parser.add_argument("--theme", nargs="+", choices=THEMES, default=THEMES)
    options = parser.parse_args()
    save_screenshots(options.out, options.lang, options.size, options.theme)
