"""Boards that are hard on the engines for their size, each as a link for any width and height."""

from lamplit.core.grid import Grid, mask_of
from lamplit.core.prng import Random
from lamplit.formats.puzzlink import write_link
from lamplit.formats.rooms import rooms_from_labels
from lamplit.games.hakoiri import model as hakoiri
from lamplit.games.hashi import model as hashi
from lamplit.games.mochikoro import model as mochikoro
from lamplit.registry import game_named

UNKNOWN = None


def _places(grid):
    return [grid.row_col(cell) for cell in range(grid.size)]


def _hakoiri(room_width, room_height, is_unknown=lambda _row, _col: False):
    def link(width, height):
        grid = Grid(width, height)
        # The last room of each row and column takes what is left over.
        last_row, last_col = max(0, height // room_height - 1), max(0, width // room_width - 1)
        labels = [
            (min(row // room_height, last_row), min(col // room_width, last_col))
            for row, col in _places(grid)
        ]
        unknown = mask_of(grid.cell(*place) for place in _places(grid) if is_unknown(*place))
        givens = (hakoiri.UNDECIDED,) * grid.size
        puzzle = hakoiri.Puzzle(grid, rooms_from_labels(grid, labels), givens, unknown)
        return write_link(game_named("hakoiri"), puzzle)

    return link


def _mochikoro(number_at):
    """`number_at` takes a row and a column, and gives 0 for no clue."""

    def link(width, height):
        grid = Grid(width, height)
        numbers = {cell: number_at(*place) for cell, place in enumerate(_places(grid))}
        clues = {cell: number for cell, number in numbers.items() if number != 0}
        return write_link(game_named("mochikoro"), mochikoro.Puzzle(grid, clues))

    return link


def _every(pitch, number):
    return lambda row, col: number if row % pitch == col % pitch == pitch // 2 else 0


def _hashi(is_island, bridges):
    """`bridges` gives a link's count of bridges from a source of randomness, or is None for "?"."""

    def link(width, height):
        grid, random = Grid(width, height), Random(width, height)
        islands = [cell for cell, place in enumerate(_places(grid)) if is_island(*place)]
        sites = hashi.Puzzle(grid, dict.fromkeys(islands, UNKNOWN))
        if bridges is None:
            return write_link(game_named("hashi"), sites)
        answer = []
        for slot, crossing in enumerate(sites.crossings):
            is_blocked = any(other < slot and answer[other] for other in crossing)
            answer.append(0 if is_blocked else bridges(random))
        numbers = {cell: max(1, hashi.bridges_at(sites, answer, cell)) for cell in islands}
        return write_link(game_named("hashi"), hashi.Puzzle(grid, numbers))

    return link


def _everywhere(_row, _col):
    return True


def _every_second(row, col):
    return row % 2 == col % 2 == 0


def _chequered(row, col):
    return (row + col) % 2 == 0


def _scattered(row, col):
    return Random(row, col).chance(25)


def _double(_random):
    return 2


def _one_or_two(random):
    return 1 + random.below(2)


BOARDS = {
    "hakoiri-one-room": _hakoiri(100, 100),
    "hakoiri-2x2-rooms": _hakoiri(2, 2),
    "hakoiri-2x3-rooms": _hakoiri(2, 3),
    "hakoiri-5x5-rooms": _hakoiri(5, 5),
    "hakoiri-three-cell-rooms": _hakoiri(3, 1),
    "hakoiri-row-rooms": _hakoiri(100, 1),
    "hakoiri-all-unknown": _hakoiri(3, 1, _everywhere),
    "hakoiri-some-unknown": _hakoiri(2, 2, _every_second),
    "hakoiri-chequered": _hakoiri(2, 3, _chequered),
    "hakoiri-striped": _hakoiri(3, 2, lambda row, _col: row % 2 == 0),
    "mochikoro-clueless": _mochikoro(lambda _row, _col: 0),
    "mochikoro-ones": _mochikoro(lambda row, col: int(_chequered(row, col))),
    "mochikoro-sparse-ones": _mochikoro(_every(2, 1)),
    "mochikoro-all-unknown": _mochikoro(lambda _row, _col: UNKNOWN),
    "mochikoro-some-unknown": _mochikoro(_every(3, UNKNOWN)),
    "mochikoro-twos": _mochikoro(_every(3, 2)),
    "mochikoro-sixes": _mochikoro(_every(4, 6)),
    "mochikoro-sixties": _mochikoro(_every(11, 60)),
    "mochikoro-720s": _mochikoro(_every(33, 720)),
    "mochikoro-one-number": _mochikoro(_every(99, 2520)),
    "hashi-doubles": _hashi(_every_second, _double),
    "hashi-full-doubles": _hashi(_everywhere, _double),
    "hashi-mixed": _hashi(_every_second, _one_or_two),
    "hashi-full-mixed": _hashi(_everywhere, _one_or_two),
    "hashi-full-singles": _hashi(_everywhere, lambda _random: 1),
    "hashi-all-unknown": _hashi(_everywhere, None),
    "hashi-crossing-unknown": _hashi(lambda row, col: (row + 2 * col) % 3 == 0, None),
    "hashi-scattered": _hashi(_scattered, _one_or_two),
    "hashi-comb": _hashi(lambda row, col: row == 0 or col % 2 == 0, _one_or_two),
}
