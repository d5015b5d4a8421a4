"""Every drill teaches its technique, and all that an explanation claims is drawn, within limits."""

import pytest

from lamplit.api.screens.highlights import MOST_KINDS, kinds_of
from lamplit.core.jobs import finish
from lamplit.core.marks import Fit, edited, read_edits
from lamplit.library import DRILL_LENGTH
from lamplit.logic.coach import Coach
from lamplit.logic.explain import effort
from lamplit.logic.steps import techniques_of
from lamplit.registry import GAMES
from support.engine import read, solve
from support.shelves import LIBRARY
from support.tab import Tab

every_technique = pytest.mark.parametrize(
    ("game", "technique"),
    [
        pytest.param(game, each, id=f"{game.about.id}-{each.id}")
        for game in GAMES
        for each in techniques_of(game)
    ],
)
# Those whose sentences speak of "each", "every" or "any other".
WITH_CASES = {
    *("room-routes", "always-covered", "always-bordered", "cover-or-block", "cover-or-corner"),
    *("crowded-neighbour", "contested-cell", "two-rims", "closed-pair"),
}


@every_technique
def test_in_each_of_ten_different_positions_no_move_is_easier(game, technique):
    positions = LIBRARY.drill(game, technique.id)
    puzzles = [read(each.puzzle).puzzle for each in positions]
    boards = set(map(game.fingerprint, puzzles))
    assert len(boards) == DRILL_LENGTH
    assert boards.isdisjoint(
        game.fingerprint(read(each.puzzle).puzzle) for each in LIBRARY.charts(game)
    )
    for position, puzzle in zip(positions, puzzles, strict=True):
        solution = solve(game, puzzle).solution
        for slot, mark in (read_edits(position.marks) | read_edits(position.move)).items():
            assert game.fit(mark, solution[slot]) >= Fit.MISSING
        marks = edited(game.starting_marks(puzzle), read_edits(position.marks))
        coach = Coach(game, puzzle, marks, solution)
        taught = finish(coach.next_move(teaching=technique.id))
        assert technique in [step.technique for step in taught]
        assert effort(taught) <= effort(finish(coach.next_move()))
        assert effort(taught)[0] is technique.tier


@every_technique
def test_explain_finishes_each_position_in_frames_that_can_be_followed(game, technique):
    tab = Tab()
    for number in range(1, DRILL_LENGTH + 1):
        tab.open(f"#/{game.about.id}/drill/{technique.id}/{number}")
        told = tab.ask("explain")["explanation"]
        own = [
            each for each in told["frames"] if each.get("lesson", "").endswith(f"/{technique.id}")
        ]
        assert own
        assert technique.id not in WITH_CASES or all("cases" in each for each in own)
        cases = [
            case for each in told["frames"] for case in each.get("cases", {}).get("frames", ())
        ]
        for frame in (told["look"], *told["frames"], *cases):
            kinds = kinds_of(frame["over"])
            assert len(kinds) <= MOST_KINDS, frame["text"]
            assert {phrase["key"] for phrase in frame["phrases"]} - {""} <= kinds, frame["text"]
            assert "{" not in frame["spoken"]
            assert "aside" not in frame["text"]
        assert tab.ask("follow", edits=told["edits"])["state"]["lesson"]["isLearnt"]
