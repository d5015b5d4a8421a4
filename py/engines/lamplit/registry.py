"""The list of games."""

from lamplit.core.errors import InputError, quoted
from lamplit.core.game import AnyGame, Numbered
from lamplit.games.hakoiri.game import Hakoiri
from lamplit.games.hashi.game import Hashi
from lamplit.games.mochikoro.game import Mochikoro

GAMES: list[AnyGame] = [Hakoiri(), Mochikoro(), Hashi()]


def game_named(name: str) -> AnyGame:
    """Return the game with this id, or raise InputError."""
    for game in GAMES:
        if game.about.id == name.lower():
            return game
    ids = ", ".join(game.about.id for game in GAMES)
    raise InputError(
        "unknown-game", f"There is no game called {quoted(name)}. The games are {ids}."
    )


def numbered_puzzles(game: AnyGame) -> Numbered:
    """Return a game's numbered puzzles, or raise InputError if it has none."""
    if game.numbered is None:
        raise InputError("no-generator", f"{game.about.name} has no numbered puzzles.")
    return game.numbered
