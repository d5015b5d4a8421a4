"""A new kind of record needs nothing but its own class."""

import json
from dataclasses import dataclass

import pytest

from lamplit.core.errors import SaveError
from lamplit.core.parsing import read_json
from lamplit.play.record import KINDS, Merged, Record
from support.tab import Tab


@pytest.fixture
def tally():
    @dataclass(frozen=True)
    class Tally(Record, kind="tally", version=2):
        count: int
        remark: str = ""

        @classmethod
        def upgrade(cls, found, version):
            return {"count": found["strokes"]}

        def merge(self, theirs, name, games):
            return Merged(max(self, theirs, key=lambda each: each.count))

    yield Tally
    del KINDS["tally"]


def test_a_field_with_a_default_is_optional_and_takes_no_room(tally):
    assert tally(3).write() == '{"format":2,"count":3}'
    assert tally.read(tally(3).write()) == tally(3, "")
    assert tally.read(tally(3, "hm").write()).remark == "hm"


def test_an_older_version_is_upgraded(tally):
    assert tally.read('{"format":1,"strokes":4}') == tally(4)


@pytest.mark.parametrize("fields", [{}, {"count": True}, {"count": 1, "remark": None}])
def test_a_missing_or_mistyped_field_is_damage(tally, fields):
    with pytest.raises(SaveError, match="damaged"):
        tally.read(json.dumps({"format": 2, **fields}))


def test_it_is_exported_and_merged_by_its_own_rule(tally):
    ours = Tab({"tally:a": tally(1).write(), "tally:b": tally(5).write()})
    ours.merge(Tab({"tally:a": tally(2).write(), "tally:b": tally(4).write()}).export())
    assert [tally.read(ours.storage[key]).count for key in ("tally:a", "tally:b")] == [2, 5]


def test_an_exported_kind_must_say_how_it_merges():
    with pytest.raises(TypeError, match="merge rule"):

        class Careless(Record, kind="careless"):
            pass


@pytest.mark.parametrize("start", ["", '{"a\\\\":', '{"\\"":'])
def test_deep_nesting_is_refused_before_it_is_parsed(start):
    with pytest.raises(ValueError, match="too many"):
        read_json(start + "[" * 100_000)


def test_brackets_inside_a_text_are_no_nesting():
    value = {"name": '\\"[{' * 1000}
    assert read_json(json.dumps(value)) == value
