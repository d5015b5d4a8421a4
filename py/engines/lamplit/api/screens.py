"""The page's screens, as data. site/js/types.js describes the same shapes."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from lamplit.api import routes, sources
from lamplit.api.table import Table
from lamplit.core.errors import LamplitError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import bits
from lamplit.core.jobs import finish
from lamplit.core.marks import Marks
from lamplit.core.scene import cell_name
from lamplit.core.search import default_budget
from lamplit.formats.puzzlink import write_link
from lamplit.formats.reader import read_puzzle
from lamplit.play.store import Store
from lamplit.registry import GAMES

Json = dict[str, object]

_MOST_TO_CONTINUE = 6


def home(store: Store) -> Json:
    """The games, and the unfinished puzzles."""
    return {
        "kind": "home",
        "route": routes.HOME,
        "games": [_game_card(game) for game in GAMES],
        "unfinished": list(islice(_unfinished(store), _MOST_TO_CONTINUE)),
    }


def play(table: Table) -> Json:
    """A puzzle, with all that is needed to play it."""
    game, puzzle = table.source.game, table.source.puzzle
    route = routes.parse(table.source.route)
    seeded = None
    if game.seeded is not None:
        is_seeded = isinstance(route, routes.SeededPuzzle)
        seeded = {
            "sizes": list(game.seeded.sizes),
            "size": puzzle.grid.width if is_seeded else game.seeded.usual_size,
        }
    return {
        "kind": "play",
        "route": table.source.route,
        "back": routes.HOME,
        "game": game.about.id,
        "name": game.about.name,
        "caption": table.source.caption,
        "rules": game.about.rules,
        "link": write_link(game, puzzle),
        "seeded": seeded,
        "controls": game.controls,
        "layout": game.layout(puzzle),
        "position": position(table),
    }


def position(table: Table) -> Json:
    """The part of the play screen that a move changes."""
    session = table.session
    game, puzzle, marks = session.game, session.puzzle, session.marks
    return {
        "route": table.source.route,
        "shapes": game.draw(puzzle, marks),
        "labels": game.labels(puzzle, marks),
        "broken": [
            {
                "text": rule.text,
                "cells": [cell_name(puzzle.grid, cell) for cell in bits(rule.cells)],
            }
            for rule in game.broken_rules(puzzle, marks)
        ],
        "solved": session.is_won,
        "canUndo": bool(session.history.done),
        "canRedo": bool(session.history.undone),
    }


def picture(game: AnyGame, puzzle: Puzzle, marks: Marks) -> Json:
    """A board to look at, not to play."""
    layout = game.layout(puzzle)
    shapes = [*layout["below"], *game.draw(puzzle, marks), *layout["above"]]
    return {
        "width": layout["width"],
        "height": layout["height"],
        "margin": layout["margin"],
        "shapes": shapes,
    }


def _game_card(game: AnyGame) -> Json:
    _, puzzle, bare = read_puzzle(game.about.sample, GAMES)
    solution = finish(game.solve(puzzle, default_budget(puzzle.grid))).solution
    return {
        "route": f"#/{game.about.id}",
        "name": game.about.name,
        "tagline": game.about.tagline,
        "picture": picture(game, puzzle, solution or bare),
    }


def _unfinished(store: Store) -> Iterator[Json]:
    newest_first = sorted(store.saves(), key=lambda entry: entry[1].saved_at, reverse=True)
    for route, save in newest_first:
        if save.state != "begun":
            continue
        # A save that will not open is reported when its puzzle is, not here.
        with suppress(LamplitError):
            session = save.restore(GAMES)
            yield {
                "route": route,
                "name": session.game.about.name,
                "caption": sources.caption(routes.parse(route), session.puzzle),
                "picture": picture(session.game, session.puzzle, session.marks),
            }
