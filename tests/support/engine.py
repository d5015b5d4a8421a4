"""Short ways to call the engines, and to pass puzzles between them and the judges."""

from lamplit.core import pictures
from lamplit.core.grid import bits
from lamplit.core.jobs import finish
from lamplit.core.search import default_budget
from lamplit.formats.reader import Opened, read_puzzle
from lamplit.games.hakoiri import model as hakoiri
from lamplit.games.mochikoro import model as mochikoro
from lamplit.registry import GAMES
from support.judges.board import UNKNOWN, Answer, Board, sight_lines

_MARKS = {
    "hakoiri": {
        "c": hakoiri.CIRCLE,
        "s": hakoiri.SQUARE,
        "t": hakoiri.TRIANGLE,
        ".": hakoiri.EMPTY,
        "_": hakoiri.UNDECIDED,
    },
    "mochikoro": {"#": mochikoro.DARK, ".": mochikoro.PALE, "_": mochikoro.UNDECIDED},
}
_FILE_TOKENS = {"c": "1", "t": "2", "s": "3", UNKNOWN: "-", None: "."}


def read(text: str) -> Opened:
    return read_puzzle(text, GAMES)


def solve(game, puzzle):
    """Return the engine's verdict within the usual budget."""
    return finish(game.solve(puzzle, default_budget()))


def open_board(board: Board) -> Opened:
    """Hand a judge's board to the engines."""
    return read(file_text(board))


def file_text(board: Board) -> str:
    """Write a board as a pzprv3 file."""

    def table(token):
        return [
            " ".join(str(token((row, col))) for col in range(board.width))
            for row in range(board.height)
        ]

    lines = ["pzprv3", board.game.replace("hashi", "hashikake"), board.height, board.width]
    if board.rooms:
        label = {cell: number for number, room in enumerate(board.rooms) for cell in room}
        lines += [len(board.rooms), *table(label.get)]
    lines += table(lambda cell: _FILE_TOKENS.get(clue := board.clues.get(cell), clue))
    return "".join(f"{line}\n" for line in lines)


def board_of(game, puzzle) -> Board:
    """Hand an engine's puzzle to the judges: its clues, and nothing worked out from them."""
    grid, position = puzzle.grid, puzzle.grid.row_col
    if game.about.id != "hakoiri":
        clues = {position(cell): number or UNKNOWN for cell, number in puzzle.numbers.items()}
        return Board(game.about.id, grid.width, grid.height, clues)
    letters = {mark: letter for letter, mark in _MARKS["hakoiri"].items()}
    clues = {position(cell): letters[shape] for cell, shape in enumerate(puzzle.givens) if shape}
    clues |= {position(cell): UNKNOWN for cell in bits(puzzle.mysteries)}
    rooms = tuple(tuple(map(position, bits(room))) for room in puzzle.rooms)
    return Board("hakoiri", grid.width, grid.height, clues, rooms)


def answer_of(game, puzzle, marks) -> Answer:
    """Write an engine's marks as the judges would."""
    parts = game.export_solution(puzzle, marks)
    return tuple(part if isinstance(part, str) else tuple(part) for part in parts)


def marks_of(game, puzzle, answer) -> list[int]:
    """Undo `answer_of`. In a row, `_` is an undecided cell."""
    if game.about.id != "hashi":
        return [_MARKS[game.about.id][letter] for row in answer for letter in row]
    bridges = {tuple(link[:4]): link[4] for link in answer}
    marks = [bridges.pop((*one, *other), 0) for one, other in sight_lines(board_of(game, puzzle))]
    assert not bridges, "these islands do not see each other"
    return marks


def labels_of(game, puzzle, marks) -> list[str]:
    """Return every target's accessible name, in English."""
    return [str(label) for label in pictures.labels(game, puzzle, marks).values()]
