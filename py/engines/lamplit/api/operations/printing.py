"""Puzzles for paper. A printed key counts as help."""

from lamplit.api.app import App
from lamplit.api.booklet_protocol import (
    BookletOffer,
    BookletPages,
    BookletPreview,
    BookletRequest,
    KeyedSheetReply,
    PrintBookletRequest,
)
from lamplit.api.operations import operation
from lamplit.api.protocol import PrintRequest, RouteRequest
from lamplit.api.screens.play import printed_sheet
from lamplit.core.jobs import Job
from lamplit.core.messages import gettext
from lamplit.core.search import Status, default_budget

_ABOUT_KEY = {
    Status.MULTIPLE: gettext("This puzzle has several solutions. This is one of them."),
    Status.UNDECIDED: gettext("This puzzle was too much to check. It may have other solutions."),
}


@operation("print")
def print_sheet(app: App, request: PrintRequest) -> Job[KeyedSheetReply]:
    """Draw the bare clues, and perhaps the key."""
    attempt = app.attempt_at(request["route"])
    game, puzzle = attempt.game, attempt.puzzle
    key = about_key = None
    if request.get("key"):
        if attempt.source.needs_check:
            verdict = yield from game.solve(puzzle, default_budget())
            about_key = _ABOUT_KEY.get(verdict.status)
        key = yield from app.answer_for(attempt)
    sheet = printed_sheet(attempt.source, puzzle, key)
    return {"state": attempt.state(app.moment), "sheet": sheet, "aboutKey": about_key}


@operation("booklet-offer")
def booklet_offer(app: App, request: RouteRequest) -> BookletOffer:
    """Say what can go into a booklet from an atlas, a game's front page, a pack or a set."""
    from lamplit.api import printables

    return printables.offer(app, request["route"])


@operation("preview-booklet")
def preview_booklet(app: App, request: BookletRequest) -> Job[BookletPreview]:
    """Show how a booklet begins, and what its answers would cost. Nothing is stored."""
    from lamplit.api import booklets

    return booklets.preview(app, request)


@operation("print-booklet")
def print_booklet(app: App, request: PrintBookletRequest) -> Job[BookletPages]:
    """Lay out a whole booklet, and note what the player is about to see."""
    from lamplit.api import booklets

    return booklets.for_the_printer(app, request)
