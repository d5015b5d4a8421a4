"""The list of games."""

from lamplit.core.errors import InputError, quoted
from lamplit.core.game import AnyGame, Numbered
from lamplit.core.messages import gettext, in_a_row
from lamplit.games.hakoiri.game import Hakoiri
from lamplit.games.hashi.game import Hashi
from lamplit.games.mochikoro.game import Mochikoro

GAMES: list[AnyGame] = [Hakoiri(), Mochikoro(), Hashi()]


def game_named(name: str) -> AnyGame:
    """Return the game with this id, or raise InputError."""
    for game in GAMES:
        if game.about.id == name.lower():
            return game
    ids = in_a_row([game.about.id for game in GAMES])
    message = gettext(
        "There is no game called {name}. The games are {ids}.", name=quoted(name), ids=ids
    )
    raise InputError("unknown-game", message)


def numbered_puzzles(game: AnyGame) -> Numbered:
    """Return a game's numbered puzzles, or raise InputError if it has none."""
    if game.numbered is None:
        message = gettext("{game} has no numbered puzzles.", game=game.about.name)
        raise InputError("no-generator", message)
    return game.numbered
