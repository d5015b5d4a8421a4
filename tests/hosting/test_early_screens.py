"""What each kind of link shows until Python is up, to a newcomer and to a returning player."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from browsing.player import open_route
from browsing.solving import by_mouse, chart_link, daily_link, win_by_mouse, winning_moves
from hosting.held import hold_python, let_python_start
from support.packs import SAMPLE

DAY = "2027-02-02"
DAILY = f"#/mochikoro/daily/{DAY}"
CHART = "#/hakoiri/4x4-01"
CHALLENGE = "#/hashi/challenge?size=7&seed=1&score=998"
IS_KEPT = """(route) => new Promise((tell) => {
  indexedDB.open("lamplit-screens").onsuccess = ({ target }) => {
    const screens = target.result.transaction("screens").objectStore("screens");
    screens.get(route).onsuccess = ({ target }) => tell(JSON.stringify(target.result ?? {}));
  };
})"""


def set_date(player, day):
    player.page.clock.set_system_time(datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC))


@pytest.fixture
def player(new_player):
    player = new_player(timezone_id="UTC")
    set_date(player, DAY)
    return player


def come_back(player, route):
    """Leave the site, and open an address of it with Python held back."""
    player.page.goto("about:blank")
    held = hold_python(player)
    player.page.goto(player.site + route)
    return held


def let_screens_be_kept(player):
    """Wait until home has been described ahead, which is the last thing to be kept."""
    player.settle()
    player.page.clock.run_for(1000)
    player.page.wait_for_timeout(100)
    while not player.page.evaluate("indexedDB.databases()"):
        player.page.wait_for_timeout(50)
    while "unfinished" not in player.page.evaluate(IS_KEPT, "#/"):
        player.page.wait_for_timeout(50)


def expect_no_python(player):
    expect(player.page.locator("html")).to_have_attribute("data-engine", "loading")


@pytest.mark.parametrize(
    ("route", "link"),
    [
        ("#/mochikoro/daily/today", daily_link("mochikoro", DAY)),
        (f"#/hashi/daily/{DAY}", daily_link("hashi", DAY)),
        ("#/pack/autumn/1", SAMPLE.entries[0].puzzle),
    ],
    ids=["today", "dated", "pack"],
)
def test_a_daily_or_a_packs_puzzle_can_be_won_before_python_is_up(player, held, route, link):
    player.page.goto(player.site + route)
    for move in winning_moves(link):
        by_mouse(player, move)
    expect(player.board).to_have_attribute("aria-busy", "true")
    expect_no_python(player)
    let_python_start(player, held)
    player.expect_state("solved")


def test_a_daily_that_is_not_out_is_not_shown_early(player, held):
    player.page.goto(player.site + "#/mochikoro/daily/2027-02-04")
    expect(player.title).to_have_text("Mochikoro")
    expect(player.board).to_have_count(0)
    let_python_start(player, held)
    expect(player.notices).to_contain_text("not out yet")


def test_a_challenge_shows_its_score_at_once_and_can_be_accepted(player, held):
    player.page.goto(player.site + CHALLENGE)
    expect(player.page.locator(".figure")).to_have_text("998")
    expect(player.page.locator(".terms")).to_contain_text("one attempt")
    player.button("Start same challenge").click()
    expect(player.button("Lighting the lamp…")).to_be_disabled()
    let_python_start(player, held)
    player.expect_state("playing")
    expect(player.page.locator(".panel")).to_contain_text("998")


def test_any_other_link_shows_its_rules_and_progress_and_can_be_left(player, held):
    for route, name in [
        (open_route(chart_link("hakoiri", "4x4-01")), "Hakoiri"),
        ("#/hashi/challenge?size=7&seed=1&score=5000", "Hashi"),
        ("#/mochikoro?size=6&grade=hard&seed=1", "Mochikoro"),
    ]:
        player.page.goto(player.site + route)
        expect(player.title).to_have_text(name)
        expect(player.page.locator(".rules .picture").first).to_be_visible()
    share = player.page.locator("progress:not([value='0'])")
    expect(player.page.locator(".kindling b")).to_have_text(f"{share.get_attribute('value')}%")
    player.link("Today’s Mochikoro").click()
    expect(player.board).to_be_visible()
    expect_no_python(player)
    let_python_start(player, held)
    assert player.route == DAILY


def test_a_half_done_board_is_back_at_once_and_takes_moves(player):
    *earlier, last = winning_moves(chart_link("hakoiri", "4x4-01"))
    player.go(CHART)
    for move in earlier:
        by_mouse(player, move)
    player.settle()
    labels = player.labels()
    # Leaving at once writes the save again, and gives no quiet moment to keep the screen in.
    player.go("#/")
    held = come_back(player, CHART)
    expect(player.board).to_be_visible()
    assert player.labels_now() == labels
    by_mouse(player, last)
    expect_no_python(player)
    let_python_start(player, held)
    player.expect_state("solved")


def test_a_board_that_was_played_on_elsewhere_is_neither_stale_nor_blank(player):
    first, second = winning_moves(chart_link("hakoiri", "4x4-01"))[:2]
    by_mouse(player.go(CHART), first)
    player.settle()
    older = player.page.evaluate(f"localStorage['lamplit:save:{CHART}']")
    by_mouse(player, second)
    player.go("#/")
    player.page.evaluate(f"(text) => localStorage['lamplit:save:{CHART}'] = text", older)

    held = come_back(player, CHART)
    expect(player.page.locator(".kindling")).to_be_visible()
    let_python_start(player, held)
    assert player.holds(first.cell) == first.tool.lower()


def test_moves_that_python_never_saw_are_shown_again_after_a_reload(player, held):
    moves = winning_moves(chart_link("hakoiri", "4x4-01"))[:3]
    player.page.goto(player.site + CHART)
    for move in moves:
        by_mouse(player, move)
    ghosts = player.board.locator(".ghosts > g")
    expect(ghosts).to_have_count(3)
    player.page.goto("about:blank")
    player.page.goto(player.site + CHART)
    expect(ghosts).to_have_count(3)
    let_python_start(player, held)
    expect(ghosts).to_have_count(0)
    assert [player.holds(move.cell) for move in moves] == [move.tool.lower() for move in moves]


def test_home_has_continue_and_the_streak_of_the_day_of_the_return(player):
    win_by_mouse(player.go(DAILY), daily_link("mochikoro", DAY))
    by_mouse(player.go(CHART), winning_moves(chart_link("hakoiri", "4x4-01"))[0])
    player.go("#/")
    daily = player.page.locator(".daily", has_text="Mochikoro")
    streak = daily.locator("small").last.inner_text()
    assert "1" in streak
    let_screens_be_kept(player)

    come_back(player, "#/")
    for day, is_done, has_streak in [(DAY, 1, 1), ("2027-02-03", 0, 1), ("2027-02-04", 0, 0)]:
        set_date(player, day)
        player.page.reload()
        expect(player.page.locator(f"a[href='{CHART}']")).to_be_visible()
        expect(daily.get_by_text("finished")).to_have_count(is_done)
        expect(daily.get_by_text(streak)).to_have_count(has_streak)
        expect_no_python(player)


def test_play_goes_on_where_the_database_is_refused(player):
    player.page.add_init_script("indexedDB.open = () => { throw new DOMException('no'); }")
    move = winning_moves(chart_link("hakoiri", "4x4-01"))[0]
    by_mouse(player.go(CHART), move)
    player.go("#/").go(CHART).reload()
    assert player.holds(move.cell) == move.tool.lower()


def test_a_question_shows_the_start_that_it_waits_for_and_can_be_taken_back(player, held):
    player.page.goto(player.site + CHART)
    waiting = player.page.get_by_role("complementary").get_by_text("Lighting the lamp…")
    player.button("Explain").click()
    player.accept_help()
    expect(waiting).to_be_visible()
    player.button("Cancel").click()
    expect(waiting).to_be_hidden()

    player.choose("Checkpoints")
    expect(player.dialog).to_have_count(0)
    expect(waiting).to_be_visible()
    let_python_start(player, held)
    expect(waiting).to_be_hidden()
    expect(player.button("Set a checkpoint")).to_be_visible()
    player.press("Escape")
    win_by_mouse(player, chart_link("hakoiri", "4x4-01"))
    expect(player.status).to_contain_text("Solved in")
