"""A size and a seed give one puzzle, for ever."""

import json

import pytest

from harness import ROOT
from lamplit.core.errors import GenerationError
from lamplit.core.jobs import finish
from lamplit.core.search import Status, Verdict
from lamplit.formats.puzzlink import write_link
from lamplit.games.hashi.numbered import generator
from lamplit.registry import game_named
from support.engine import board_of
from support.hashi_seeds import faults_of_seed
from support.judges import sat

HASHI = game_named("hashi")
# Players share seeds. If a golden puzzle changes, mend the generator and leave this file alone.
GOLDEN = json.loads((ROOT / "tests" / "fixtures" / "hashi-golden.json").read_text("utf-8"))


@pytest.mark.parametrize("golden", GOLDEN, ids=lambda golden: f"{golden['size']}-{golden['seed']}")
def test_a_released_seed_keeps_its_puzzle(golden):
    puzzle = finish(generator.from_seed(golden["size"], golden["seed"]))
    assert write_link(HASHI, puzzle) == golden["link"]


def test_the_golden_puzzles_cover_both_ends_of_the_seeds_at_every_size():
    pinned = {(golden["size"], golden["seed"]) for golden in GOLDEN}
    assert pinned >= {(size, seed) for size in HASHI.numbered.sizes for seed in (0, 2**32 - 1)}


@pytest.mark.parametrize("size", range(5, 13))
def test_seeds_give_unique_puzzles_of_the_right_density(size):
    faults = {seed: faults_of_seed(size, seed) for seed in range(100, 130)}
    assert {seed: found for seed, found in faults.items() if found} == {}


def test_neighbouring_seeds_give_different_puzzles():
    links = {write_link(HASHI, finish(generator.from_seed(7, seed))) for seed in range(50)}
    assert len(links) == 50


def test_a_seed_gets_64_candidates(monkeypatch):
    grown = []
    monkeypatch.setattr(generator, "grow", lambda size, _random: grown.append(size))
    with pytest.raises(GenerationError, match="Seed 9 gives no 7×7 puzzle"):
        finish(generator.from_seed(7, 9))
    assert len(grown) == 64


@pytest.mark.parametrize("limit", ["MAX_STEPS", "MAX_PROOF_STEPS"])
def test_a_proof_that_runs_out_of_steps_offers_nothing(monkeypatch, limit):
    monkeypatch.setattr(generator, limit, 3)
    with pytest.raises(GenerationError) as failure:
        finish(generator.from_seed(7, 1))
    assert failure.value.code == "seed-failed"


def test_the_prover_stops_what_a_broken_screening_lets_through(monkeypatch):
    screened = []

    def pass_everything(candidate, _budget):
        screened.append(candidate)
        yield
        return Verdict(Status.UNIQUE, ())

    monkeypatch.setattr(generator.oracle, "solve", pass_everything)
    puzzles = [finish(generator.from_seed(9, seed)) for seed in range(30)]

    assert len(screened) > len(puzzles)
    assert all(len(sat.solutions(board_of(HASHI, puzzle))) == 1 for puzzle in puzzles)
