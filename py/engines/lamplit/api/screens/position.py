"""The part of the play screen that a move changes."""

from lamplit.api.screens import Json, lesson, standing
from lamplit.api.screens.pictures import fault_flags
from lamplit.api.table import Table
from lamplit.core.grid import bits, union
from lamplit.core.scene import cell_name
from lamplit.play.times import Moment


def position(table: Table, moment: Moment) -> Json:
    """Describe the board and the run as they stand."""
    table.read_clock(moment)
    session = table.session
    game, puzzle, marks = session.game, session.puzzle, session.marks
    # An assisted finish keeps no time, so there is none to show.
    clock = None if session.is_assisted else table.clock
    broken = game.broken_rules(puzzle, marks)
    faulty = union(rule.cells for rule in broken)
    return {
        "route": table.route,
        "shapes": game.draw(puzzle, marks),
        "labels": game.labels(puzzle, marks),
        "broken": [
            {
                "text": rule.text,
                "cells": [cell_name(puzzle.grid, cell) for cell in bits(rule.cells)],
            }
            for rule in broken
        ],
        "flags": fault_flags(game, puzzle, faulty),
        "solved": session.is_won,
        "canUndo": bool(session.history.done),
        "canRedo": bool(session.history.undone),
        "canFill": not broken and bool(session.winning_fill()),
        "clock": clock and {"elapsed": clock.elapsed, **moment._asdict()},
        "offer": _offer(table),
        "hasVariants": bool(session.variants),
        "verdict": table.verdict,
        "awaitsVerdict": table.awaits_verdict,
        "lesson": lesson.progress(table) if table.source.is_lesson else None,
        **standing.of(table),
    }


def _offer(table: Table) -> str | None:
    """Point to another version of the board, while it has marks that this one lacks."""
    session = table.session
    if table.has_offer:
        return "Your own marks are on the board. The file’s are kept too."
    if all(session.covers(session.marks, board) for board in session.variants):
        return None
    return "Another version of this board is kept."
