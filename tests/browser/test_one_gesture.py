"""One gesture a move, under real touch events, and the slips that must not be taken for one."""

import pytest
from playwright.sync_api import expect

from browsing.launch import PHONE
from browsing.solving import FLICKS, SAMPLES, by_touch, winning_moves
from browsing.touch import middle_of

HAKOIRI = "#/hakoiri/4x4-01"  # its top row is open
MOCHIKORO = "mochikoro/6/6/1zu"  # one number, in the first cell
HASHI = "hashi/5/5/2i2u2i2"  # an island in each corner


@pytest.fixture
def player(new_player):
    return new_player(PHONE)


def row(player, number, length=4):
    labels = player.labels()
    names = (labels[f"{number},{col}"] for col in range(length))
    return [name.partition(": ")[2].removesuffix(", breaks a rule") for name in names]


def changed(player, before):
    return [cell for cell, name in player.labels().items() if name != before[cell]]


@pytest.mark.parametrize("link", SAMPLES.values())
def test_each_game_is_won_with_one_gesture_a_move(player, fingers, link):
    player.open(link)
    for move in winning_moves(link):
        by_touch(player, fingers, move)
    player.expect_state("solved")


def test_a_flick_writes_the_shape_that_the_picker_shows_and_the_same_again_erases(player, fingers):
    player.go(HAKOIRI)
    x, y = player.centre("0,1")
    fingers.put((x, y))
    picker = player.page.locator(".picker")
    expect(picker.locator(".petal:not(.centre)")).to_have_count(4)
    fingers.slide((x - 30, y))
    expect(picker).to_have_text("Circle")
    fingers.slide((x + 30, y + 8))
    expect(picker).to_have_text("Triangle")
    fingers.lift()
    expect(picker).to_have_count(0)
    assert row(player, 0) == ["undecided", "triangle", "undecided", "undecided"]
    fingers.flick((x, y), *FLICKS["right"])
    assert player.holds("0,1") == "undecided"


def test_in_a_corner_each_petal_still_gives_its_own_shape(player, fingers):
    player.page.set_viewport_size({"width": 844, "height": 390})
    player.go("#/hakoiri/6x6-30")
    for place, shape in {"left": "circle", "up": "square", "right": "triangle"}.items():
        fingers.put(player.centre("0,0"))
        fingers.rest()
        fingers.slide(middle_of(player.page.locator(f".petal.{place}")))
        fingers.lift()
        assert player.holds("0,0") == shape


def test_a_slip_on_the_picker_writes_nothing(player, fingers):
    bare = player.go(HAKOIRI).labels()
    x, y = player.centre("0,1")
    fingers.flick((x, y), 9, 6)
    assert player.focused_cell() == "0,1"
    fingers.flick((x, y), 25, 25)
    fingers.long_press((x, y))
    fingers.flick((x, y), 0, 400)

    fingers.put((x, y))
    fingers.slide((x + 40, y))
    fingers.slide((x + 3, y))
    fingers.lift()
    for give_up in (fingers.get_interrupted, lambda: fingers.put(player.centre("2,2"))):
        fingers.put((x, y))
        fingers.slide((x + 40, y))
        give_up()
        expect(player.page.locator(".picker")).to_have_count(0)
    fingers.lift()
    assert player.labels() == bare
    expect(player.board.locator(".ghosts > g")).to_have_count(0)


def test_a_drag_pans_a_zoomed_hakoiri(player, fingers):
    bare = player.go(HAKOIRI).labels()
    player.press("+", "+")
    before = player.centre("0,1")
    x, y = player.centre("2,1")
    fingers.scroll((x, y), (x - 60, y))
    assert player.centre("0,1")[0] < before[0]
    assert player.labels() == bare


def test_a_long_press_marks_some_shape_in_notes_unless_it_goes_on_to_flick(player, fingers):
    player.go(HAKOIRI).press("n")
    fingers.long_press(player.centre("0,0"))
    x, y = player.centre("0,1")
    fingers.put((x, y))
    fingers.rest()
    fingers.slide((x, y - 30))
    fingers.lift()
    assert row(player, 0)[:2] == ["holds some shape", "undecided, noted square"]


def test_a_tool_in_hand_serves_many_cells_and_a_drag_lays_empty_or_notes(player, fingers):
    player.go(HAKOIRI)
    fingers.long_press(middle_of(player.button("Circle")))
    expect(player.button("Circle")).to_have_attribute("aria-pressed", "true")
    expect(player.status).to_contain_text("In hand: Circle")
    assert player.holds("0,0") == "undecided"
    fingers.tap(player.centre("0,2"))
    fingers.tap(middle_of(player.button("Empty")))
    fingers.swipe(player.centre("0,0"), player.centre("0,3"))
    assert row(player, 0) == ["empty", "empty", "circle", "empty"]

    player.button("Undo").tap()
    for tool in ("Notes", "Square"):
        fingers.tap(middle_of(player.button(tool)))
    fingers.swipe(player.centre("0,0"), player.centre("0,3"))
    noted = "undecided, noted square"
    assert row(player, 0) == [noted, noted, "circle", noted]

    fingers.tap(middle_of(player.button("Square")))
    before = player.labels()
    fingers.tap(player.centre("0,0"))
    assert player.labels() == before


