"""Restarting and winning."""

import pytest

from lamplit.core.errors import MoveError
from lamplit.play.session import Session
from support.engine import read
from support.examples import LINKS, SOLUTIONS
from support.playing import winning_intents


@pytest.fixture(params=LINKS)
def session(request):
    game, puzzle, _ = read(LINKS[request.param])
    return Session(game, puzzle)


def win(session):
    moves = winning_intents(session.game, session.puzzle)
    for intent in moves:
        assert not session.is_won
        assert session.play(intent)
    return moves


def test_a_win_is_final(session):
    moves = win(session)
    assert session.is_won
    assert not session.undo()
    with pytest.raises(MoveError, match="solved"):
        session.play(moves[0])
    answer = session.game.export_solution(session.puzzle, session.marks)
    assert answer == SOLUTIONS[session.game.about.id]


def test_a_restart_can_be_undone(session):
    assert not session.restart()
    session.play(winning_intents(session.game, session.puzzle)[0])
    before = list(session.marks)
    assert session.restart()
    assert not session.is_begun
    assert session.undo()
    assert session.marks == before


def test_playing_again_forgets_the_moves(session):
    win(session)
    assert session.restart()
    assert (session.is_won, session.is_begun) == (False, False)
    assert not session.undo()
