"""Good input, damaged at random. It is taken, or refused with a code; nothing else comes out."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from harness import ROOT
from lamplit.api import routes
from lamplit.core.errors import InputError
from lamplit.formats.puzzlink import write_link
from support.engine import board_of, file_text, read
from support.examples import LINKS
from support.shelves import LIBRARY
from support.tab import Tab, opening

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

SAVES = ROOT / "tests" / "fixtures" / "saves" / "format-1"
BACKUP = (SAVES / "backup.json").read_text("utf-8")
ENTRIES = json.loads(BACKUP)["entries"] | {
    "latest:hashi": (SAVES / "latest.json").read_text("utf-8")
}
PUZZLES = [
    *(f"https://puzz.link/p?{link}" for link in LINKS.values()),
    *(file_text(board_of(*read(link)[:2])) for link in LINKS.values()),
    "5x3m2:4a3a1e2d",
]
ROUTES = [
    "#/daily?until=2027-01-10",
    "#/hakoiri/4x4-01",
    "#/hakoiri/lesson/finished-room",
    "#/hashi/daily/2027-01-11",
    "#/hashi?size=5&grade=easy&seed=1",
    "#/hashi/challenge?size=7&seed=1&score=990",
    "#/mochikoro/record?chart=4x4-01&name=Ada&time=5000",
]
PLAYING = "move undo redo restart fill hint explain follow go-back reveal print claim result shown"
OTHERS = "open new accept-challenge stored merge export work cancel describe checkpoints"
OPERATIONS = f"{PLAYING} {OTHERS} set-checkpoint to-checkpoint delete-checkpoint".split()
GOOD_FIELDS = {
    **{"route": opening(LINKS["mochikoro"]), "now": 1, "tick": 1, "today": "2027-01-15"},
    **{"tool": "dark", "cells": ["0,0"], "edits": "0:1", "index": 0, "name": "Ada", "key": True},
    **{"game": "hashi", "size": "5", "grade": "", "entropy": 1, "entries": {}, "text": BACKUP},
}

SCRAPS = (
    st.text('0123456789-+.,:;/?&=%#" \n\\{}[]agz', max_size=3)
    | st.text(max_size=2)
    | st.sampled_from(["\0", "\ud800", "²", "٣", "%ff", "9" * 5000])
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.just(10**4000) | st.floats() | SCRAPS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(SCRAPS, inner, max_size=2),
    max_leaves=3,
)


@st.composite
def damaged(draw, samples):
    text = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 2))):
        start = draw(st.sampled_from(range(len(text) + 1)))
        text = text[:start] + draw(SCRAPS) + text[start + draw(st.integers(0, 3)) :]
    return text


@st.composite
def damaged_entries(draw):
    key = draw(st.sampled_from([key for key in ENTRIES if not key.startswith("aside:")]))
    fields = json.loads(ENTRIES[key])
    name = draw(st.sampled_from(list(fields)))
    edited = (VALUES | damaged([str(fields[name])])).map(lambda new: fields | {name: new})
    return key, draw(damaged([ENTRIES[key]]) | edited.map(json.dumps))


@seeded
@given(damaged(PUZZLES))
def test_a_puzzle_that_is_taken_reads_back_from_its_link(text):
    try:
        game, puzzle, marks = read(text)
    except InputError:
        return
    assert read(write_link(game, puzzle)).puzzle == puzzle
    assert all(game.allows(puzzle, slot, mark) for slot, mark in enumerate(marks))


@seeded
@given(damaged(ROUTES))
def test_a_route_that_is_taken_reads_back_from_its_address(text):
    route = None
    with suppress(InputError):
        route = routes.parse(text, LIBRARY, today=None)
    assert not hasattr(route, "route") or routes.parse(route.route, LIBRARY, today=None) == route


@settings(seeded, max_examples=100)
@given(damaged_entries())
def test_a_damaged_entry_keeps_no_page_from_opening(entry):
    key, text = entry
    tab = Tab(ENTRIES | {key: text})
    for route in ("#/", "#/hashi", "#/mochikoro/4x4-01", *map(opening, LINKS.values())):
        assert "screen" in tab.ask("open", route=route)
    assert "error" not in Tab().ask("merge", text=tab.ask("export")["text"])


@seeded
@given(damaged([BACKUP]))
def test_a_backup_merges_or_changes_nothing(text):
    tab = Tab()
    reply = tab.ask("merge", text=text)
    if "error" in reply:
        assert reply["error"]["code"].endswith("-backup")
        assert tab.storage == {}
    else:
        assert "writes" not in tab.ask("merge", text=text)


@seeded
@given(
    st.sampled_from(OPERATIONS),
    st.dictionaries(st.sampled_from(list(GOOD_FIELDS)), VALUES, max_size=2),
)
def test_a_request_with_odd_fields_leaves_the_puzzle_playable(op, odd_fields):
    tab = Tab()
    tab.open(GOOD_FIELDS["route"])
    tab.ask(op, **GOOD_FIELDS | odd_fields)
    assert "warning" not in Tab(tab.storage).ask("open", route=GOOD_FIELDS["route"])
    tab.open(GOOD_FIELDS["route"])
    assert tab.move("dark", "4,0")["canUndo"]


@seeded
@given(damaged([json.dumps({"op": "move", **GOOD_FIELDS, "text": ""})]))
def test_a_damaged_request_is_answered_or_refused_with_a_code(text):
    reply = json.loads(Tab().door.answer(text))
    assert "state" in reply or reply["error"].keys() == {"code", "message"}
