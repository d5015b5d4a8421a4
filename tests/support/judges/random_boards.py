"""Numbered boards that have no solution, one or several.

Wholly random clues nearly always contradict each other at once. So each maker plants a
solution, reads some of its clues off it, and now and then spoils one.
"""

from dataclasses import replace
from random import Random

from support.judges import sat
from support.judges.board import SHAPES, UNKNOWN, Board, components, cross, sight_lines

_PLANTING_TRIES = 12
_SPOILED_SHARE = 0.3
_UNKNOWN_SHARE = 0.1


def random_board(game: str, width: int, height: int, seed: int) -> Board:
    """Return the board of a seed. It needs three cells or more."""
    random = Random(f"{game} {width} {height} {seed}")
    maker = {"hakoiri": _hakoiri, "mochikoro": _mochikoro, "hashi": _hashi}[game]
    board = maker(Board(game, width, height, {}), random)
    if random.random() < 0.5:
        return board
    hidden = {cell: UNKNOWN for cell in board.clues if random.random() < 2 * _UNKNOWN_SHARE}
    return replace(board, clues=board.clues | hidden)


def _hakoiri(blank, random):
    for _ in range(_PLANTING_TRIES):
        board = replace(blank, rooms=_random_rooms(blank, random))
        if planted := sat.solutions(board, limit=1):
            break
    else:
        return board
    share = random.uniform(0.1, 0.8)
    shapes = {(row, col): planted[0][row][col] for row, col in board.cells}
    clues = {
        cell: shape for cell, shape in shapes.items() if shape != "." and random.random() < share
    }
    if random.random() < _SPOILED_SHARE:
        clues[random.choice(board.cells)] = random.choice(SHAPES)
    return replace(board, clues=clues)


def _random_rooms(board, random):
    room_of = {cell: (cell,) for cell in board.cells}
    for cell in random.sample(board.cells, len(board.cells)):
        while len(room := room_of[cell]) < len(SHAPES):
            beside = {room_of[other] for inner in room for other in board.around(inner)} - {room}
            merged = room + min(sorted(beside), key=lambda other: len(other) + 2 * random.random())
            room_of.update(dict.fromkeys(merged, tuple(sorted(merged))))
    return tuple(sorted(set(room_of.values())))


def _mochikoro(blank, random):
    for _ in range(_PLANTING_TRIES):
        cells = random.sample(blank.cells, 1 + len(blank.cells) // 12)
        areas = range(1, min(6, len(blank.cells)) + 1)
        board = replace(blank, clues={cell: random.choice(areas) for cell in cells})
        if planted := sat.solutions(board, limit=1):
            break
    else:
        return board
    pale = [(row, col) for row, col in board.cells if planted[0][row][col] == "."]
    share = random.uniform(0.4, 1.2)
    clues = {
        random.choice(sorted(island)): len(island)
        for island in components(pale, board.around)
        if random.random() < share
    }
    if random.random() < _SPOILED_SHARE:
        clues[random.choice(pale)] = random.choice(areas)
    return replace(board, clues=clues)


def _hashi(blank, random):
    # Each island is in line with an earlier one, so that most boards can be joined up.
    islands = [random.choice(blank.cells)]
    while len(islands) < max(2, min(6, len(blank.cells) * 2 // 3), len(blank.cells) // 4):
        row, col = random.choice(islands)
        cell = random.choice([cell for cell in blank.cells if cell[0] == row or cell[1] == col])
        if cell not in islands:
            islands.append(cell)

    pairs = sight_lines(replace(blank, clues=dict.fromkeys(islands, UNKNOWN)))
    counts = dict.fromkeys(islands, 0)
    built = []
    for pair in random.sample(pairs, len(pairs)):
        is_wanted = random.random() < 0.85 or not all(counts[end] for end in pair)
        if is_wanted and not any(cross(pair, other) for other in built):
            built.append(pair)
            bridges = random.choice((1, 2))
            counts.update({end: counts[end] + bridges for end in pair})
    if random.random() < _SPOILED_SHARE:
        # Two at once, since an odd total is too easy to refute.
        for island in random.sample(islands, 2):
            counts[island] += random.choice((-1, 1))
    return replace(blank, clues={island: min(max(counts[island], 1), 8) for island in islands})
