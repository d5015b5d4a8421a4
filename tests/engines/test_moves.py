"""What each game's tools do, and what they refuse."""

import pytest

from lamplit.core.errors import MoveError
from lamplit.core.marks import Intent
from lamplit.games.hakoiri import model as hakoiri
from lamplit.games.mochikoro import model as mochikoro
from lamplit.play.session import Session
from support.engine import read
from support.examples import LINKS

CROSSROADS = "hashi/3/3/g2g2g2g2g"


def played(link, *moves):
    game, puzzle, _ = read(link)
    session = Session(game, puzzle)
    for tool, *cells in moves:
        session.play(Intent(tool, tuple(cells)))
    return session


def test_notes_toggle_and_an_entry_replaces_them():
    moves = [("note-circle", 0), ("note-square", 0), ("note-triangle", 0), ("note-square", 0)]
    noted = played(LINKS["hakoiri"], *moves).marks[0]
    assert hakoiri.notes(noted) == [hakoiri.CIRCLE, hakoiri.TRIANGLE]
    assert played(LINKS["hakoiri"], *moves, ("square", 0)).marks[0] == hakoiri.SQUARE
    assert played(LINKS["hakoiri"], *moves, ("erase", 0)).marks[0] == hakoiri.UNDECIDED


def test_a_stroke_passes_over_numbers_and_is_one_undo_step():
    session = played(LINKS["mochikoro"], ("dark", 0, 1, 2))
    assert session.marks[:3] == [mochikoro.DARK, mochikoro.PALE, mochikoro.DARK]
    session.undo()
    assert not session.is_begun


def test_a_link_cycles_from_either_end():
    moves = [("cycle", 1, 7), ("cycle", 7, 1), ("cycle", 1, 7)]
    assert [played(CROSSROADS, *moves[:count]).marks[0] for count in range(4)] == [0, 1, 2, 0]


@pytest.mark.parametrize(
    ("link", "earlier", "move", "code"),
    [
        (LINKS["hakoiri"], [], ("circle", 1), "given"),
        (LINKS["hakoiri"], [], ("erase", 1), "given"),
        (LINKS["hakoiri"], [("empty", 0)], ("note-circle", 0), "decided"),
        ("hakoiri/3/1/0.b", [], ("empty", 0), "given"),
        (LINKS["mochikoro"], [], ("dark", 1), "given"),
        (CROSSROADS, [("cycle", 1, 7)], ("cycle", 3, 5), "crossing"),
        (CROSSROADS, [], ("cycle", 1, 3), "no-link"),
        (CROSSROADS, [], ("cycle", 1, 1), "no-link"),
        (CROSSROADS, [], ("cycle", 1), "no-link"),
        (LINKS["hashi"], [], ("cycle", 0, 4), "no-link"),
    ],
)
def test_a_refused_move_changes_nothing(link, earlier, move, code):
    session = played(link, *earlier)
    with pytest.raises(MoveError) as refusal:
        session.play(Intent(move[0], move[1:]))
    assert refusal.value.code == code
    assert session.marks == played(link, *earlier).marks
