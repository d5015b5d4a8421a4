"""The play screen."""

from itertools import pairwise

from lamplit import library
from lamplit.api import routes, sources
from lamplit.api.screens import Json
from lamplit.api.screens.maker import maker
from lamplit.api.screens.position import position
from lamplit.api.sources import Source
from lamplit.api.table import Table
from lamplit.formats.puzzlink import write_link
from lamplit.play.saves import Save
from lamplit.play.times import FirstSolve, Moment

_STILL_TIMED = "The clock keeps running."
_STILL_SCORED = "The placements so far still count."
_STAKES_OF_A_TIME = "Your first finish keeps its time, unless you use Explain, Hint or Reveal."
_STAKES_OF_A_SCORE = (
    "A challenge scores 1000, less one for each placement that the answer does not need. Undo "
    "takes a placement back. Explain, Hint or Reveal makes it practice."
)


def screen(table: Table, moment: Moment, back_to: str | None = None) -> Json:
    """Describe a puzzle, with all that is needed to play it. A lesson may lead `back_to` one."""
    source = table.source
    game, puzzle = source.game, source.puzzle
    # An endless puzzle is shared by its clues, which outlive any generator and open at once.
    is_endless = isinstance(source.route, routes.GradedPuzzle)
    return {
        "kind": "play",
        "route": table.route,
        "saveKey": Save.key(table.route),
        "back": back_to or str(_back(source)),
        "next": {"label": "Back to your puzzle", "route": back_to} if back_to else _next(table),
        "share": str(routes.PastedPuzzle.of(game, puzzle)) if is_endless else table.route,
        "help": str(routes.HelpPage(game)),
        "game": game.about.id,
        "name": game.about.name,
        "noun": game.about.noun,
        "caption": sources.caption(source.route, puzzle),
        "goal": game.help.goal,
        "stakes": _STAKES_OF_A_SCORE if source.is_scored_kind else _STAKES_OF_A_TIME,
        "afterRestart": _STILL_SCORED if source.is_scored_kind else _STILL_TIMED,
        "rules": [rule.text for rule in game.help.rules],
        "link": write_link(game, puzzle),
        "maker": maker(game, source.route),
        "controls": game.controls,
        "layout": {**game.backdrop(puzzle), "targets": game.targets(puzzle)},
        "position": position(table, moment),
    }


def _back(source: Source) -> routes.Route:
    if source.is_lesson:
        return routes.HelpPage(source.game)
    has_atlas = source.game.chart_plan is not None
    if has_atlas and isinstance(source.route, routes.ChartPuzzle | routes.GradedPuzzle):
        return routes.GamePage(source.game)
    return routes.Home()


def _next(table: Table) -> Json | None:
    """Say where to go after a win. A puzzle that was made from a seed leads to another like it."""
    route = table.source.route
    match route:
        case routes.SeededPuzzle() | routes.GradedPuzzle():
            return None
        case routes.ChartPuzzle(game, chart):
            charts = library.charts(game)
            index = charts.index(chart)
            for other in charts[index + 1 :] + charts[:index]:
                address = str(routes.ChartPuzzle(game, other))
                if not table.store.has(FirstSolve, address):
                    return {"label": "Next chart", "route": address}
        case routes.LessonPuzzle(game, technique):
            for lesson, following in pairwise(library.lessons(game)):
                if lesson.technique == technique:
                    address = str(routes.LessonPuzzle(game, following.technique))
                    return {"label": "Next lesson", "route": address}
    return {"label": "More puzzles", "route": str(_back(table.source))}