def test_the_right_button_is_empty_and_keeps_a_tool_in_hand(new_player):
    player = new_player().go(HAKOIRI)
    player.click("0,0", button="right")
    player.click("0,1", button="right")
    player.click("0,1", button="right")
    player.button("Triangle").click(button="right")
    player.click("0,3")
    assert row(player, 0) == ["empty", "undecided", "undecided", "triangle"]


def test_keys_keep_a_tool_in_hand_too(new_player):
    player = new_player().go(HAKOIRI)
    player.press("4", "h", "Shift+ArrowRight", "ArrowRight", "Enter", "Escape")
    player.press("ArrowRight", "Shift+Digit4")
    assert row(player, 0) == ["empty", "empty", "empty", "holds some shape"]
    assert player.route == HAKOIRI


def test_taps_cycle_a_tile_and_a_long_press_gives_the_other_colour(player, fingers):
    player.open(MOCHIKORO)
    for colour in ("dark", "pale", "undecided", "dark"):
        fingers.tap(player.centre("2,0"))
        assert player.holds("2,0") == colour
    fingers.long_press(player.centre("2,1"))
    fingers.put(player.centre("2,2"))
    fingers.rest()
    fingers.slide(player.centre("2,3"))
    fingers.lift()
    assert row(player, 2) == ["dark", "pale", "pale", "pale"]

    # A slow stroke is no long press.
    fingers.put(player.centre("4,0"))
    fingers.slide(player.centre("4,1"))
    fingers.rest()
    fingers.lift()
    assert row(player, 4, 2) == ["dark", "dark"]


def test_a_wobble_stays_in_its_row_but_a_turn_is_followed(player, fingers):
    bare = player.open(MOCHIKORO).labels()
    pitch = player.centre("3,0")[1] - player.centre("2,0")[1]

    def off_centre(cell, share):
        x, y = player.centre(cell)
        return x, y + share * pitch

    # A tap on the very edge of its cell rolls over that edge.
    fingers.flick(off_centre("5,5", -0.45), 0, -8)
    assert changed(player, bare) == ["5,5"]
    player.button("Undo").tap()

    # The finger rolls into the next row as it lands.
    fingers.put(player.centre("2,0"))
    fingers.slide(off_centre("2,0", 0.6))
    fingers.slide(off_centre("2,2", 0.4))
    fingers.lift()
    assert changed(player, bare) == ["2,0", "2,1", "2,2"]
    player.button("Undo").tap()

    fingers.put(off_centre("2,0", 0.4))
    for col, share in ((1, 0.7), (2, -0.7), (3, 0)):
        fingers.slide(off_centre(f"2,{col}", share))
    fingers.slide(player.centre("4,3"))
    fingers.lift()
    assert changed(player, bare) == ["2,0", "2,1", "2,2", "2,3", "3,3", "4,3"]


def test_a_stroke_changes_only_cells_like_its_first_and_shows_its_size(player, fingers):
    player.open(MOCHIKORO)
    fingers.long_press(player.centre("2,2"))
    player.settle()
    tally = player.page.locator(".tally")
    fingers.put(player.centre("2,1"))
    fingers.slide(player.centre("2,3"))
    expect(tally).to_have_text("3 cells")
    expect(player.board.locator(".ghosts > g")).to_have_count(2)
    fingers.slide(player.centre("3,3"))
    fingers.slide(player.centre("3,1"))
    expect(tally).to_have_text("3×2 = 6")
    fingers.lift()
    expect(tally).to_have_count(0)
    assert row(player, 2) == ["undecided", "dark", "pale", "dark"]


def test_a_short_flick_builds_and_a_doubtful_one_does_not(player, fingers):
    bare = player.open(HASHI).labels()
    x, y = player.centre("0,0")
    fingers.flick((x, y), 20, 20)
    fingers.flick((x, y), *FLICKS["left"])
    fingers.put((x, y))
    fingers.slide((x + 90, y))
    fingers.slide((x + 20, y))
    fingers.lift()
    fingers.flick((x, y), 10, 4)
    expect(player.cell("0,0")).to_have_attribute("aria-pressed", "true")
    assert player.labels() == bare
    fingers.flick((x, y), *FLICKS["down"])
    assert changed(player, bare) == ["0,0", "4,0"]


def test_a_long_press_on_water_rules_a_link_out_and_sliding_up_limits_it(player, fingers):
    bare = player.open(HASHI).labels()
    x, y = player.between("4,0", "4,4")
    fingers.long_press(player.between("0,0", "4,4"))
    fingers.flick((x, y), 30, 0)
    fingers.put((x, y))
    fingers.rest()
    fingers.slide((x + 40, y))
    fingers.lift()
    assert player.labels() == bare

    fingers.long_press((x, y))
    expect(player.board.locator(".barred")).to_have_count(1)
    fingers.long_press((x, y))
    assert player.labels() == bare
    fingers.put((x, y))
    fingers.rest()
    fingers.slide((x, y - 40))
    fingers.lift()
    assert "at most one" in player.holds("4,0")

    fingers.flick(player.centre("0,0"), *FLICKS["right"])
    built = player.labels()
    fingers.long_press(player.between("0,0", "0,4"))
    assert player.labels() == built
