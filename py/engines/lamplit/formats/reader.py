"""From any text that holds a puzzle to the puzzle."""

from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import unquote

from lamplit.core.errors import InputError, quoted
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.marks import Marks
from lamplit.core.messages import gettext, in_a_row
from lamplit.formats import pasted, puzzlink, pzprv3, tatham
from lamplit.formats.limits import check_length


class Opened(NamedTuple):
    """A puzzle that has been read, with any marks that came with it."""

    game: AnyGame
    puzzle: Puzzle
    marks: Marks


def read_puzzle(text: str, games: Iterable[AnyGame]) -> Opened:
    """Read a link, a game ID or a pzprv3 file, or raise InputError."""
    check_length(text)
    text = text.replace("\ufeff", "").strip()
    if not text:
        raise InputError("empty", gettext("There is no puzzle here: the text is empty."))
    if pzprv3.is_file(text):
        return _read_file(text, games)

    link = pasted.unwrap(text)
    encoded = tatham.read_id(link) or tatham.read_id(unquote(link.partition("#")[2]))
    if encoded is not None:
        return _decode(_game_of_type(tatham.PUZZLE_TYPE, games), encoded)

    path = pasted.find_path(link)
    if path is None:
        message = gettext(
            "{text} is not a puzz.link link, a Bridges game ID or a pzprv3 file.", text=quoted(text)
        )
        raise InputError("not-a-puzzle", message)
    if pzprv3.is_file(path):
        return _read_file(unquote(path), games)
    game = _game_of_type(puzzlink.puzzle_type(path), games)
    return _decode(game, puzzlink.split_path(path))


def _decode(game: AnyGame, encoded: puzzlink.Encoded) -> Opened:
    puzzle = game.decode(encoded.grid, encoded.body)
    return Opened(game, puzzle, game.starting_marks(puzzle))


def _read_file(text: str, games: Iterable[AnyGame]) -> Opened:
    kind, grid, sheet = pzprv3.split_file(text)
    game = _game_of_type(kind, games)
    return Opened(game, *game.read_sheet(grid, sheet))


def _game_of_type(kind: str, games: Iterable[AnyGame]) -> AnyGame:
    names = []
    for game in games:
        if kind == game.about.id or kind in game.about.aliases:
            return game
        names.append(game.about.name)
    message = gettext(
        "{type} is another type of puzzle. Lamplit plays {games}.",
        type=quoted(kind),
        games=in_a_row(names),
    )
    raise InputError("unsupported-type", message)
