"""Going to a page or a puzzle, and the long jobs that this can start."""

from lamplit.api import new_puzzles, routes, sets
from lamplit.api.addresses import has_atlas
from lamplit.api.app import App
from lamplit.api.attempt import Attempt
from lamplit.api.operations import Reply, operation
from lamplit.api.protocol import (
    FileRequest,
    HomeReply,
    NewPuzzleRequest,
    NoFields,
    OpenRequest,
    Overview,
    PlayScreen,
    RouteRequest,
    Screen,
    ScreenReply,
    StateReply,
)
from lamplit.api.screens import atlas, help_page, home, invitation, play
from lamplit.api.sources import FromSeed, Source
from lamplit.core.errors import InputError
from lamplit.core.game import AnyGame
from lamplit.core.jobs import Job, finish
from lamplit.core.messages import gettext
from lamplit.play.scores import Practice
from lamplit.play.session import Action
from lamplit.play.times import Best, add_best
from lamplit.registry import game_named

CHECK = "check"  # the job that judges the puzzle or the draft on screen


@operation("open")
def open_address(app: App, request: OpenRequest) -> Job[ScreenReply]:
    """Describe the screen at an address."""
    if request.get("isOnScreen") and app.attempt and app.attempt.source.route == request["route"]:
        return {"screen": play.screen(app, app.attempt)}
    route, remark = app.parse(request["route"]), None
    if isinstance(route, routes.Unnamed | routes.Collection):
        from lamplit.api import importing

        if isinstance(route, routes.Unnamed):
            if question := importing.question(app, route.opening):
                return {"question": question}
            route = routes.Collection(route.opening.text, None)
        route, remark = yield from importing.take(app, route)
    if isinstance(route, routes.Home):
        app.leave()  # first, since home says which clocks still run
    screen = yield from _screen(app, route)
    if remark:
        app.warn(remark)  # no sooner, since a new screen clears what was said before it
    if screen["kind"] != "play":
        app.jobs.drop(CHECK)
        app.leave()
        app.last_puzzle = None
    return {"screen": screen}


@operation("refresh")
def refresh(app: App, request: RouteRequest) -> ScreenReply:
    """Describe an overview again, after midnight or another tab's win. No job is disturbed."""
    screen = finish(_overview(app, app.parse(request["route"])))
    return {} if screen is None else {"screen": screen}


@operation("home-ahead")
def home_ahead(app: App, _request: NoFields) -> HomeReply:
    """Describe home as the next visit will find it. Nothing is disturbed."""
    return home.for_next_visit(app)


@operation("new")
def new_puzzle(app: App, request: NewPuzzleRequest) -> Job[ScreenReply]:
    """Open a puzzle of a size, and perhaps a grade, that this browser has not seen."""
    game, is_symmetric = game_named(request["game"]), request.get("isSymmetric", False)
    like = routes.by_seed(game, request["size"], request["grade"], "0", is_symmetric=is_symmetric)
    found = yield from new_puzzles.unseen_like(app, like, request["entropy"])
    return {"screen": _play(app, app.open(*found))}


@operation("accept-challenge")
def accept_challenge(app: App, request: RouteRequest) -> Job[ScreenReply]:
    """Play against a friend's score. A board seen earlier, even in this visit, is practice."""
    link = app.parse(request["route"])
    if not isinstance(link, routes.ChallengeLink):
        raise InputError("bad-request", gettext("That is not a challenge link."))
    if link.route in app.challenges_started:
        raise InputError("challenge-used", gettext("A challenge link gives one attempt a visit."))
    puzzle = yield from link.source.load(app.store)
    was_opened = new_puzzles.is_known(app, link.source, puzzle)
    app.challenges_started.add(link.route)
    attempt = app.open(link.source, puzzle)
    attempt.mode.play_against(link.score)
    if was_opened:
        attempt.mode.make_practice(Practice.OPENED_BEFORE)
    if attempt.session.is_begun and not attempt.session.is_won:
        app.warn(gettext("You had begun this puzzle. Undo brings back your earlier moves."))
    attempt.act(Action("restart"), app.moment)
    return {"screen": _play(app, attempt)}


