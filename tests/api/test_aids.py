"""Hint, Reveal, printing, checkpoints, Fill the rest and no-bridge marks."""

import json

import pytest

from support.examples import LINKS, SOLUTIONS
from support.tab import SECOND, Tab, opening

# A square of four islands, whose answer has two bridges on the top and left links, else one.
SQUARE = "hashi/3/3/4g3i3g2"
TOP, LEFT, RIGHT, BOTTOM = "0,0 0,2", "0,0 2,0", "0,2 2,2", "2,0 2,2"


def playing(link, *moves):
    tab = Tab()
    tab.open(opening(link))
    for move in moves:
        tab.move(*move.split())
    return tab


def changed_by_hint(tab, selected):
    """Return the targets whose names a hint changes."""
    before = tab.state()["labels"]
    after = tab.ask("hint", cells=selected.split())["state"]["labels"]
    names = [target["cell"] for target in tab.screen["layout"]["targets"]]
    return " ".join(name for name, old, new in zip(names, before, after, strict=True) if old != new)


def doubled(link):
    return [f"cycle {link}"] * 2


@pytest.mark.parametrize(
    ("link", "moves", "selected", "hinted"),
    [
        (SQUARE, [], "", TOP),
        (SQUARE, [], "2,0", LEFT),
        (SQUARE, doubled(BOTTOM), "0,0", BOTTOM),
        (SQUARE, doubled(BOTTOM) + doubled(RIGHT), "0,2", RIGHT),
        (SQUARE, doubled(BOTTOM) + doubled(RIGHT), "2,0", BOTTOM),
        (SQUARE, [f"no-bridge {TOP}", *doubled(BOTTOM)], "0,0", BOTTOM),
        (SQUARE, [f"no-bridge {BOTTOM}"], "0,0", BOTTOM),
        (LINKS["mochikoro"], [], "2,1", "2,1"),
        (LINKS["mochikoro"], ["pale 4,0"], "2,1", "4,0"),
        (LINKS["mochikoro"], ["pale 0,3 4,0"], "4,0", "4,0"),
        (LINKS["hakoiri"], ["circle 4,0"], "0,0", "4,0"),
        (LINKS["hakoiri"], ["note-circle 4,0"], "0,0", "0,0"),
    ],
)
def test_a_hint_corrects_before_it_adds_and_prefers_the_selection(link, moves, selected, hinted):
    assert changed_by_hint(playing(link, *moves), selected) == hinted


def test_a_hint_adds_all_of_a_links_missing_bridges():
    hinted = playing(SQUARE).ask("hint", cells=[])["state"]
    assert hinted["shapes"] == playing(SQUARE, *doubled(TOP)).state()["shapes"]


@pytest.mark.parametrize("link", LINKS.values())
def test_reveal_shows_the_answer_and_keeps_the_players_marks(link):
    tab = playing(link)
    own = tab.solve(slice(1))
    reply = tab.ask("reveal")
    assert reply["answer"]["shapes"] == playing(link).solve()["shapes"]
    assert (reply["state"]["shapes"], reply["state"]["solved"]) == (own["shapes"], False)


@pytest.mark.parametrize("link", LINKS.values())
def test_a_print_has_the_bare_clues_and_a_key_only_if_asked(link):
    tab = playing(link)
    bare = tab.ask("print")["sheet"]
    tab.solve(slice(2))
    assert tab.ask("print")["sheet"] == bare
    keyed = tab.ask("print", key=True)["sheet"]
    assert bare["key"] is None
    assert keyed["puzzle"] == bare["puzzle"]
    assert all(shape in keyed["key"]["shapes"] for shape in playing(link).solve()["shapes"])


def test_going_back_stops_at_the_last_correct_position_and_can_be_redone():
    tab = playing(LINKS["mochikoro"], "dark 0,3", "pale 0,4", "dark 1,0")
    before = tab.state()["labels"]
    correct = playing(LINKS["mochikoro"], "dark 0,3").state()["labels"]
    assert tab.ask("go-back")["state"]["labels"] == correct
    tab.ask("redo")
    assert tab.ask("redo")["state"]["labels"] == before


@pytest.mark.parametrize("edits", ["1:1", "99:1", "-1:1", "0:9", "junk"])
def test_only_marks_that_a_board_can_hold_are_followed(edits):
    assert playing(LINKS["mochikoro"]).refusal("follow", edits=edits) == "bad-request"


def test_a_checkpoint_survives_a_reload_and_returning_is_one_move():
    tab = playing(LINKS["mochikoro"], "dark 0,3")
    kept = tab.ask("set-checkpoint")["state"]["labels"]
    tab.move("dark", "0,0")
    later = tab.move("dark", "0,2")["labels"]
    tab = tab.reloaded()
    assert tab.ask("to-checkpoint", index=0)["state"]["labels"] == kept
    assert tab.ask("undo")["state"]["labels"] == later


def test_there_is_room_for_five_different_checkpoints():
    tab = playing(LINKS["mochikoro"])
    for row in range(5):
        tab.move("dark", f"{row},0")
        tab.ask("set-checkpoint")
        tab.ask("set-checkpoint")
    assert len(tab.ask("checkpoints")["checkpoints"]) == 5
    tab.ask("restart")
    assert tab.refusal("set-checkpoint") == "checkpoints"
    tab.ask("delete-checkpoint", index=4)
    assert [tab.refusal("to-checkpoint", index=index) for index in (4, -1)] == ["checkpoints"] * 2
    assert "error" not in tab.ask("set-checkpoint")


@pytest.mark.parametrize("name", ["hakoiri", "mochikoro"])
def test_fill_the_rest_is_offered_only_when_it_wins_and_is_no_help(name):
    tools = {"c": "circle", "s": "square", "t": "triangle", "#": "dark"}
    tab = playing(LINKS[name])
    tab.wait(SECOND)
    for target in tab.screen["layout"]["targets"]:
        row, col = map(int, target["cell"].split(","))
        tool = tools.get(SOLUTIONS[name][row][col])
        if tool and not target.get("fixed"):
            before = tab.state()
            assert not before["canFill"]
            assert tab.ask("fill")["state"] == before
            tab.move(tool, target["cell"])
    assert tab.state()["canFill"]
    assert tab.ask("fill")["state"]["outcome"]["detail"] == "Verified first solve"


def test_a_no_bridge_mark_is_saved_and_does_not_stand_in_the_way_of_a_win():
    tab = playing("hashi/3/3/3g2i2g1", f"no-bridge {BOTTOM}").reloaded()
    assert json.loads(tab.storage[f"save:{tab.route}"])["moves"] == "3:3"
    for link in (TOP, LEFT, LEFT):
        assert not tab.move("cycle", *link.split())["solved"]
    assert tab.move("cycle", *RIGHT.split())["solved"]
