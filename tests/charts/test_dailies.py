"""The stored daily puzzles, which are a promise."""

import hashlib
import json
from datetime import date, timedelta

import pytest

from harness import ROOT
from lamplit.api import sources
from lamplit.core.jobs import finish
from lamplit.core.search import Status
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import reasoning_budget
from support.engine import read, solve
from support.tab import Tab

FIRST_DAY = date(2026, 1, 1)
# How many days have been released, and the digest of their lines. Days may only be added.
RELEASED = {
    "hakoiri": (396, "417eac57ffff2512125b8cf6d03753374ec37dc9c1411cb8e786f7f6845a1ac5"),
    "mochikoro": (396, "7e758c3c53b03ef14f404448eb25560f2b204e15d98a5908240a895ffb6e5455"),
    "hashi": (396, "80e91421da0285ca0870fb29d9c2c0dea6f5bab1f668aa6cd9a63651edf49b7c"),
}


def stored_lines(name):
    years = sorted((ROOT / "charts" / name / "daily").glob("*.jsonl"))
    return [line for year in years for line in year.read_bytes().splitlines(keepends=True)]


@pytest.mark.parametrize("name", RELEASED)
def test_released_days_never_change_and_no_day_is_missing(name):
    count, digest = RELEASED[name]
    lines = stored_lines(name)
    assert hashlib.sha256(b"".join(lines[:count])).hexdigest() == digest
    days = [str(FIRST_DAY + timedelta(days)) for days in range(len(lines))]
    assert [json.loads(line)["day"] for line in lines] == days


@pytest.mark.parametrize("name", RELEASED)
def test_each_stored_day_has_one_solution_and_the_grade_that_it_claims(name):
    for day in map(json.loads, stored_lines(name)):
        game, puzzle, _ = read(day["puzzle"])
        assert solve(game, puzzle).status is Status.UNIQUE, day
        proof = finish(prove_from_clues(game, puzzle, reasoning_budget(puzzle.grid)))
        assert str(proof.grade) == day["grade"], day


@pytest.mark.parametrize("name", RELEASED)
def test_a_stored_day_owes_nothing_to_the_generator(name, monkeypatch):
    monkeypatch.setattr(sources, "generate", None)
    monkeypatch.setattr(sources, "_WEEK", None)
    tab = Tab()
    tab.today = "2031-01-01"
    lines = stored_lines(name)
    for day in map(json.loads, (lines[0], lines[-1])):
        screen = tab.open(f"#/{name}/daily/{day['day']}")
        assert screen["link"].endswith(f"?{day['puzzle']}")
        assert screen["caption"].endswith(day["grade"])


@pytest.mark.parametrize("name", RELEASED)
def test_a_day_outside_the_data_is_generated_alike_for_everyone(name):
    here, there = (Tab().open(f"#/{name}/daily/2025-12-29") for _ in range(2))
    assert here["link"] == there["link"]
    assert here["caption"].endswith("easy")
