"""The play screen, and its printed sheet."""

from lamplit.api.addresses import game_route
from lamplit.api.app import App
from lamplit.api.attempt import Attempt
from lamplit.api.lesson_sources import intro_offer
from lamplit.api.protocol import PageLink, PlayScreen, PrintSheet
from lamplit.api.screens.maker import maker
from lamplit.api.sources import Source
from lamplit.core.game import Puzzle
from lamplit.core.marks import Marks
from lamplit.core.messages import gettext
from lamplit.core.pictures import picture
from lamplit.formats.puzzlink import write_link


def screen(app: App, attempt: Attempt) -> PlayScreen:
    """Describe a puzzle, with all that is needed to play it."""
    source, game, puzzle = attempt.source, attempt.game, attempt.puzzle
    back, onward = _ways_out(app, source)
    return {
        "kind": "play",
        "route": source.route,
        "savedAs": source.saved_as,
        "storedUnder": source.stored_under,
        "outOn": str(source.out_on) if source.out_on else None,
        "back": back,
        "atlas": source.atlas,
        "credit": source.credit,
        "next": onward,
        "share": source.share(puzzle),
        "embed": source.embed(puzzle),
        "help": game_route(game, "/help"),
        "intro": intro_offer(game, app.store) if attempt.mode.is_saved else None,
        "game": game.about.id,
        "name": game.about.name,
        "noun": game.about.every_target,
        "caption": source.caption,
        "goal": game.help.goal,
        "stakes": attempt.mode.stakes,
        "afterRestart": attempt.mode.after_restart,
        "rules": [rule.text for rule in game.help.rules],
        "link": write_link(game, puzzle),
        "maker": maker(game, source),
        "controls": game.controls,
        "layout": {**game.backdrop(puzzle), "targets": game.targets(puzzle)},
        "keepsFullSize": source.keeps_full_size,
        "state": attempt.state(app.moment, is_whole=True),
    }


def printed_sheet(source: Source, puzzle: Puzzle, key: Marks | None) -> PrintSheet:
    """Describe a puzzle's bare clues for paper, and perhaps its key. It need not be in play."""
    game = source.game
    return {
        "title": game.about.name,
        "caption": source.caption,
        "rules": [rule.text for rule in game.help.rules],
        "puzzle": picture(game, puzzle, game.starting_marks(puzzle)),
        "key": None if key is None else picture(game, puzzle, key),
    }


def _ways_out(app: App, source: Source) -> tuple[str, PageLink | None]:
    """Return where Back leads, and where a win does. A lesson leads to the puzzle before it."""
    if draft := app.tried_drafts.get(source.route):
        return draft, {"label": gettext("Back to the draft"), "route": draft}
    if app.last_puzzle is not None and app.last_puzzle != source.route and not source.is_followed:
        return app.last_puzzle, {"label": gettext("Back to your puzzle"), "route": app.last_puzzle}
    return source.back(app.library), source.next(app.library, app.store)
