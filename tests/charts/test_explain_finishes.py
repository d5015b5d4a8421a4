"""Following Explain alone finishes every chart, wherever the player has got to."""

from random import Random

import pytest

from lamplit.api.screens.explanation import Narrator
from lamplit.core.jobs import finish
from lamplit.core.marks import Fit
from lamplit.core.messages import ENGLISH
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import reasoning_budget
from lamplit.play.saves import Save
from lamplit.play.session import Session
from lamplit.registry import GAMES
from support.engine import read, solve
from support.shelves import every_shelf, shelf
from support.tab import Tab, opening

# The chance that a slot is filled in, and the number of mistakes made on the way.
STARTS = {"bare": (0, 0), "correct": (0.5, 0), "wrong": (0.6, 2)}


def tab_part_way(route, link, start):
    game, puzzle, bare = read(link)
    solution = solve(game, puzzle).solution
    share, mistakes = STARTS[start]
    random = Random(f"{route} {start}")
    slots = [slot for slot, mark in enumerate(bare) if mark != solution[slot]]
    random.shuffle(slots)
    marks = {slot: solution[slot] for slot in slots[1:] if random.random() < share}
    wrong = [
        (slot, mark)
        for slot in slots
        for mark in range(1, 5)
        if game.allows(puzzle, slot, mark) and game.fit(mark, solution[slot]) < Fit.MISSING
    ]
    marks |= random.sample(wrong, mistakes)

    session = Session(game, puzzle)
    for slot, mark in random.sample(list(marks.items()), len(marks)):
        session.apply({slot: mark})
    tab = Tab({f"save:{route}": Save.of(session, now=0).write()})
    tab.open(route)
    return tab, len(slots)


def check_explain_finishes(route, link, start):
    tab, open_slots = tab_part_way(route, link, start)
    if start == "wrong":
        assert tab.ask("explain")["explanation"]["kind"] == "mistake", route
        tab.ask("go-back")
    # A link can take two moves, and a crossed-out one takes a move too.
    for _ in range(2 * (open_slots + len(tab.screen["layout"]["targets"]))):
        told = tab.ask("explain")["explanation"]
        assert told["kind"] == "steps", route
        assert told["edits"], route
        assert all(frame["text"] and "{" not in frame["spoken"] for frame in told["frames"]), route
        if tab.ask("follow", edits=told["edits"])["state"]["solved"]:
            return
    pytest.fail(f"Explain goes round in circles on {route}")


@every_shelf
@pytest.mark.parametrize("start", STARTS)
def test_explain_finishes_every_chart(name, size, start):
    for chart in shelf(name, size):
        check_explain_finishes(f"#/{name}/{chart.id}", chart.puzzle, start)


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "expert"])
def test_explain_finishes_graded_hashi(grade, start):
    route = f"#/hashi?size=7&grade={grade}&seed=1"
    check_explain_finishes(route, Tab().open(route)["link"], start)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.about.id)
def test_explaining_moves_nothing_until_it_is_followed(game):
    tab = Tab()
    before = tab.open(opening(game.about.sample))["state"]["labels"]
    reply = tab.ask("explain")
    assert reply["state"]["labels"] == before
    assert tab.ask("follow", edits=reply["explanation"]["edits"])["state"]["labels"] != before
    assert tab.ask("undo")["state"]["labels"] == before


def test_a_what_if_shows_no_ghost_in_a_cell_that_still_has_other_options():
    shown = []

    class Watched(Narrator):
        def edits(self, candidates):
            shown.append((self.reasoner, candidates))
            return super().edits(candidates)

    for chart in shelf("hakoiri", 6)[-10:]:
        game, puzzle, bare = read(chart.puzzle)
        narrator = Watched(game, puzzle, bare, ENGLISH)
        proof = finish(prove_from_clues(game, puzzle, reasoning_budget()))
        frames = [frame for step in proof.steps for frame in narrator.tell(step)]
        assert any(frame["isSupposed"] for frame in frames)

    for reasoner, candidates in shown:
        assert candidates & ~reasoner.candidates(reasoner.marks(candidates)) == 0
