"""Laying bridges between sited islands. An *answer* has a count of bridges for each link."""

from lamplit.core.prng import Random
from lamplit.games.hashi.graded.siting import Tree
from lamplit.games.hashi.model import MAX_BRIDGES, Puzzle, joined_groups

_DOUBLE_PERCENT = 35
_LOOP_PERCENT = 30


def first_answer(sites: Puzzle, tree: Tree, random: Random) -> list[int]:
    """Bridge the links of a tree, then close some loops."""
    answer = [_some_bridges(random) if link.ends in tree else 0 for link in sites.links]
    for slot in random.shuffled(range(len(answer))):
        is_free = not any(answer[other] for other in (slot, *sites.crossings[slot]))
        if is_free and random.chance(_LOOP_PERCENT):
            answer[slot] = _some_bridges(random)
    return answer


def with_link_changed(sites: Puzzle, answer: list[int], slot: int, random: Random) -> list[int]:
    """Give a link another count of bridges, and take down any that it then crosses."""
    changed = answer.copy()
    if answer[slot]:
        changed[slot] = random.choice((0, MAX_BRIDGES + 1 - answer[slot]))
    else:
        changed[slot] = _some_bridges(random)
        for other in sites.crossings[slot]:
            changed[other] = 0
    return changed


def _some_bridges(random: Random) -> int:
    return 2 if random.chance(_DOUBLE_PERCENT) else 1


def is_joined(sites: Puzzle, answer: list[int]) -> bool:
    """Tell whether the bridges make one group of all the islands."""
    return len(joined_groups(sites, answer)) == 1
