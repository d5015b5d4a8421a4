"""A lesson's board: a position whose next move needs one technique."""

from lamplit import library
from lamplit.api import routes
from lamplit.api.screens import Json
from lamplit.api.screens.pictures import spotlight
from lamplit.api.table import Table
from lamplit.logic.steps import techniques_of
from lamplit.play.history import read_edits


def progress(table: Table) -> Json:
    """Say what the lesson teaches, where its move is, and whether the player has made it."""
    route, session = table.source.route, table.session
    assert isinstance(route, routes.LessonPuzzle)
    game = route.game
    technique = next(each for each in techniques_of(game) if each.id == route.technique)
    move = read_edits(library.lesson_named(game, technique.id).move)
    cells = 0
    for slot in move:
        cells |= game.cells_of(session.puzzle, slot)
    noun = game.about.noun if cells.bit_count() == 1 else f"{game.about.noun}s"
    return {
        "name": technique.name,
        "summary": technique.summary,
        "task": f"Make the move that it forces at the marked {noun}.",
        "over": spotlight(game, session.puzzle, lit=0, marked=cells),
        "isLearnt": session.is_won
        or all(session.marks[slot] == mark for slot, mark in move.items()),
    }
