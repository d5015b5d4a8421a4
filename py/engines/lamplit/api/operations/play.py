"""The player's own moves, and the other requests about the puzzle in play."""

from collections.abc import Iterable
from contextlib import suppress

from lamplit.api.app import App
from lamplit.api.operations import operation
from lamplit.api.protocol import (
    CellRequest,
    CheckpointsReply,
    DescribeRequest,
    HighlightReply,
    IndexRequest,
    MoveRequest,
    NoFields,
    RecoverRequest,
    RouteRequest,
    StateReply,
    TextReply,
    UnansweredRequest,
)
from lamplit.core.errors import InputError, MoveError, quoted
from lamplit.core.grid import Grid
from lamplit.core.marks import Intent
from lamplit.core.messages import gettext
from lamplit.core.pictures import picture
from lamplit.play.saves import Save
from lamplit.play.session import Action
from lamplit.play.times import Moment


@operation("move")
def move(app: App, request: MoveRequest) -> StateReply:
    """Use a tool."""
    grid = app.attempt_at(request["route"]).puzzle.grid
    return _act(app, request, Action("move", _intent(request, grid)))


@operation("undo")
def undo(app: App, request: RouteRequest) -> StateReply:
    """Take back the last move."""
    return _act(app, request, Action("undo"))


@operation("redo")
def redo(app: App, request: RouteRequest) -> StateReply:
    """Make the last undone move again."""
    return _act(app, request, Action("redo"))


@operation("fill")
def fill(app: App, request: RouteRequest) -> StateReply:
    """Write "nothing here" wherever nothing is written, if that wins."""
    return _act(app, request, Action("fill"))


@operation("restart")
def restart(app: App, request: RouteRequest) -> StateReply:
    """Go back to the beginning."""
    return _act(app, request, Action("restart"))


@operation("begin-trial")
def begin_trial(app: App, request: RouteRequest) -> StateReply:
    """Set the moves from here on apart."""
    return _act(app, request, Action("begin-trial"))


@operation("keep-trial")
def keep_trial(app: App, request: RouteRequest) -> StateReply:
    """Keep a trial's marks, as one move."""
    return _act(app, request, Action("keep-trial"))


@operation("drop-trial")
def drop_trial(app: App, request: RouteRequest) -> StateReply:
    """Take back a trial's marks, as one move."""
    return _act(app, request, Action("drop-trial"))


@operation("set-checkpoint")
def set_checkpoint(app: App, request: RouteRequest) -> StateReply:
    """Remember the board as it stands."""
    return _act(app, request, Action("set-checkpoint"))


@operation("to-checkpoint")
def to_checkpoint(app: App, request: IndexRequest) -> StateReply:
    """Return to a checkpoint."""
    return _act(app, request, Action("to-checkpoint", checkpoint=request["index"]))


@operation("delete-checkpoint")
def delete_checkpoint(app: App, request: IndexRequest) -> StateReply:
    """Forget a checkpoint."""
    return _act(app, request, Action("delete-checkpoint", checkpoint=request["index"]))


@operation("to-variant")
def to_variant(app: App, request: IndexRequest) -> StateReply:
    """Switch to another version of the board."""
    attempt = app.attempt_at(request["route"])
    attempt.switch_to_variant(request["index"], app.moment)
    return {"state": attempt.state(app.moment)}


@operation("delete-variant")
def delete_variant(app: App, request: IndexRequest) -> StateReply:
    """Forget another version of the board."""
    attempt = app.attempt_at(request["route"])
    attempt.delete_variant(request["index"], app.moment)
    return {"state": attempt.state(app.moment)}


@operation("shown")
def shown(app: App, request: RouteRequest) -> StateReply:
    """Note that the board has reached the screen, so that its clock starts."""
    attempt = app.attempt_at(request["route"])
    attempt.show(app.moment)
    return {"state": attempt.state(app.moment)}


@operation("pause")
def pause(app: App, request: RouteRequest) -> StateReply:
    """Stop the clock, if this puzzle's may stop, until the board is shown again."""
    attempt = app.attempt_at(request["route"])
    attempt.pause(app.moment)
    return {"state": attempt.state(app.moment)}


@operation("highlight")
def highlight(app: App, request: CellRequest) -> HighlightReply:
    """Show what an expert sees from a selected target."""
    session = app.attempt_at(request["route"]).session
    (cell,) = read_cells([request["cell"]], session.puzzle.grid)
    return {"highlight": session.game.highlight(session.puzzle, session.marks, cell)}


@operation("whole-board")
def whole_board(app: App, request: RouteRequest) -> StateReply:
    """Send all of the board again, to a page that has missed a revision."""
    return {"state": app.attempt_at(request["route"]).state(app.moment, is_whole=True)}


@operation("checkpoints")
def checkpoints(app: App, request: RouteRequest) -> CheckpointsReply:
    """Draw the boards that are one step away."""
    session = app.attempt_at(request["route"]).session
    game, puzzle = session.game, session.puzzle
    return {
        "checkpoints": [picture(game, puzzle, each.marks) for each in session.checkpoints],
        "variants": [picture(game, puzzle, board) for board in session.other_boards],
    }


@operation("describe")
def describe(app: App, request: DescribeRequest) -> TextReply:
    """Draw the board in characters."""
    attempt = app.attempt_at(request["route"])
    revealed = attempt.known_solution if request.get("revealed") else None
    return {"text": attempt.game.draw_text(attempt.puzzle, revealed or attempt.session.marks)}


@operation("recover")
def recover(app: App, request: RecoverRequest) -> NoFields:
    """Make the moves that closed pages left. On a puzzle played since, they become a variant."""
    attempt = app.attempt_aside(request["route"])
    is_begun, copy = attempt.session.is_begun, None
    for left in request["requests"]:
        action = Action(left["op"], _intent(left, attempt.puzzle.grid))
        if copy is None and is_begun and left.get("overtaken"):
            copy = Save.of(attempt.session, now=0).restore([attempt.game])
        with suppress(MoveError):
            if action.name == "pause":
                attempt.pause(Moment(left["now"], left["tick"]))
            elif copy is None:
                attempt.act(action, Moment(left["now"], left["tick"]))
            else:
                copy.perform(action)
    if copy is not None and not attempt.session.holds(copy.marks):
        attempt.keep_variant(copy.marks, app.moment)
    return {}


def read_cells(names: Iterable[str], grid: Grid) -> tuple[int, ...]:
    """Read cells that are named as `row,col`, or raise InputError."""
    cells = []
    for name in names:
        try:
            row, col = map(int, name.split(","))
        except ValueError:
            row = col = -1
        if not grid.contains(row, col):
            message = gettext(
                "The request names {cell}, which is not on the board.", cell=quoted(name)
            )
            raise InputError("bad-request", message)
        cells.append(grid.cell(row, col))
    return tuple(cells)


def _intent(request: MoveRequest | UnansweredRequest, grid: Grid) -> Intent:
    return Intent(
        request.get("tool", ""),
        read_cells(request.get("cells", ()), grid),
        request.get("manner", "plain"),
        request.get("tidies", False),
        request.get("stroke", 0),
    )


def _act(app: App, request: RouteRequest, action: Action) -> StateReply:
    attempt = app.attempt_at(request["route"])
    attempt.act(action, app.moment)
    return {"state": attempt.state(app.moment)}
