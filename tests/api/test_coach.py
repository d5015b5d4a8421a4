"""The player's own questions, kept notes, the course and the review, through the page's door."""

import pytest

from lamplit.core.marks import read_edits
from lamplit.library import Library
from lamplit.registry import GAMES
from support.engine import read
from support.playing import winning_intents
from support.shelves import LIBRARY, shelf
from support.tab import SECOND, Tab, opening

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.about.id)
CHART = "#/mochikoro/5x5-01"


def playing(route):
    tab = Tab()
    tab.open(route)
    return tab


def names(puzzle, intent):
    return [puzzle.grid.names[cell] for cell in intent.cells]


@every_game
def test_why_here_settles_the_place_or_points_to_what_comes_first(game):
    puzzle = read(game.about.sample).puzzle
    for intent in winning_intents(game, puzzle):
        tab = playing(opening(game.about.sample))
        targets = [each["cell"] for each in tab.screen["layout"]["targets"]]
        place, before = targets.index(names(puzzle, intent)[0]), tab.state()["labels"]
        reply = tab.ask("why", cells=names(puzzle, intent))
        told = reply["explanation"]
        assert reply["state"]["runStatus"].startswith("Assisted")
        after = tab.ask("follow", edits=told["edits"])["state"]["labels"]
        if told["kind"] == "answer":
            assert after[place] != before[place]
        else:
            assert told["look"]["text"].startswith("That cannot be settled simply yet. Look at")
            assert after != before


def test_a_question_about_a_given_or_a_marked_cell_costs_nothing():
    tab = playing(opening("mochikoro/3/3/1m1"))
    tab.move("dark", "0,1")
    assert tab.refusal("why", cells=["0,0"]) == "given"
    assert tab.refusal("why", cells=["0,1"]) == "decided"
    assert tab.state()["helpCost"]


def test_explain_stays_near_the_selection_or_else_the_last_move():
    tab = playing(opening("mochikoro/5/5/1zi1"))
    assert tab.ask("explain", cells=["4,4"])["explanation"]["edits"] == "19:1,23:1"
    assert tab.ask("explain", cells=["0,0"])["explanation"]["edits"] == "1:1,5:1"
    tab.move("dark", "3,4")
    assert tab.ask("explain", cells=[])["explanation"]["edits"] == "23:1"


@pytest.mark.parametrize(
    ("link", "tool", "cells", "rule"),
    [
        ("mochikoro/3/3/1m1", "dark", ["1,1"], "But then"),
        ("hakoiri/6/1/4132b1", "triangle", ["0,3"], "triangles touch"),
        ("hashi/3/3/1g2i1g2", "cycle", ["0,0", "2,0"], "cut off from the rest"),
        ("hashi/3/3/1g2i1g2", "no-bridge", ["0,2", "2,2"], "But then"),
    ],
)
def test_a_mistake_is_followed_to_the_rule_that_it_breaks(link, tool, cells, rule):
    tab = playing(opening(link))
    assert tab.refusal("why-wrong", cells=[]) == "no-mistake"
    tab.move(tool, *cells)
    frames = tab.ask("why-wrong", cells=[])["frames"]
    assert frames[0]["text"].startswith("Suppose that your mark")
    assert rule in frames[-1]["text"]


def expert_routes(game):
    if game.numbered:
        return [f"#/hashi?size=7&grade=expert&seed={seed}" for seed in range(3)]
    return [f"#/{game.about.id}/{chart.id}" for chart in shelf(game.about.id, 6)[-3:]]


@every_game
def test_kept_notes_outlast_a_reload_and_are_built_on_instead_of_proved_again(game):
    kept = built_on = 0
    for route in expert_routes(game):
        tab, proved = playing(route), set()
        while not tab.state()["solved"]:
            told = tab.ask("explain")["explanation"]
            built_on += told["frames"][0]["technique"] == "Your notes"
            conclusions = {
                each["spoken"]
                for each in told["frames"]
                if "rule it out" in each["text"]
                if not each["isSupposed"]
            }
            assert not conclusions & proved
            tab.ask("follow", **(told["keptNotes"] or {"edits": told["edits"]}))
            if told["keptNotes"]:
                kept, proved, shapes = kept + 1, proved | conclusions, tab.state()["shapes"]
                tab = tab.reloaded()
                assert sorted(map(str, tab.state()["shapes"])) == sorted(map(str, shapes))
    assert kept
    assert built_on


def test_a_false_note_is_not_built_on():
    tab = playing(opening("hakoiri/4/1/01a2a"))
    tab.move("note-shape", "0,3")
    while not tab.state()["solved"]:
        told = tab.ask("explain")["explanation"]
        assert "Your notes" not in [frame["technique"] for frame in told["frames"]]
        tab.ask("follow", edits=told["edits"])


@every_game
def test_a_newcomer_is_offered_the_introduction_which_leads_to_a_win_with_no_clock(game):
    tab = Tab()
    route = tab.open(opening(game.about.sample))["intro"]
    for _ in game.help.intro:
        state = tab.open(route)["state"]
        assert (state["clock"], state["lesson"]["aside"]["label"]) == (None, "Skip")
        while not state["lesson"]["isLearnt"]:
            state = tab.ask("follow", edits=tab.ask("explain")["explanation"]["edits"])["state"]
        route = tab.screen["next"]["route"]
    assert (state["solved"], state["lesson"]["praise"]) == (True, "Your first win")
    assert tab.open(opening(game.about.sample))["intro"] is None
    intro = tab.open(f"#/{game.about.id}/learn")["intro"]
    assert intro["done"] == intro["total"]


