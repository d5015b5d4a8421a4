"""Passing on a time or a score."""

from lamplit.api import routes, sources
from lamplit.api.operations import Operation
from lamplit.api.request import Request
from lamplit.api.screens import Json, cards
from lamplit.api.screens.position import position
from lamplit.api.screens.standing import claimable_time, latest_result
from lamplit.api.visit import Visit
from lamplit.core.errors import InputError
from lamplit.core.jobs import Job
from lamplit.play.times import Best, add_best, read_name
from lamplit.registry import numbered_puzzles


def _claim(visit: Visit, request: Request) -> Json:
    """Put the player's name to a verified time."""
    table = visit.table_for(request)
    route, time = table.source.route, claimable_time(table)
    if time is None or not isinstance(route, routes.ChartPuzzle):
        raise InputError("not-verified", "Only a verified first solve of a chart can be claimed.")
    name = read_name(request.text("name"))
    add_best(visit.store, Best(table.route, name, time, is_own=True))
    card = cards.of_record(table.source, routes.RecordLink(route.game, route.chart, name, time))
    return {"position": position(table, visit.moment), "card": card}


def _result(visit: Visit, request: Request) -> Job[Json]:
    game = visit.table_for(request).source.game
    result = latest_result(visit.store, game)
    if result is None:
        raise InputError("no-result", "No score has been earned here yet.")
    size = numbered_puzzles(game).challenge_size
    source = yield from sources.fetch(routes.SeededPuzzle(game, size, result.seed), visit.store)
    return {"card": cards.of_score(source, result)}


OPERATIONS: dict[str, Operation] = {"claim": _claim, "result": _result}
