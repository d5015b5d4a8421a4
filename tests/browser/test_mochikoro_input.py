import pytest
from playwright.sync_api import expect

from browsing.solving import SAMPLES

BOTTOM_ROW = [f"4,{col}" for col in range(5)]


@pytest.fixture
def player(new_player):
    return new_player().open(SAMPLES["mochikoro"])


def test_a_quick_stroke_misses_no_cell_spares_numbers_and_is_one_undo_step(player):
    bare = player.labels()
    player.drag("3,0", "3,4")
    row = [player.holds(f"3,{col}") for col in range(5)]
    assert row == ["dark", "number 2, pale", "dark", "number 4, pale", "dark"]
    player.press("z")
    assert player.labels() == bare

    player.press("ArrowDown", "Shift+ArrowLeft", "Shift+ArrowLeft", "p", "ArrowLeft", "Enter")
    assert [player.holds(cell) for cell in BOTTOM_ROW] == ["undecided"] * 2 + ["dark"] * 3


def test_a_stroke_ends_where_it_is_released_even_off_the_board(player):
    player.hold_through("4,0", "4,1")
    player.page.mouse.move(2, player.centre("4,0")[1])
    player.page.mouse.up()
    player.page.mouse.move(*player.centre("4,3"))
    assert [player.holds(cell) for cell in BOTTOM_ROW] == ["dark"] * 2 + ["undecided"] * 3


def test_escape_cancels_a_stroke(player):
    bare = player.labels()
    player.hold_through("4,0", "4,4")
    expect(player.board.locator(".ghosts > g")).to_have_count(5)
    player.press("Escape")
    player.page.mouse.up()
    assert player.labels() == bare


def test_tools_by_key_and_by_button(player):
    player.press("2", "Space")
    assert player.holds("0,0") == "pale"
    player.press("1", "Enter")
    assert player.holds("0,0") == "dark"
    player.press("Backspace")
    assert player.holds("0,0") == "undecided"

    player.click("4,0", button="right")
    assert player.holds("4,0") == "pale"
    player.press("p")
    player.drag("4,0", "4,2")
    assert [player.holds(cell) for cell in BOTTOM_ROW[:2]] == ["pale", "undecided"]
    player.button("Clear").click()
    player.click("4,0")
    assert player.holds("4,0") == "undecided"


def test_restart_asks_first_and_can_be_undone(player):
    bare = player.labels()
    player.drag("4,0", "4,2")
    begun = player.labels()
    player.press("r", "Enter")
    assert player.labels() == begun
    player.press("r")
    player.button("Restart").click()
    assert player.labels() == bare
    player.press("z")
    assert player.labels() == begun


def test_the_clear_button_clears_a_cell_that_is_selected_but_not_one_merely_painted(player):
    player.click("4,0")
    for _picking_it_up_and_pressing_it_again in range(2):
        player.button("Clear").click()
        assert player.holds("4,0") == "dark"

    player.press("ArrowRight", "d", "Enter")
    assert player.holds("4,1") == "dark"
    player.button("Clear").click()
    assert player.holds("4,1") == "undecided"


def test_all_that_is_painted_during_one_press_of_shift_is_one_undo_step(player):
    bare = player.go("#/mochikoro/7x7-05").labels()
    player.press("ArrowDown", "ArrowDown")
    strokes = []
    for arrow in ("ArrowRight", "ArrowDown"):
        player.page.keyboard.down("Shift")
        player.press(arrow, arrow, arrow)
        player.page.keyboard.up("Shift")
        strokes.append(player.labels())
    assert bare != strokes[0] != strokes[1]
    player.reload()
    player.press("z")
    assert player.labels() == strokes[0]
    player.press("z")
    assert player.labels() == bare
