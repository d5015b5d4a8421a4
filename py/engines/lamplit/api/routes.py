"""What the part of an address after `#` asks for."""

from dataclasses import dataclass
from urllib.parse import parse_qs, quote, unquote, unquote_plus

from lamplit.core.errors import InputError, quoted
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.parsing import read_seed, whole_number
from lamplit.formats.puzzlink import write_path
from lamplit.registry import game_named, seeded_puzzles

HOME = "#/"


@dataclass(frozen=True)
class Home:
    """`#/`"""


@dataclass(frozen=True)
class GamePage:
    """`#/<game>`"""

    game: AnyGame


@dataclass(frozen=True)
class SeededPuzzle:
    """`#/<game>?size=7&seed=1`"""

    game: AnyGame
    size: int
    seed: int

    def __str__(self) -> str:
        return f"#/{self.game.about.id}?size={self.size}&seed={self.seed}"


@dataclass(frozen=True)
class PastedPuzzle:
    """`#/open?p=<percent-encoded text>`"""

    text: str


Route = Home | GamePage | SeededPuzzle | PastedPuzzle


def parse(address: str) -> Route:
    """Read a route, or raise InputError."""
    path, _, query = address.removeprefix("#").partition("?")
    match [part for part in path.split("/") if part]:
        case []:
            return Home()
        case ["open"]:
            return PastedPuzzle(_pasted_text(query))
        case [name]:
            return _game_route(game_named(name), query)
    raise InputError("unknown-page", f"There is no page at {quoted(address, 40)}.")


def opening(game: AnyGame, puzzle: Puzzle) -> str:
    """Return the one route that stands for a pasted puzzle, however it was written."""
    return "#/open?p=" + quote(write_path(game, puzzle), safe="")


def _game_route(game: AnyGame, query: str) -> Route:
    values = parse_qs(query, keep_blank_values=True)
    if "size" not in values and "seed" not in values:
        return GamePage(game)
    size = whole_number(_only_value(values, "size"), "size", seeded_puzzles(game).sizes)
    return SeededPuzzle(game, size, read_seed(_only_value(values, "seed")))


def _only_value(values: dict[str, list[str]], name: str) -> str:
    first, *others = values.get(name, [""])
    if others:
        raise InputError(f"bad-{name}", f"The link gives its {name} more than once.")
    return first


def _pasted_text(query: str) -> str:
    text = f"&{query}".partition("&p=")[2]
    # A bare slash shows that the text was not escaped, so its `+` and `&` are its own.
    return unquote(text) if "/" in text else unquote_plus(text.partition("&")[0])
