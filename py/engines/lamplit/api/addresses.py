"""Writes the addresses that pages and puzzles link to. `routes.py` reads them."""

from datetime import date

from lamplit.core.game import AnyGame
from lamplit.library import Library

HOME = "#/"


def game_route(game: AnyGame, tail: str = "") -> str:
    """Return the address of a game's page, or of one under it."""
    return f"#/{game.about.id}{tail}"


def daily_route(game: AnyGame, day: date | str) -> str:
    """Return the address of a game's puzzle of a date."""
    return game_route(game, f"/daily/{day}")


def front_route(game: AnyGame, library: Library) -> str:
    """Return the address of a game's front page. Where there are charts, that is their atlas."""
    return game_route(game) if has_atlas(game, library) else game_route(game, "/puzzles")


def has_atlas(game: AnyGame, library: Library) -> bool:
    """Tell whether a game's own address shows its atlas. Otherwise it opens a puzzle."""
    return bool(library.shelves(game)) or game.numbered is None


def pack_route(name: str, number: int | None = None) -> str:
    """Return the address of a pack, or of one of its puzzles, counted from 1."""
    return f"#/pack/{name}" if number is None else f"#/pack/{name}/{number}"


def set_route(name: str, number: int | None = None) -> str:
    """Return the address of a set, or of one of its puzzles, counted from 1."""
    return f"#/set/{name}" if number is None else f"#/set/{name}/{number}"
