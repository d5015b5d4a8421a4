"""Ground truth for tiny boards: list every filling with numpy, and keep those that obey the rules.

The first axis of each array runs over the fillings.
"""

from functools import cache
from itertools import permutations, product

import numpy as np

from support.judges.board import (
    SHAPES,
    SIDES,
    SIDES_AND_CORNERS,
    UNKNOWN,
    Answer,
    Board,
    bridge_answer,
    crossing_pairs,
    sight_lines,
)

_MOST_FILLINGS = 2_000_000
_NO_GROUP = 127


def solutions(board: Board) -> list[Answer]:
    """Return every solution, or raise ValueError if the board is not tiny."""
    return {"hakoiri": _hakoiri, "mochikoro": _mochikoro, "hashi": _hashi}[board.game](board)


def _hakoiri(board):
    grids = np.zeros((1, board.height, board.width), np.int8)
    for room in board.rooms:
        placements = list(permutations(room, len(SHAPES)))
        _check_count(len(grids) * len(placements))
        layers = np.zeros((len(placements), board.height, board.width), np.int8)
        for layer, cells in zip(layers, placements, strict=True):
            for number, cell in enumerate(cells, 1):
                layer[cell] = number
        grids = (grids[:, None] + layers[None]).reshape(-1, board.height, board.width)
        for step in SIDES_AND_CORNERS:
            grids = grids[~((grids > 0) & (grids == _shifted(grids, step, 0))).any(axis=(1, 2))]
    for (row, col), clue in board.clues.items():
        held = grids[:, row, col]
        grids = grids[held > 0 if clue == UNKNOWN else held == SHAPES.index(clue) + 1]
    return _as_rows(grids[_is_one_group(grids > 0, SIDES)], "." + SHAPES)


def _mochikoro(board):
    pale, islands = _clueless_mochikoro(board.height, board.width)
    keep = np.ones(len(pale), bool)
    for (row, col), clue in board.clues.items():
        island = islands == islands[:, row, col, None, None]
        keep &= pale[:, row, col]
        keep &= sum(island[:, r, c].astype(int) for r, c in board.clues) == 1
        if clue != UNKNOWN:
            keep &= island.sum(axis=(1, 2)) == clue
    return _as_rows(pale[keep].astype(int), "#.")


@cache
def _clueless_mochikoro(height, width):
    """Return every colouring that obeys the rules, and its cells' island labels."""
    pale = _all_fillings(2, height * width).reshape(-1, height, width).astype(bool)
    has_pale = pale[:, 1:, 1:] | pale[:, 1:, :-1] | pale[:, :-1, 1:] | pale[:, :-1, :-1]
    pale = pale[has_pale.all(axis=(1, 2))]
    pale = pale[_is_one_group(pale, SIDES_AND_CORNERS)]
    islands = _group_labels(pale, SIDES)
    keep = np.ones(len(pale), bool)
    for label in range(height * width):
        island = islands == label
        rows, cols = island.any(axis=2).sum(axis=1), island.any(axis=1).sum(axis=1)
        keep &= island.sum(axis=(1, 2)) == rows * cols
    return pale[keep], islands[keep]


def _hashi(board):
    pairs = sight_lines(board)
    bridges = _all_fillings(3, len(pairs))
    for island, clue in board.clues.items():
        if clue != UNKNOWN:
            own = [index for index, pair in enumerate(pairs) if island in pair]
            bridges = bridges[bridges[:, own].sum(axis=1) == clue]
    for pair, other in crossing_pairs(pairs):
        bridges = bridges[bridges[:, pairs.index(pair)] * bridges[:, pairs.index(other)] == 0]

    reached = {island: np.full(len(bridges), island == min(board.clues)) for island in board.clues}
    for _, (index, (one, other)) in product(board.clues, enumerate(pairs)):
        carried = (reached[one] | reached[other]) & (bridges[:, index] > 0)
        reached[one] |= carried
        reached[other] |= carried
    joined = bridges[np.all(list(reached.values()), axis=0)]
    return [bridge_answer(dict(zip(pairs, counts, strict=True))) for counts in joined]


def _all_fillings(values, slots):
    _check_count(values**slots)
    return (np.arange(values**slots)[:, None] // values ** np.arange(slots) % values).astype(
        np.int8
    )


def _check_count(fillings):
    if fillings > _MOST_FILLINGS:
        raise ValueError(f"{fillings} fillings are too many to list")


def _shifted(grids, step, outside):
    """Return what each cell sees one step away."""
    _, height, width = grids.shape
    padded = np.pad(grids, ((0, 0), (1, 1), (1, 1)), constant_values=outside)
    return padded[:, 1 + step[0] : 1 + step[0] + height, 1 + step[1] : 1 + step[1] + width]


def _group_labels(members, steps):
    """Label each member with the lowest index in its group."""
    _, height, width = members.shape
    indexes = np.arange(height * width, dtype=np.int8).reshape(height, width)
    labels = np.where(members, indexes, _NO_GROUP)
    while True:
        lowest = np.min([labels, *(_shifted(labels, step, _NO_GROUP) for step in steps)], axis=0)
        lowest[~members] = _NO_GROUP
        if np.array_equal(lowest, labels):
            return labels
        labels = lowest


def _is_one_group(members, steps):
    labels = _group_labels(members, steps)
    return (~members | (labels == labels.min(axis=(1, 2), keepdims=True))).all(axis=(1, 2))


def _as_rows(grids, letters):
    return [tuple("".join(letters[value] for value in row) for row in grid) for grid in grids]
