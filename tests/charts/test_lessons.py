"""The lessons, and the diagrams on the help pages."""

import pytest

from lamplit.api.screens.help_page import walkthrough_puzzle
from lamplit.core.jobs import finish
from lamplit.core.marks import Fit, read_edits
from lamplit.logic.steps import techniques_of
from lamplit.registry import GAMES
from support.engine import read, solve
from support.shelves import LIBRARY
from support.tab import Tab

LESSONS = [f"#/{game.about.id}/lesson/{each.id}" for game in GAMES for each in techniques_of(game)]

# The rule that each diagram's caption says is broken, if any.
BROKEN = {
    "Each room has one of each.": None,
    "The left room has no space for its triangle.": "room-lacks-shape",
    "Different shapes may touch.": None,
    "These circles meet at a corner.": "equal-shapes-touch",
    "One chain runs through both rooms.": None,
    "A corner does not join two groups.": "shapes-divided",
    "Two rectangles.": None,
    "An L is not a rectangle.": "not-rectangle",
    "The 4 has four cells. The corner needs no number.": None,
    "Six cells are too many for a 4.": "island-too-large",
    "Every island meets the middle one.": None,
    "The lower island meets nothing.": "islands-divided",
    "Dark cells may run in lines and turn corners.": None,
    "Four dark cells make a block.": "dark-block",
    "A double bridge and a single one.": None,
    "The 1 is full. The others need one more.": None,
    "Two bridges are too many for the 1.": "too-many-bridges",
    "This bridge blocks the way down.": None,
    "These bridges cross.": "bridges-cross",
    "One group.": None,
    "The numbers are met, but in two groups.": "group-closed-off",
}
DIAGRAMS = [each for game in GAMES for rule in game.help.rules for each in rule.diagrams]


@pytest.mark.parametrize("route", LESSONS)
def test_explain_finishes_each_techniques_lesson_by_that_technique(route):
    tab = Tab()
    assert not tab.open(route)["state"]["lesson"]["isLearnt"]
    told = tab.ask("explain")["explanation"]
    assert route in [frame["lesson"] for frame in told["frames"]]
    assert tab.ask("follow", edits=told["edits"])["state"]["lesson"]["isLearnt"]
    assert list(tab.storage) == [f"lesson:{tab.route}"]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.about.id)
def test_every_lessons_position_and_move_agree_with_the_answer(game):
    for lesson in LIBRARY.lessons(game):
        solution = solve(game, read(lesson.puzzle).puzzle).solution
        for slot, mark in (read_edits(lesson.marks) | read_edits(lesson.move)).items():
            assert game.fit(mark, solution[slot]) >= Fit.MISSING, lesson.technique


def test_restart_returns_to_the_position_that_a_lesson_teaches_from():
    tab = Tab()
    start = tab.open("#/hakoiri/lesson/finished-room")["state"]
    tab.ask("hint", cells=[])
    assert tab.ask("restart")["state"]["labels"] == start["labels"]


def test_the_help_pages_link_to_every_lesson():
    pages = [Tab().open(f"#/{game.about.id}/help") for game in GAMES]
    assert [lesson["route"] for page in pages for lesson in page["lessons"]] == LESSONS


@pytest.mark.parametrize("diagram", DIAGRAMS, ids=lambda diagram: str(diagram.caption))
def test_a_diagram_breaks_just_the_rule_that_its_caption_names(diagram):
    game, puzzle, bare = read(diagram.link)
    marks = [int(digit) for digit in diagram.marks.replace(" ", "")]
    assert len(marks) == len(bare)
    broken = {fault.rule for fault in game.broken_rules(puzzle, marks)}
    assert broken == {BROKEN[str(diagram.caption)]} - {None}


@pytest.mark.parametrize("game", GAMES[:2], ids=lambda game: game.about.id)
def test_no_lesson_or_walkthrough_gives_a_chart_away(game):
    charts = {game.fingerprint(read(chart.puzzle).puzzle) for chart in LIBRARY.charts(game)}
    shown = {lesson.technique: read(lesson.puzzle).puzzle for lesson in LIBRARY.lessons(game)}
    shown["walkthrough"] = finish(walkthrough_puzzle(game)).puzzle
    shown["first win"] = read(game.help.intro[-1].link).puzzle
    shown["sample"] = read(game.about.sample).puzzle
    assert [name for name, puzzle in shown.items() if game.fingerprint(puzzle) in charts] == []


def test_a_wrong_answer_to_a_lesson_is_said_to_be_wrong():
    tab = Tab()
    tab.open("#/mochikoro/lesson/three-pale")
    lesson = tab.move("dark", "3,1")["lesson"]
    assert (lesson["isLearnt"], "not right" in lesson["task"]) == (False, True)
    assert tab.move("pale", "3,1")["lesson"]["isLearnt"]
