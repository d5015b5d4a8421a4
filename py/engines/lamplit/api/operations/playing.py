"""The player's own moves."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from lamplit.api.operations import Operation
from lamplit.api.request import Request
from lamplit.api.screens import Json
from lamplit.api.screens.pictures import picture
from lamplit.api.screens.position import position
from lamplit.api.table import Table
from lamplit.api.visit import Visit
from lamplit.core.errors import MoveError
from lamplit.core.marks import Intent
from lamplit.play.saves import Save
from lamplit.play.session import Session

Action = Callable[[Session, Request], bool]


def _changing(action: Action) -> Operation:
    def operation(visit: Visit, request: Request) -> Json:
        table = visit.table_for(request)
        table.change(visit.moment, lambda session: action(session, request))
        return {"position": position(table, visit.moment)}

    return operation


def _move(session: Session, request: Request) -> bool:
    cells = request.cells("cells", session.puzzle.grid)
    return session.play(Intent(request.text("tool"), cells))


def _restart(visit: Visit, request: Request) -> Json:
    """Go back to the bare clues or, in a lesson, to the position that it teaches from."""
    table = visit.table_for(request)
    start = table.source.marks if table.source.is_lesson else None
    table.change(visit.moment, lambda run: run.jump_to(start) if start else run.restart())
    return {"position": position(table, visit.moment)}


def _shown(visit: Visit, request: Request) -> Json:
    """The board has reached the screen, so its clock starts."""
    table = visit.table_for(request)
    table.start_clock(visit.moment)
    return {"position": position(table, visit.moment)}


def _list_checkpoints(visit: Visit, request: Request) -> Json:
    session = visit.table_for(request).session
    game, puzzle = session.game, session.puzzle
    return {
        "checkpoints": [picture(game, puzzle, each.marks) for each in session.checkpoints],
        "variants": [picture(game, puzzle, board) for board in session.variants],
    }


def _to_variant(visit: Visit, request: Request) -> Json:
    table = visit.table_for(request)
    table.take_marks(table.session.variant(request.number("index")), visit.moment)
    return {"position": position(table, visit.moment)}


def _recover(visit: Visit, request: Request) -> Json:
    """Make the moves on one puzzle that a closed page left unanswered.

    If the page says that the puzzle has been played since, they become a variant of it.
    """
    table = Table(visit.fetch(request.text("route")), visit.store, can_verify=False)
    is_begun, copy = table.session.is_begun, None
    for left in request.requests("requests"):
        if copy is None and is_begun and left.flag("overtaken"):
            copy = Save.of(table.session, now=0).restore([table.source.game])
        with suppress(MoveError):
            if copy is None:
                table.change(left.moment, partial(_redo_request, left))
            else:
                _redo_request(left, copy)
    if copy is not None and not table.session.holds(copy.marks):
        table.offer(copy.marks, visit.moment)
    return {}


def _redo_request(request: Request, session: Session) -> bool:
    name = request.text("op")
    if name == "restart":
        return session.restart()
    return name in _ACTIONS and _ACTIONS[name](session, request)


def _describe(visit: Visit, request: Request) -> Json:
    session = visit.table_for(request).session
    return {"text": session.game.draw_text(session.puzzle, session.marks)}


_ACTIONS: dict[str, Action] = {
    "move": _move,
    "undo": lambda session, _: session.undo(),
    "redo": lambda session, _: session.redo(),
    "fill": lambda session, _: session.apply(session.winning_fill()),
    "set-checkpoint": lambda session, _: session.set_checkpoint(),
    "to-checkpoint": lambda session, request: session.return_to_checkpoint(request.number("index")),
    "delete-checkpoint": lambda session, request: session.delete_checkpoint(
        request.number("index")
    ),
    "delete-variant": lambda session, request: session.delete_variant(request.number("index")),
}

OPERATIONS: dict[str, Operation] = {
    **{name: _changing(action) for name, action in _ACTIONS.items()},
    "restart": _restart,
    "shown": _shown,
    "recover": _recover,
    "to-variant": _to_variant,
    "checkpoints": _list_checkpoints,
    "describe": _describe,
}
