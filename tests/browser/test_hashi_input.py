from playwright.sync_api import expect

from browsing.solving import SAMPLES

CROSS = "hashi/3/3/g1g1g1g1g"
TWO_PAIRS = "hashi/3/3/2g2i2g2"


def test_drags_taps_and_keys_all_cycle_a_link(player):
    player.open(SAMPLES["hashi"])
    player.drag("0,0", "0,2")
    assert player.holds("0,0") == "1 bridge (1 right)"
    player.click("0,2")
    expect(player.cell("0,2")).to_have_attribute("aria-pressed", "true")
    player.click("0,0")
    assert player.holds("0,0") == "2 bridges (2 right)"
    player.press("Enter", "ArrowRight", "Space")
    assert player.holds("0,0") == "0 bridges"

    player.press("Enter", "Escape", "ArrowLeft", "Enter")
    assert player.holds("0,0") == "0 bridges"
    expect(player.cell("0,0")).to_have_attribute("aria-pressed", "true")

    player.drag("0,0", "0,2", "0,0")
    assert player.holds("0,0") == "0 bridges"
    player.drag("0,0", "2,2")
    expect(player.status).to_contain_text("straight line")


def test_a_crossing_bridge_is_refused_with_the_reason(player):
    player.open(CROSS)
    player.drag("0,1", "2,1")
    before = player.labels()
    player.drag("1,0", "1,2")
    expect(player.status).to_contain_text("would cross another")
    assert player.labels() == before


def test_right_numbers_in_two_groups_do_not_win(player):
    player.open(TWO_PAIRS)
    for row in (0, 0, 2, 2):
        player.drag(f"{row},0", f"{row},2")
    expect(player.status).to_contain_text("closed itself off")
    player.settle()
    player.expect_state("playing")


def test_a_new_puzzle_leaves_the_old_one_to_continue(player):
    player.go("#/hashi?size=7&seed=1")
    player.press("Shift+ArrowRight")
    begun = player.labels()
    player.button("Menu").click()
    player.button("New puzzle…").click()
    player.dialog.get_by_label("9×9").check()
    player.button("New puzzle").click()
    expect(player.page.get_by_role("heading", level=1)).to_contain_text("9×9")
    assert player.route.startswith("#/hashi?size=9&seed=")

    player.go("#/")
    player.page.get_by_role("link", name="7×7 · seed 1").click()
    expect(player.board).to_be_visible()
    assert player.labels() == begun
