"""Whatever strokes, trials, Undo and Redo make of a history, its save gives the same back."""

from random import Random

import pytest

from lamplit.core.marks import Intent
from lamplit.formats.reader import read_puzzle
from lamplit.play.saves import Save
from lamplit.play.session import Action, Session
from lamplit.registry import GAMES

OTHERS = ["undo", "undo", "redo", "begin-trial", "keep-trial", "drop-trial"]


def outline(history):
    steps = [
        [(move.before, move.after) for move in each] for each in (history.done, history.undone)
    ]
    return history.marks, steps, history.trial_from


@pytest.mark.parametrize("seed", range(40))
def test_a_history_with_joined_strokes_and_reopened_trials_is_saved_whole(seed):
    random = Random(seed)
    game, puzzle, _ = read_puzzle("mochikoro/5/5/zk", GAMES)
    session, stroke = Session(game, puzzle), 1
    for _ in range(60):
        stroke += random.random() < 0.2
        # On so few cells, a stroke often cancels itself.
        intent = Intent(random.choice(["dark", "pale"]), (random.randrange(2),), stroke=stroke)
        name = "move" if random.random() < 0.6 else random.choice(OTHERS)
        session.perform(Action(name, intent))
        restored = Save.of(session, now=0).restore([game])
        assert outline(restored.history) == outline(session.history)
