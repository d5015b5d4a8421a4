"""The door's types, and the page's copy of them."""

import pytest

from lamplit.library import Library
from lamplit.publish.typescript import TYPES_FILE, declarations
from support.shelves import LIBRARY
from support.tab import Tab


def test_the_pages_types_are_fresh():
    """If not, run `python -m lamplit.publish.typescript`."""
    assert TYPES_FILE.read_text("utf-8") == declarations()


@pytest.mark.parametrize(
    ("op", "fields", "field"),
    [
        ("move", {"cells": []}, "tool"),
        ("move", {"tool": "dark", "cells": [1]}, "cells"),
        ("to-checkpoint", {"index": True}, "index"),
        ("undo", {"now": 2**60}, "now"),
        ("print", {"key": "yes"}, "key"),
        ("stored", {"entries": {"a": "", "b": 1}}, "entries"),
        ("recover", {"requests": [{"op": "undo", "now": 0}]}, "tick"),
    ],
)
def test_a_request_that_is_not_as_declared_is_refused_by_its_field(op, fields, field):
    tab = Tab()
    tab.open("#/mochikoro/4x4-01")
    error = tab.ask(op, **fields)["error"]
    assert (error["code"], field in error["message"]) == ("bad-request", True)


def test_the_app_plays_from_whatever_library_it_is_given():
    line = LIBRARY.files["mochikoro/5x5.jsonl"].splitlines()[0].replace("5x5-01", "own-07")
    tab = Tab(library=Library({"mochikoro/own.jsonl": line}))
    (shelf,) = tab.open("#/mochikoro")["shelves"]
    assert [chart["route"] for chart in shelf["charts"]] == ["#/mochikoro/own-07"]
    tab.open("#/mochikoro/own-07")
    assert tab.solve()["solved"]
    assert tab.refusal("open", route="#/hakoiri/4x4-01") == "unknown-chart"
