"""A lesson's board: a position whose next move needs one technique."""

from lamplit.api import routes
from lamplit.api.screens import Json
from lamplit.api.screens.explanation import focus_of
from lamplit.api.screens.highlights import lights
from lamplit.api.table import Table
from lamplit.core.grid import union
from lamplit.core.marks import Fit
from lamplit.core.sentence import Sentence, marked
from lamplit.logic.steps import techniques_of


def progress(table: Table) -> Json:
    """Say what the lesson teaches, where its move is, and whether the player has made it."""
    route, session = table.source.route, table.session
    assert isinstance(route, routes.LessonPuzzle)
    game = route.game
    technique = next(each for each in techniques_of(game) if each.id == route.technique)
    move = table.source.lesson_move
    cells = union(game.cells_of(session.puzzle, slot) for slot in move)
    words = "Use this idea to find the move at {place}."
    if any(game.fit(session.marks[slot], mark) < Fit.MISSING for slot, mark in move.items()):
        words = "That is not the move at {place}. Try again, or press Explain."
    task = Sentence(words, place=marked(game.about.noun, cells))
    return {
        "name": technique.name,
        "summary": technique.summary,
        "task": task.pointing(),
        "over": lights(game, session.puzzle, task),
        "focus": focus_of(session.puzzle, cells),
        "isLearnt": table.is_learnt,
    }