@operation("stop-check")
def stop_check(app: App, request: RouteRequest) -> StateReply:
    """Stop counting an opened puzzle's solutions."""
    attempt = app.attempt_at(request["route"])
    app.jobs.drop(CHECK)
    attempt.check.stop()
    return {"state": attempt.state(app.moment)}


@operation("supply")
def supply(app: App, request: FileRequest) -> NoFields:
    """Take a file of the library that a refusal has asked for."""
    app.library.files[request["path"]] = request["text"]
    return {}


@operation("work")
def work(app: App, _request: NoFields) -> Reply:
    """Run a slice of a long job. If that ends it, this is the job's own reply."""
    return app.jobs.work()


@operation("cancel")
def cancel(app: App, _request: NoFields) -> NoFields:
    """Drop the job that the player waits for."""
    app.jobs.cancel()
    return {}


def _screen(app: App, route: routes.Route) -> Job[Screen]:
    match route:
        case Source():
            if app.today:
                route.check_is_out(app.today)
            puzzle = yield from route.load(app.store, new_puzzles.show_progress(app))
            return _play(app, app.open(route, puzzle))
        case routes.HelpPage(game):
            return (yield from help_page.screen(app, game))
        case routes.EditorPage():
            from lamplit.api.editor import drafts

            return drafts.screen(drafts.open_page(app, route))
        case routes.ChallengeLink(source):
            was_opened = new_puzzles.is_known(app, source, (yield from source.load(app.store)))
            is_started = route.route in app.challenges_started
            return invitation.challenge(route, is_started=is_started, was_opened=was_opened)
        case routes.RecordLink(source, name, time):
            add_best(app.store, Best(source.route, name, time, is_own=False))
            return invitation.record(route, app.store)
        case routes.RefusedLink(game, warning):
            screen = yield from _ordinary_practice(app, game)
            app.warn(warning)
            return screen
        case routes.GamePage(game) if not has_atlas(game, app.library):
            return _play(app, app.open(*(yield from new_puzzles.resumed_or_new(app, game))))
    overview = yield from _overview(app, route)
    assert overview is not None
    return overview


def _overview(app: App, route: routes.Route) -> Job[Overview | None]:
    match route:
        case routes.Home():
            return home.screen(app)
        case routes.GamePage(game) | routes.FrontPage(game) if has_atlas(game, app.library):
            return atlas.screen(app, game)
        case routes.FrontPage(game):
            from lamplit.api.screens import front

            return front.screen(app, game)
        case routes.PackPage():
            from lamplit.api.screens import pack

            return (yield from pack.screen(app, route.pack))
        case routes.Calendar():
            from lamplit.api.screens import calendar

            return calendar.screen(app, route)
        case routes.Statistics():
            from lamplit.api.screens import statistics

            return (yield from statistics.screen(app))
        case routes.CoursePage(game):
            from lamplit.api.screens import course

            return course.screen(app, game)
    return None


def _ordinary_practice(app: App, game: AnyGame) -> Job[Screen]:
    """Open what must not pass for the puzzle that a refused link promised."""
    if has_atlas(game, app.library):
        return atlas.screen(app, game)
    found = yield from new_puzzles.unseen_like(app, new_puzzles.new_challenge(game), app.moment.now)
    attempt = app.open(*found)
    attempt.mode.make_practice(Practice.REFUSED_LINK)
    return _play(app, attempt)


def _play(app: App, attempt: Attempt) -> PlayScreen:
    if isinstance(attempt.source, FromSeed):
        new_puzzles.note_opening(app, attempt.source)
    app.jobs.drop(CHECK)
    if attempt.check.is_awaited:
        app.jobs.in_background(CHECK, _check(app, attempt))
    if attempt.mode.is_saved:
        app.last_puzzle = attempt.source.route
    return play.screen(app, attempt)


def _check(app: App, attempt: Attempt) -> Job[StateReply]:
    yield from attempt.check.run()
    if attempt.check.grade is not None:
        sets.note_grade(app.store, attempt.session.path, attempt.check.grade)
    return {"state": attempt.state(app.moment)}
