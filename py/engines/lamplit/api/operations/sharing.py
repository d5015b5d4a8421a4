"""Passing on a time or a score."""

from lamplit.api import routes, sources
from lamplit.api.operations import Operation
from lamplit.api.request import Request
from lamplit.api.screens import Json
from lamplit.api.screens.pictures import picture
from lamplit.api.screens.position import position
from lamplit.api.screens.standing import can_claim, comparison, latest_result
from lamplit.api.sources import Source
from lamplit.api.visit import Visit
from lamplit.core.errors import InputError
from lamplit.core.jobs import Job
from lamplit.core.sentence import counted
from lamplit.play.bests import Best, add_best, read_name
from lamplit.play.clock import write_time
from lamplit.play.scoring import PERFECT
from lamplit.registry import seeded_puzzles


def _claim(visit: Visit, request: Request) -> Json:
    """Put the player's name to a verified time."""
    table = visit.table_for(request)
    route, solve = table.source.route, table.first_solve
    if not (can_claim(table) and isinstance(route, routes.ChartPuzzle) and solve and solve.time):
        raise InputError("not-verified", "Only a verified first solve of a chart can be claimed.")
    name = read_name(request.text("name"))
    add_best(visit.store, Best(table.route, name, solve.time, is_own=True))
    link = routes.RecordLink(route.game, route.chart, name, solve.time)
    card = _card(table.source, link, "record", write_time(solve.time, tenths=True), [f"by {name}"])
    return {"position": position(table, visit.moment), "card": card}


def _result(visit: Visit, request: Request) -> Job[Json]:
    game = visit.table_for(request).source.game
    result = latest_result(visit.store, game)
    if result is None:
        raise InputError("no-result", "No score has been earned here yet.")
    size = seeded_puzzles(game).challenge_size
    source = yield from sources.fetch(routes.SeededPuzzle(game, size, result.seed), visit.store)
    extra = counted(result.extra, "extra placement") if result.extra else "no extra placements"
    lines = [f"out of {PERFECT}, with {extra}"]
    if result.rival is not None:
        lines.append(comparison(result))
    link = routes.ChallengeLink(game, size, result.seed, result.score)
    return {"card": _card(source, link, "challenge", str(result.score), lines)}


def _card(source: Source, link: routes.Route, kind: str, figure: str, lines: list[str]) -> Json:
    """Describe a result card. It shows the bare clues, so that it gives nothing away."""
    game, puzzle = source.game, source.puzzle
    return {
        "kind": kind,
        "name": game.about.name,
        "caption": sources.caption(source.route, puzzle),
        "figure": figure,
        "lines": lines,
        "route": str(link),
        "picture": picture(game, puzzle, game.starting_marks(puzzle)),
    }


OPERATIONS: dict[str, Operation] = {"claim": _claim, "result": _result}
