"""The editor's requests. Each imports what it needs, so that the start imports none of it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from lamplit.api import sets
from lamplit.api.app import App
from lamplit.api.operations import operation
from lamplit.api.operations.navigation import CHECK, open_address
from lamplit.api.operations.play import read_cells
from lamplit.api.protocol import (
    AddedReply,
    AddToSetRequest,
    DescribeDraftRequest,
    DraftReply,
    DraftsReply,
    ExportsReply,
    FinishReply,
    FinishRequest,
    MoveRequest,
    NewDraftRequest,
    NoFields,
    Report,
    ReportReply,
    RouteRequest,
    ScreenReply,
)
from lamplit.core.drafts import Draft, Symmetry
from lamplit.core.errors import MoveError
from lamplit.core.jobs import Job
from lamplit.core.marks import Intent
from lamplit.core.messages import gettext
from lamplit.formats.limits import read_grid
from lamplit.formats.titles import read_line
from lamplit.registry import GAMES, game_named

if TYPE_CHECKING:
    from lamplit.api.editor.workbench import Workbench


@operation("show-draft")
def show_draft(app: App, request: RouteRequest) -> DraftReply:
    """Send all of a draft, and begin to judge it."""
    return _reply(app, _bench(app, request), is_whole=True)


@operation("edit")
def edit(app: App, request: MoveRequest) -> DraftReply:
    """Use one of the editor's tools. Like undo and redo, it ends any finishing."""
    from lamplit.api.editor import tools

    bench = _bench(app, request)
    cells = read_cells(request["cells"], bench.draft.grid)
    app.jobs.cancel()
    tools.use(bench, Intent(request["tool"], cells, request.get("manner", "plain")), app.moment.now)
    return _reply(app, bench)


@operation("undo-edit")
def undo_edit(app: App, request: RouteRequest) -> DraftReply:
    """Take back the last edit."""
    bench = _bench(app, request)
    app.jobs.cancel()
    bench.undo(app.moment.now)
    return _reply(app, bench)


@operation("redo-edit")
def redo_edit(app: App, request: RouteRequest) -> DraftReply:
    """Make the last undone edit again."""
    bench = _bench(app, request)
    app.jobs.cancel()
    bench.redo(app.moment.now)
    return _reply(app, bench)


@operation("describe-draft")
def describe_draft(app: App, request: DescribeDraftRequest) -> DraftReply:
    """Set a draft's title, author, symmetry and size."""
    bench, now = _bench(app, request), app.moment.now
    grid = read_grid(str(request["width"]), str(request["height"]))
    title, author = read_line(request["title"], "title"), read_line(request["author"], "author")
    bench.describe(title, author, Symmetry(request["symmetry"]), now)
    bench.change(bench.draft.resized(grid), now)
    return _reply(app, bench)


@operation("finish-draft")
def finish_draft(app: App, request: FinishRequest) -> Job[FinishReply]:
    """Add to a draft until it has one solution."""
    from lamplit.api.editor import results

    bench = _bench(app, request)
    before, symmetry = bench.draft, bench.symmetry
    tally = app.jobs.show_progress(lambda _: gettext("Finishing your puzzle…"))
    after = yield from results.finished(bench.editor, before, symmetry, request["entropy"], tally)
    bench.catch_up()
    if bench.draft != before:
        raise MoveError(
            "changed", gettext("The draft was changed meanwhile, so it was left alone.")
        )
    bench.change(after, app.moment.now)
    return {**_reply(app, bench), "text": results.of_finishing(before, after, symmetry)}


@operation("try-draft")
def try_draft(app: App, request: RouteRequest) -> Job[ScreenReply]:
    """Open a draft as a player would."""
    from lamplit.api.editor import results

    route = results.as_source(_bench(app, request)).route
    app.tried_drafts[route] = request["route"]
    return open_address(app, {"route": route})


@operation("export-draft")
def export_draft(app: App, request: RouteRequest) -> ExportsReply:
    """Write a draft in every form that it can leave in."""
    from lamplit.api.editor import results

    return {"exports": results.exports(_bench(app, request), app.store, app.language)}


@operation("add-to-set")
def add_to_set(app: App, request: AddToSetRequest) -> Job[AddedReply]:
    """Add a draft to a set, or begin a set with it."""
    from lamplit.api.editor import results

    entry = yield from results.as_entry(_bench(app, request))
    if request["set"]:
        return {"set": sets.add_to_set(app.store, request["set"], entry)}
    return {"set": sets.add_to_new_set(app.store, request["title"], entry.author, entry)}


@operation("drafts")
def list_drafts(app: App, _request: NoFields) -> DraftsReply:
    """List the drafts, and the games that a new one can be of."""
    from lamplit.api.editor import drafts

    games = [(game.about.id, game.about.name) for game in GAMES]
    return {
        "drafts": drafts.cards(app),
        "games": [{"value": v, "label": name} for v, name in games],
    }


@operation("new-draft")
def new_draft(app: App, request: NewDraftRequest) -> ScreenReply:
    """Begin a blank draft."""
    from lamplit.api.editor import drafts

    blank = Draft(read_grid(str(request["width"]), str(request["height"])))
    bench = drafts.begin(app, game_named(request["game"]), blank, "", drafts.usual_author(app))
    return {"screen": drafts.screen(bench)}


@operation("copy-to-editor")
def copy_to_editor(app: App, request: RouteRequest) -> ScreenReply:
    """Begin a draft with the clues of the puzzle in play. It shows the solution, so it is help."""
    from lamplit.api.editor import drafts

    attempt = app.attempt_at(request["route"])
    game, puzzle, _, title, author = attempt.source.as_found(attempt.puzzle)
    app.assist(attempt)
    app.leave()
    bench = drafts.begin(app, game, game.editor().draft_of(puzzle), title, author)
    return {"screen": drafts.screen(bench)}


@operation("delete-draft")
def delete_draft(app: App, request: RouteRequest) -> NoFields:
    """Forget a draft."""
    from lamplit.api.editor import drafts

    drafts.delete(app, request["route"])
    return {}


def _bench(app: App, request: RouteRequest) -> "Workbench":
    from lamplit.api.editor import drafts

    return drafts.bench_at(app, request["route"])


def _reply(app: App, bench: "Workbench", *, is_whole: bool = False) -> DraftReply:
    """Describe a draft now, and leave its verdict to a job that the next edit replaces."""
    from lamplit.api.editor.reports import reports

    app.jobs.drop_all()
    found = reports(bench.editor, bench.draft, bench.last_edited)
    app.jobs.in_background(CHECK, _next_report(app, found))
    return {"draft": bench.state(is_whole=is_whole)}


def _next_report(app: App, found: Iterator[Report | None]) -> Job[ReportReply]:
    for report in found:
        if report is not None:
            app.jobs.in_background(CHECK, _next_report(app, found))
            return {"report": report}
        yield
    return {}
