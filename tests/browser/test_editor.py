"""The editor, by every kind of input."""

import pytest
from playwright.sync_api import expect

from browsing.controller import Controller
from browsing.launch import PHONE
from browsing.listening import named_cell
from browsing.touch import Fingers

SMALL = PHONE | {"viewport": {"width": 360, "height": 640}}
ROOM = {"0,0": "no clue, walled below", "0,2": "no clue, walled to the right and below"}


def holds(player, *cells):
    return {cell: player.holds(cell) for cell in cells}


def corner(player, cell):
    """Return a cell's bottom right corner."""
    box = player.cell(cell).bounding_box()
    return box["x"] + box["width"], box["y"] + box["height"]


def test_by_touch_rooms_are_swept_and_walls_traced_and_the_board_keeps_still(new_player):
    player = new_player(SMALL).go("#/hakoiri/edit")
    fingers, place = Fingers(player.page), player.board.bounding_box()
    (left, top), (right, _) = player.centre("0,0"), player.centre("0,2")
    fingers.put((left, top))
    # A wobble just over the line below takes in no cell there.
    fingers.slide(((left + right) / 2, corner(player, "0,0")[1] + 2))
    fingers.slide((right, top))
    fingers.lift()
    assert holds(player, "0,0", "0,2") == ROOM
    expect(player.status).to_contain_text("Several solutions")

    player.button("Wall").tap()
    fingers.swipe(corner(player, "3,1"), corner(player, "3,3"))
    fingers.tap(player.between("5,5", "5,6"))
    assert holds(player, "3,1", "3,2", "3,3", "5,5") == {
        "3,1": "no clue",
        "3,2": "no clue, walled below",
        "3,3": "no clue, walled below",
        "5,5": "no clue, walled to the right",
    }

    player.button("Circle").tap()
    for cell in ("0,0", "0,2"):
        fingers.tap(player.centre(cell))
    expect(player.status).to_contain_text("The 2 outlined clues cannot all be met.")
    assert player.board.bounding_box() == place
    expect(player.button("Finish it for me")).to_be_in_viewport(ratio=0.999)


def test_a_second_finger_or_an_interruption_leaves_no_room(new_player):
    player = new_player(PHONE).go("#/hakoiri/edit")
    fingers, blank = Fingers(player.page), player.labels()
    for end in (lambda: fingers.put(player.centre("5,5")), fingers.get_interrupted):
        fingers.put(player.centre("0,0"))
        fingers.slide(player.centre("0,3"))
        expect(player.board.locator(".picked")).to_have_count(4)
        end()
        expect(player.board.locator(".picked")).to_have_count(0)
        if end != fingers.get_interrupted:
            fingers.lift()
    assert player.labels() == blank


def test_by_mouse_a_large_number_is_asked_for_and_the_right_button_erases(player):
    player.go("#/mochikoro/edit").button("A larger number").click()
    player.dialog.get_by_role("textbox").fill("12")
    player.press("Enter")
    player.click("2,2")
    player.button("4").click()
    player.click("5,5")
    assert holds(player, "2,2", "5,5") == {"2,2": "12", "5,5": "4"}
    player.click("5,5", button="right")
    assert player.holds("5,5") == "no clue"
    player.button("Undo").click()
    player.reload()
    assert holds(player, "2,2", "5,5") == {"2,2": "12", "5,5": "4"}


def test_by_keyboard_a_puzzle_is_made_looked_over_tried_and_come_back_to(player):
    player.go("#/hakoiri/edit")
    draft = player.route
    player.press("1", "Shift+ArrowDown", "ArrowRight", "Shift+ArrowDown", "ArrowRight")
    player.press("Shift+ArrowDown", "Shift+ArrowRight")
    assert holds(player, "0,0", "0,2") == {**ROOM, "0,0": "Circle, walled below"}
    player.press("f")
    expect(player.status).to_contain_text("One solution ·")
    player.press("v")
    expect(player.board.locator(".turn").first).to_be_visible()
    player.press("t")
    expect(player.title).to_contain_text("Hakoiri")
    assert player.holds("0,0") == "given circle"
    player.press("Escape")
    expect(player.status).to_contain_text("One solution ·")
    assert player.route == draft
    player.press("z")
    expect(player.status).to_contain_text("Several solutions")


def test_by_controller_a_room_is_picked_and_the_board_resized_and_finished(player):
    pad = Controller(player)
    player.go("#/hakoiri/edit")
    pad.press("A", "Right", "A", "Right", "A", "A", "RB", "RB", "A")
    assert player.holds("0,2") == "Circle, walled to the right and below"
    pad.press("X")
    assert holds(player, "0,0", "0,2") == ROOM
    pad.press("Y", "Start", "A")
    pad.use(player.button("Narrower"))
    pad.use(player.button("Save"))
    expect(player.title).to_contain_text("6×7")
    pad.press("Left")
    assert player.focused_cell() == "0,1"
    pad.press("Start")
    pad.use(player.dialog.get_by_role("button", name="Finish it for me"))
    expect(player.status).to_contain_text("One solution")


def test_by_screen_reader_cells_are_picked_in_turn_and_findings_are_in_words(player):
    player.go("#/hakoiri/edit").button("Wall").dispatch_event("click")
    for cell in ("0,0", "0,1", "0,0", "1,0"):
        named_cell(player, cell).dispatch_event("click")
    assert player.holds("0,0") == "no clue, walled to the right and below"
    expect(player.page.get_by_role("status").first).to_contain_text("No solution")
    player.button("Findings").dispatch_event("click")
    expect(player.dialog).to_contain_text("Look at row 1, column 1.")


def test_a_chart_is_copied_with_consent_and_drafts_are_listed_and_deleted(player):
    player.go("#/mochikoro/5x5-01").choose("Edit a copy")
    player.accept_help("Edit a copy")
    expect(player.status).to_contain_text("One solution · easy")
    player.choose("New draft")
    player.dialog.get_by_role("radio", name="Hashi").click()
    player.dialog.get_by_role("button", name="New draft").click()
    expect(player.title).to_contain_text("Hashi 5×5")

    player.choose("Drafts")
    player.button("Delete Untitled, Hashi 5×5").click()
    player.button("Delete").click()
    expect(player.title).to_contain_text("Hashi 7×7")
    player.choose("Drafts")
    expect(player.dialog.get_by_role("link")).to_have_count(1)
    player.link("Mochikoro 5×5").click()
    expect(player.status).to_contain_text("One solution · easy")


def test_its_scripts_come_on_demand_and_their_failure_is_told(player):
    asked = []
    player.page.route("**/editor-*.js", lambda route: (asked.append(route), route.abort()))
    player.go("#/").button("Make a puzzle").click()
    assert not asked
    player.dialog.get_by_role("link", name="Hashi").click()
    expect(player.notices).to_contain_text("The editor could not be downloaded")
    assert (len(asked), player.route) == (1, "#/")


@pytest.mark.parametrize("name", ["pzprv3 file", "SVG picture"])
def test_a_file_is_downloaded_with_the_title_in_it(player, name):
    player.go("#/hashi/edit").press("f")
    expect(player.status).to_contain_text("One solution")
    player.button("Title, size and symmetry").click()
    player.dialog.get_by_label("Title").fill("Estuary")
    player.press("Enter")
    expect(player.title).to_contain_text("Estuary")
    player.button("Share or export").click()
    assert "Estuary" in player.download(name).read_text("utf-8")