def test_a_lesson_is_not_praised_while_a_mark_is_wrong_or_as_ones_own_after_help():
    tab = playing("#/hashi/intro/4")
    tab.move("no-bridge", "2,0", "2,2")
    lesson = tab.move("cycle", "0,0", "0,2")["lesson"]
    assert (lesson["isLearnt"], lesson["isTriedWrongly"]) == (False, True)
    lesson = tab.move("no-bridge", "2,0", "2,2")["lesson"]
    assert (lesson["isLearnt"], lesson["praise"]) == (True, "Well seen")

    tab = playing("#/hashi/lesson/needs-all")
    state = tab.ask("follow", edits=tab.ask("explain")["explanation"]["edits"])["state"]
    assert state["lesson"]["praise"] == "Now you have seen it"


def test_the_course_remembers_progress_and_suggests_what_had_to_be_explained():
    tab = playing("#/hashi/learn")
    assert [each["name"] for each in tab.screen["suggestions"]] == ["One way left"]
    tab.open(opening("hashi/3/3/4g4i4g4"))
    for _ in range(2):
        tab.ask("explain")
    elsewhere = Tab()
    elsewhere.merge(tab.export())
    (suggestion,) = elsewhere.open("#/hashi/learn")["suggestions"]
    assert (suggestion["name"], suggestion["reason"]) == (
        "All it can get",
        "You have needed it explained 2 times.",
    )

    elsewhere.wait(SECOND)
    route = suggestion["route"]
    for position in LIBRARY.drill(GAMES[2], "needs-all")[:3]:
        elsewhere.open(route)
        puzzle = read(position.puzzle).puzzle
        built = read_edits(position.marks)
        for slot, bridges in read_edits(position.move).items():
            ends = [puzzle.grid.names[end] for end in puzzle.links[slot].ends]
            for _ in range(bridges - built.get(slot, 0)):
                elsewhere.move("cycle", *ends)
        route = elsewhere.screen["next"]["route"]
    course = elsewhere.reloaded().open("#/hashi/learn")
    card = course["stages"][0]["drills"][1]
    assert (card["done"], card["route"]) == (3, "#/hashi/drill/needs-all/4")
    assert [each["name"] for each in course["suggestions"]] == ["One way left"]


def test_drills_are_asked_for_only_when_one_is_opened():
    start = LIBRARY.for_the_start()
    tab = Tab(library=Library(start.files, start.on_demand))
    assert tab.open("#/hashi/learn")["stages"]
    reply = tab.ask("open", route="#/hashi/drill/what-if/10")
    assert (reply["error"]["code"], reply["needs"]) == ("missing-file", "hashi/drills.jsonl")
    tab.ask("supply", path=reply["needs"], text=LIBRARY.files[reply["needs"]])
    assert tab.open("#/hashi/drill/what-if/10")["next"]["route"] == "#/hashi/learn"
    assert tab.refusal("open", route="#/hashi/drill/what-if/11") == "bad-position"
    assert tab.refusal("open", route="#/hashi/drill/luck/1") == "unknown-lesson"


def test_a_review_shows_the_long_pause_with_its_technique_and_the_slip():
    tab = playing("#/hakoiri/4x4-01")
    game, puzzle, _ = read(tab.screen["link"])
    assert tab.refusal("review") == "no-review"
    intents = winning_intents(game, puzzle)
    wrong = "circle" if intents[-1].tool != "circle" else "square"
    tab.move(wrong, *names(puzzle, intents[-1]))
    for number, intent in enumerate(intents):
        tab.wait(40 * SECOND if number == 3 else 2 * SECOND)
        if number == 5:
            # A look at another page is no pause for thought.
            route = tab.route
            tab.open("#/")
            tab.wait(600 * SECOND)
            tab.open(route)
        state = tab.play(puzzle.grid, intent)
    assert state["canReview"]

    review = tab.ask("review")["review"]
    kinds = {at: move["kind"] for at, move in enumerate(review["moves"]) if move["kind"] != "move"}
    assert kinds == {0: "slip", 4: "pause"}
    assert review["summary"].startswith("0:40 of 1:0")
    assert review["summary"].endswith("went on 1 long pause. There was 1 slip.")
    slip, plain, pause = (tab.ask("review-move", index=index) for index in (0, 1, 4))
    assert f"{len(intents)} moves later" in slip["frame"]["text"]
    assert pause["heading"] == "Move 5 · 0:40 of thought"
    assert "lesson" not in plain["frame"]
    for moment in (slip, pause):
        assert (
            Tab().open(moment["frame"]["lesson"])["state"]["lesson"]["name"]
            == moment["frame"]["technique"]
        )
    assert not tab.reloaded().state()["canReview"]


def test_a_tap_on_the_way_to_another_colour_is_no_slip():
    tab = playing(CHART)
    game, puzzle, _ = read(tab.screen["link"])
    for intent in winning_intents(game, puzzle):
        for _ in range(1 if intent.tool == "dark" else 2):
            tab.wait(300)
            tab.ask("move", tool="dark", cells=names(puzzle, intent), manner="tap")
    assert tab.ask("review")["review"]["summary"].endswith("There was no slip.")
