"""Two browsers play at random, under clocks that may be anything, and then merge."""

import random

import pytest

from lamplit.api.finishes import finishes
from lamplit.core.jobs import finish
from lamplit.core.scene import cell_name
from lamplit.play.saves import Save
from lamplit.play.store import Store
from lamplit.registry import GAMES
from support.engine import read
from support.playing import every_intent
from support.shelves import LIBRARY
from support.tab import HOUR, SECOND, Tab

ROUTES = ["#/hakoiri/4x4-01", "#/mochikoro/4x4-01", "#/hashi?size=5&seed=1"]
SEEDS = range(25)


def play_on(tab, dice):
    for route in ROUTES:
        game, puzzle, _ = read(tab.open(route)["link"])
        intents = every_intent(game, puzzle)
        for _ in range(dice.choice([0, 1, 2, 6])):
            tab.wait(SECOND)
            intent = dice.choice(intents)
            op = dice.choices(["move", "undo", "set-checkpoint", "restart"], [12, 2, 2, 1])[0]
            tab.ask(op, tool=intent.tool, cells=[cell_name(puzzle.grid, at) for at in intent.cells])
        if dice.random() < 0.2:
            tab.ask("restart")
            tab.solve()
            tab.ask("claim", name=dice.choice(["Ada", "Bo"]))


def browsers(seed, skew):
    """Return the storage of two browsers that may have shared a past."""
    dice, first = random.Random(seed), Tab()
    play_on(first, dice)
    second = Tab(dict(first.storage) if dice.random() < 0.6 else {})
    second.now += skew + 1
    for tab in (first, second):
        play_on(tab, dice)
    return first.storage, second.storage


def merged(ours, theirs):
    tab = Tab(dict(ours))
    assert "error" not in tab.merge(Tab(theirs).export())
    return tab.storage


def session(storage, route):
    text = storage.get(f"save:{route}")
    return text and Save.read(text).restore(GAMES)


def is_part_of(board, other, route):
    """Judge without the games' own `covers`."""
    if "hakoiri" in route:
        return all(
            a & 7 in (0, b & 7) and a & 56 & ~b == 0 for a, b in zip(board, other, strict=True)
        )
    fuller = {(1, 2)} if "hashi" in route else set()
    return all(a in (0, b) or (a, b) in fuller for a, b in zip(board, other, strict=True))


def named_times(storage):
    times = Tab(dict(storage)).open
    return {
        (route, row["name"], row["time"])
        for route in ROUTES[:2]
        for row in times(route)["state"]["records"]["times"]
    }


@pytest.mark.parametrize("skew", [-10_000 * HOUR, -1, 10_000 * HOUR])
@pytest.mark.parametrize("seed", SEEDS)
def test_either_order_loses_nothing_and_merging_again_changes_nothing(seed, skew):
    pair = browsers(seed, skew)
    for ours, theirs in (pair, pair[::-1]):
        result = merged(ours, theirs)
        for source in pair:
            assert merged(result, source) == result
            assert named_times(source) <= named_times(result)
            assert set(finish(finishes(Store(source), LIBRARY))) <= set(
                finish(finishes(Store(result), LIBRARY))
            )
            for route in ROUTES:
                before, after = session(source, route), session(result, route)
                if before:
                    boards = [after.marks, *after.variants]
                    assert any(is_part_of(before.marks, board, route) for board in boards)
                    assert all(each in after.checkpoints for each in before.checkpoints)


@pytest.mark.parametrize("seed", SEEDS)
def test_neither_the_order_nor_a_clock_decides_which_boards_are_kept(seed):
    def boards(ours, theirs):
        sessions = filter(None, (session(merged(ours, theirs), route) for route in ROUTES))
        return [sorted([each.marks, *each.variants]) for each in sessions]

    early, late = browsers(seed, -10_000 * HOUR), browsers(seed, 10_000 * HOUR)
    assert boards(*early) == boards(*early[::-1]) == boards(*late) == boards(*late[::-1])
