"""Saves: what they keep, which old ones open, and which are refused."""

import json

import pytest

from harness import ROOT
from lamplit.core.errors import SaveError
from lamplit.core.marks import Intent
from lamplit.play.saves import Save
from lamplit.play.session import Session
from lamplit.registry import GAMES
from support.engine import read
from support.examples import LINKS
from support.playing import winning_intents

SAVES = ROOT / "tests" / "fixtures" / "saves"

# The board that each fixture opens at, the board with every move undone, and with all redone.
RELEASED = {
    "format-1/hakoiri": (
        "1 3 24 0 0 4 0 2 0 0 0 0 0 0 0 0 0 0 0 3 0 0 0 0 2",
        "0 3 0 0 0 0 0 2 0 0 0 0 0 0 0 0 0 0 0 3 0 0 0 0 2",
        "1 3 24 3 0 4 0 2 0 0 0 0 0 0 0 0 0 0 0 3 0 0 0 0 2",
    ),
    "format-1/mochikoro": (
        "2 2 2 1 1 0 0 0 0 2 0 0 0 0 0 0 2 0 2 0 0 0 0 0 0",
        "0 2 0 0 0 0 0 0 0 2 0 0 0 0 0 0 2 0 2 0 0 0 0 0 0",
        "2 2 2 1 0 0 0 0 0 2 0 0 0 0 0 0 2 0 2 0 0 0 0 0 0",
    ),
    "format-1/hashi": ("2 1 0", "0 1 0", "2 1 1"),
}


def restored(text):
    return Save.read(text).restore(GAMES)


def reloaded(session):
    return restored(Save.of(session, now=1).write())


def boards_along(session, step):
    boards = [list(session.marks)]
    while step(session):
        boards.append(list(session.marks))
    return boards


@pytest.mark.parametrize("link", LINKS.values())
def test_undo_and_redo_survive_a_save(link):
    game, puzzle, _ = read(link)
    session = Session(game, puzzle)
    for intent in winning_intents(game, puzzle)[:4]:
        session.play(intent)
    session.undo()
    session.undo()

    copy = reloaded(session)

    for step, length in ((Session.redo, 3), (Session.undo, 5)):
        boards = boards_along(copy, step)
        assert boards == boards_along(session, step)
        assert len(boards) == length


@pytest.mark.parametrize("link", LINKS.values())
def test_a_win_survives_a_save(link):
    game, puzzle, _ = read(link)
    session = Session(game, puzzle)
    for intent in winning_intents(game, puzzle):
        session.play(intent)
    assert reloaded(session).is_won
    session.restart()
    assert not reloaded(session).is_won


def test_folded_moves_survive_a_save():
    game, puzzle, _ = read(LINKS["hashi"])
    session = Session(game, puzzle)
    session.play(Intent("cycle", (0, 10)))
    for _ in range(10_000):
        session.play(Intent("cycle", (0, 2)))

    boards = boards_along(reloaded(session), Session.undo)

    assert (len(boards), boards[0], boards[-1]) == (10_001, [1, 1, 0], [0, 1, 0])


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_save_still_opens(name):
    session = restored((SAVES / f"{name}.json").read_text("utf-8"))
    opened = list(session.marks)
    first, last = boards_along(session, Session.undo)[-1], boards_along(session, Session.redo)[-1]
    assert tuple(" ".join(map(str, board)) for board in (opened, first, last)) == RELEASED[name]


def test_every_game_has_a_fixture_in_the_present_format():
    assert {f"format-{Save.version}/{game.about.id}" for game in GAMES} <= RELEASED.keys()


def altered(**changes):
    fields = json.loads((SAVES / "format-1" / "hakoiri.json").read_text("utf-8"))
    return json.dumps(fields | changes)


DAMAGED = {
    "empty": "",
    "cut off": altered()[:40],
    "a list": "[]",
    "nested too deep": "[" * 100_000,
    "no fields": '{"format": 1}',
    "no format": altered(format=None),
    "wrong type": altered(undone="1"),
    "undone too many": altered(undone=99),
    "undone below zero": altered(undone=-1),
    "bad link": altered(puzzle="hakoiri/5/5/8u"),
    "garbled move": altered(moves="0:1 what"),
    "slot past the end": altered(moves="25:1"),
    "slot below zero": altered(moves="-2:1"),
    "unknown mark": altered(moves="0:7"),
    "garbled checkpoint": altered(checkpoints="0:1;x;"),
    "checkpoint on a given": altered(checkpoints="1:1;"),
    "endless clock": altered(elapsed=10**4000),
    "changed given": altered(start="1:1"),
}


@pytest.mark.parametrize("damage", DAMAGED)
def test_a_damaged_save_is_refused(damage):
    with pytest.raises(SaveError) as refusal:
        restored(DAMAGED[damage])
    assert refusal.value.code == "damaged-save"


def test_a_newer_save_is_not_called_damaged():
    with pytest.raises(SaveError, match="newer version"):
        restored(altered(format=Save.version + 1))
