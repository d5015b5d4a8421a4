"""Going to a page or a puzzle."""

from contextlib import suppress
from dataclasses import dataclass, replace

from lamplit.api import addresses, daily, routes, sources
from lamplit.api.operations import Operation, examining
from lamplit.api.request import Request
from lamplit.api.screens import Json, atlas, calendar, help_page, home, invitation, play
from lamplit.api.sources import Source
from lamplit.api.visit import Visit
from lamplit.core.errors import GenerationError, InputError, LamplitError
from lamplit.core.game import AnyGame
from lamplit.core.jobs import Budget, Job
from lamplit.core.prng import MAX_SEED, Random
from lamplit.play import opened
from lamplit.play.bests import Best, add_best
from lamplit.play.saves import Save
from lamplit.play.store import SAVE
from lamplit.play.stored import Stored
from lamplit.registry import game_named, seeded_puzzles

_LATEST = "latest:"  # then a game
_SEEDS_TO_TRY = 50


@dataclass(frozen=True)
class _Bookmark(Stored):
    route: str  # of the latest puzzle that was made from a size and a seed


def _open(visit: Visit, request: Request) -> Job[Json]:
    reply: Json = {}
    try:
        route = addresses.parse(request.text("route"))
    except addresses.RefusedLinkError as refusal:
        route, reply["warning"] = refusal.instead, refusal.message
    screen = yield from _screen(visit, route)
    if screen["kind"] != "play":
        examining.follow(visit, None)
    return {**reply, "screen": screen}


def _screen(visit: Visit, route: routes.Route) -> Job[Json]:
    match route:
        case routes.Home():
            return home.screen(visit)
        case routes.Calendar(until):
            return calendar.screen(visit, until)
        case routes.HelpPage(game):
            return (yield from help_page.screen(game))
        case routes.GamePage(game) if game.chart_plan is not None or game.seeded is None:
            return atlas.screen(visit.store, game)
        case routes.GamePage(game):
            return _play(visit, (yield from _resumed_or_new(visit, game)))
        case routes.ChallengeLink():
            return invitation.challenge(route, str(route) in visit.challenges_started)
        case routes.RecordLink(game, chart, name, time):
            add_best(visit.store, Best(str(routes.ChartPuzzle(game, chart)), name, time, False))
            return invitation.record(route, visit.store)
        case routes.DailyPuzzle():
            route = _dated(visit, route)
    return _play(visit, (yield from sources.fetch(route, visit.store, _show_progress(visit))))


def _new(visit: Visit, request: Request) -> Job[Json]:
    """Open a puzzle of a size, and perhaps a grade, that this browser has not seen."""
    game = game_named(request.text("game"))
    like = addresses.by_seed(game, request.text("size"), request.text("grade"), seed="0")
    source = visit.prepared.pop(str(like), None)
    if source is None or _is_known(visit, source):
        source = yield from _unseen(visit, like, request.number("entropy"), _show_progress(visit))
    return {"screen": _play(visit, source)}


def _accept_challenge(visit: Visit, request: Request) -> Job[Json]:
    link = addresses.parse(request.text("route"))
    if not isinstance(link, routes.ChallengeLink):
        raise InputError("bad-request", "That is not a challenge link.")
    if str(link) in visit.challenges_started:
        raise InputError("challenge-used", "A challenge link gives one attempt a visit.")
    route = routes.SeededPuzzle(link.game, link.size, link.seed)
    source = yield from sources.fetch(route, visit.store)
    visit.challenges_started.add(str(link))
    was_opened = opened.was_opened(visit.store, source.game, source.puzzle)
    visit.sit_at(source).take_challenge(link.score, was_opened=was_opened)
    return {"screen": _play(visit, source)}


def _play(visit: Visit, source: Source) -> Json:
    table = visit.sit_at(source)
    route = source.route
    if isinstance(route, routes.SeededPuzzle | routes.GradedPuzzle):
        visit.store.replace(_LATEST + route.game.about.id, _Bookmark(table.route))
    if isinstance(route, routes.GradedPuzzle):
        visit.tasks.in_background("prepare", _prepare_next(visit, route))
    examining.follow(visit, table)
    return play.screen(table, visit.moment)


def _dated(visit: Visit, route: routes.DailyPuzzle) -> routes.DailyPuzzle:
    if visit.today is None:
        raise InputError("bad-request", "The request lacks today's date.")
    # It is tomorrow already for a friend further east.
    if route.day is not None and route.day > visit.today + daily.DAY:
        raise InputError("bad-date", f"The puzzle of {route.day} is not out yet.")
    return replace(route, day=route.day or visit.today)


def _resumed_or_new(visit: Visit, game: AnyGame) -> Job[Source]:
    """Return the latest puzzle if it is unfinished, else a new one like it."""
    like: routes.SeededPuzzle | routes.GradedPuzzle
    like = routes.SeededPuzzle(game, seeded_puzzles(game).challenge_size, seed=0)
    if bookmark := visit.store.read(_LATEST + game.about.id, _Bookmark):
        with suppress(LamplitError):
            latest = addresses.parse(bookmark.route)
            if isinstance(latest, routes.SeededPuzzle | routes.GradedPuzzle):
                like = latest
                save = visit.store.read(SAVE + bookmark.route, Save)
                if save is None or save.state != "won":
                    return (yield from sources.fetch(latest, visit.store))
    return (yield from _unseen(visit, like, visit.moment.now, _show_progress(visit)))


def _unseen(
    visit: Visit,
    like: routes.SeededPuzzle | routes.GradedPuzzle,
    entropy: int,
    tally: Budget | None = None,
) -> Job[Source]:
    """Draw seeds, passing over any that fails or gives a puzzle that has been opened here."""
    random = Random(entropy)
    for _ in range(_SEEDS_TO_TRY):
        with suppress(GenerationError):
            route = replace(like, seed=random.between(0, MAX_SEED))
            source = yield from sources.fetch(route, visit.store, tally)
            if not _is_known(visit, source):
                return source
    raise GenerationError("seed-failed", "No new puzzle of that kind was found. Try another size.")


def _is_known(visit: Visit, source: Source) -> bool:
    if visit.store.get(SAVE + str(source.route)) is not None:
        return True
    return opened.was_opened(visit.store, source.game, source.puzzle)


def _show_progress(visit: Visit) -> Budget:
    tally = Budget(limit=2**62)
    visit.tasks.describe_progress = lambda: f"Making your puzzle: {tally.spent:,} steps so far"
    return tally


def _prepare_next(visit: Visit, route: routes.GradedPuzzle) -> Job[Json]:
    like = replace(route, seed=0)
    if str(like) not in visit.prepared:
        with suppress(GenerationError):
            source = yield from _unseen(visit, like, route.seed ^ visit.moment.now)
            visit.prepared = {str(like): source}
    return {}


OPERATIONS: dict[str, Operation] = {
    "open": _open,
    "new": _new,
    "accept-challenge": _accept_challenge,
}
