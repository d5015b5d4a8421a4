"""Help that would cost a time or a score asks first."""

from playwright.sync_api import expect


def test_help_asks_once_a_run_until_the_player_says_not_to(player):
    run_status = player.page.locator(".run-status")
    player.go("#/hakoiri/4x4-01")
    expect(player.button("Explain")).not_to_contain_text("forfeits")
    for ask in (
        lambda: player.press("e", "e", "e"),
        lambda: player.choose("Hint"),
        lambda: player.choose("Reveal solution"),
    ):
        ask()
        expect(player.dialog).to_contain_text("no time")
        player.press("Enter")
        expect(player.dialog).to_be_hidden()
        player.settle()
        expect(player.clock).to_be_visible()

    player.choose("Hint")
    player.accept_help("Hint")
    expect(run_status).to_contain_text("Assisted")
    player.press("e")
    expect(player.button("Why?")).to_be_visible()

    player.go("#/hashi?size=7&seed=1").press("e")
    expect(player.dialog).to_contain_text("no score")
    player.dialog.get_by_label("Don’t ask again").check()
    player.accept_help()
    expect(run_status).to_contain_text("you had help")

    player.go("#/hakoiri/4x4-02").reload()
    player.press("e")
    expect(player.button("Why?")).to_be_visible()
    player.choose("Settings")
    player.dialog.get_by_label("Ask before help").check()
    player.go("#/hakoiri/4x4-03").press("e")
    expect(player.dialog).to_have_accessible_name("Take help?")
