"""Going to a page or a puzzle."""

from dataclasses import replace

from lamplit.api import addresses, daily, new_puzzles, routes, sources
from lamplit.api.operations import Operation, examining
from lamplit.api.request import Request
from lamplit.api.screens import Json, atlas, calendar, help_page, home, invitation, play
from lamplit.api.sources import Source
from lamplit.api.visit import Visit
from lamplit.core.errors import InputError
from lamplit.core.game import AnyGame
from lamplit.core.jobs import Job
from lamplit.play import scores
from lamplit.play.saves import Save
from lamplit.play.scores import Practice
from lamplit.play.times import Best, add_best
from lamplit.registry import game_named


def _open(visit: Visit, request: Request) -> Job[Json]:
    reply: Json = {}
    try:
        screen = yield from _screen(visit, addresses.parse(request.text("route")))
    except addresses.RefusedLinkError as refusal:
        reply["warning"] = refusal.message
        screen = yield from _instead_of_link(visit, refusal.instead)
    if screen["kind"] != "play":
        examining.follow(visit, None)
        visit.studied_from = None
    return {**reply, "screen": screen}


def _instead_of_link(visit: Visit, game: AnyGame) -> Job[Json]:
    """Open ordinary play, which must not pass for the challenge that the link promised."""
    if game.numbered is None:
        return atlas.screen(visit.store, game)
    like = routes.SeededPuzzle(game, game.numbered.challenge_size, seed=0)
    source = yield from new_puzzles.chosen(visit, like, entropy=visit.moment.now)
    visit.sit_at(source).make_practice(Practice.REFUSED_LINK)
    return _play(visit, source)


def _refresh(visit: Visit, request: Request) -> Json:
    """Describe an overview again, after midnight or another tab's win. No job is disturbed."""
    screen = _overview(visit, addresses.parse(request.text("route")))
    return {} if screen is None else {"screen": screen}


def _overview(visit: Visit, route: routes.Route) -> Json | None:
    match route:
        case routes.Home():
            return home.screen(visit)
        case routes.Calendar(until):
            return calendar.screen(visit, until)
        case routes.GamePage(game) if game.chart_plan is not None or game.numbered is None:
            return atlas.screen(visit.store, game)
    return None


def _screen(visit: Visit, route: routes.Route) -> Job[Json]:
    if overview := _overview(visit, route):
        return overview
    match route:
        case routes.HelpPage(game):
            return (yield from help_page.screen(visit.store, game))
        case routes.GamePage(game):
            return _play(visit, (yield from new_puzzles.resumed_or_new(visit, game)))
        case routes.ChallengeLink():
            _, was_opened = yield from _challenge_puzzle(visit, route)
            is_started = str(route) in visit.challenges_started
            return invitation.challenge(route, is_started=is_started, was_opened=was_opened)
        case routes.RecordLink(game, chart, name, time):
            add_best(visit.store, Best(str(routes.ChartPuzzle(game, chart)), name, time, False))
            return invitation.record(route, visit.store)
        case routes.DailyPuzzle():
            route = _dated(visit, route)
    tally = new_puzzles.show_progress(visit)
    return _play(visit, (yield from sources.fetch(route, visit.store, tally)))


def _new(visit: Visit, request: Request) -> Job[Json]:
    """Open a puzzle of a size, and perhaps a grade, that this browser has not seen."""
    game = game_named(request.text("game"))
    like = addresses.by_seed(game, request.text("size"), request.text("grade"), seed="0")
    source = yield from new_puzzles.chosen(visit, like, request.number("entropy"))
    return {"screen": _play(visit, source)}


def _accept_challenge(visit: Visit, request: Request) -> Job[Json]:
    link = addresses.parse(request.text("route"))
    if not isinstance(link, routes.ChallengeLink):
        raise InputError("bad-request", "That is not a challenge link.")
    if str(link) in visit.challenges_started:
        raise InputError("challenge-used", "A challenge link gives one attempt a visit.")
    source, was_opened = yield from _challenge_puzzle(visit, link)
    visit.challenges_started.add(str(link))
    visit.sit_at(source).take_challenge(link.score, visit.moment, was_opened=was_opened)
    return {"screen": _play(visit, source)}


def _challenge_puzzle(visit: Visit, link: routes.ChallengeLink) -> Job[tuple[Source, bool]]:
    """Make a challenge's puzzle, and tell whether this browser has opened it."""
    route = routes.SeededPuzzle(link.game, link.size, link.seed)
    source = yield from sources.fetch(route, visit.store)
    was_opened = scores.was_opened(visit.store, source.game, source.puzzle)
    return source, was_opened or visit.store.has(Save, str(route))


def _play(visit: Visit, source: Source) -> Json:
    table = visit.sit_at(source)
    if isinstance(source.route, routes.FromSeed):
        new_puzzles.note_opening(visit, source.route)
    examining.follow(visit, table)
    if source.is_lesson:
        return play.screen(table, visit.moment, back_to=visit.studied_from)
    visit.studied_from = table.route
    return play.screen(table, visit.moment)


def _dated(visit: Visit, route: routes.DailyPuzzle) -> routes.DailyPuzzle:
    today = visit.require_today()
    # It is tomorrow already for a friend further east.
    if route.day is not None and route.day > today + daily.DAY:
        raise InputError("bad-date", f"The puzzle of {route.day} is not out yet.")
    return replace(route, day=route.day or today)


OPERATIONS: dict[str, Operation] = {
    "open": _open,
    "refresh": _refresh,
    "new": _new,
    "accept-challenge": _accept_challenge,
}
