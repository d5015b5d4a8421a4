"""Random play through the door, against a model that just keeps every board in a list."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lamplit.core.errors import MoveError
from lamplit.core.marks import Fit
from lamplit.core.scene import cell_name
from lamplit.play.saves import Save
from lamplit.registry import GAMES
from support.engine import labels_of, read, solve
from support.examples import LINKS
from support.playing import every_intent
from support.tab import Tab, opening

OFTEN_WON = "mochikoro/2/2/1h1"
# A number picks a move.
ACTIONS = st.integers(0, 999) | st.sampled_from(["undo", "redo", "restart", "hint", "reload"])


class Model:
    def __init__(self, link):
        self.game, self.puzzle, bare = read(link)
        self.solution = solve(self.game, self.puzzle).solution
        self.boards, self.at = [list(bare)], 0
        self.bare = list(bare)
        self.is_assisted = False

    @property
    def board(self):
        return self.boards[self.at]

    @property
    def is_won(self):
        return set(map(self.game.fit, self.board, self.solution)) == {Fit.RIGHT}

    def write(self, edits):
        board = [edits.get(slot, mark) for slot, mark in enumerate(self.board)]
        if board != self.board:
            self.boards[self.at + 1 :] = [board]
            self.at += 1
        if self.is_won:
            self.boards, self.at = [board], 0

    def move(self, intent):
        if not self.is_won:
            with suppress(MoveError):
                self.write(self.game.play(self.puzzle, self.board, intent))

    def undo(self):
        self.at = max(self.at - 1, 0)

    def redo(self):
        self.at = min(self.at + 1, len(self.boards) - 1)

    def restart(self):
        if self.is_won:
            self.boards, self.is_assisted = [self.bare], False
        self.write(dict(enumerate(self.bare)))

    def hint(self):
        if not self.is_won:
            fits = list(map(self.game.fit, self.board, self.solution))
            slot = fits.index(min(fits))
            self.is_assisted = True
            self.write({slot: self.solution[slot]})


@pytest.mark.parametrize("link", [*LINKS.values(), OFTEN_WON])
@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(actions=st.lists(ACTIONS, min_size=10, max_size=40))
def test_the_board_and_its_save_follow_the_model(link, actions):
    model, tab = Model(link), Tab()
    game, puzzle = model.game, model.puzzle
    intents = every_intent(game, puzzle)
    tab.open(opening(link))
    for action in actions:
        if isinstance(action, int):
            intent = intents[action % len(intents)]
            cells = [cell_name(puzzle.grid, cell) for cell in intent.cells]
            tab.ask("move", tool=intent.tool, cells=cells)
            model.move(intent)
        elif action == "reload":
            tab = tab.reloaded()
        else:
            tab.ask(action, cells=[])
            getattr(model, action)()

        position = tab.state()
        assert position["labels"] == labels_of(game, puzzle, model.board)
        assert position["solved"] == model.is_won
        assert position["canUndo"] == (model.at > 0)
        assert position["canRedo"] == (model.at < len(model.boards) - 1)
        if text := tab.storage.get(f"save:{tab.route}"):
            saved = Save.read(text).restore(GAMES)
            assert (saved.marks, saved.is_assisted) == (model.board, model.is_assisted)
        else:
            assert (model.boards, model.is_assisted) == ([model.bare], False)
