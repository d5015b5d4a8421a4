"""How a run stands, in words: its time or score, and whether that counts."""

from lamplit.api import routes
from lamplit.api.screens import Json, cards
from lamplit.api.table import Table
from lamplit.core.game import AnyGame
from lamplit.core.sentence import counted
from lamplit.play.scores import Result
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve, bests, own_best, write_time
from lamplit.registry import numbered_puzzles

_TERMS_OF_A_CLAIM = (
    "A verified first solve can carry your name: on Lamplit’s own page, with no help and no "
    "reload, in under a day."
)
_HELP_COSTS_THE_TIME = "With help you can still solve this puzzle, but it will keep no time."
_HELP_COSTS_THE_SCORE = "With help this run becomes practice, and earns no score."


def of(table: Table) -> Json:
    """Return the fields of a position that tell how the run stands."""
    if table.source.is_lesson:
        return {"standing": "", "helpCost": None, "outcome": None, "score": None, "records": None}
    is_won = table.session.is_won
    result = latest_result(table.store, table.source.game)
    if table.source.is_scored_kind:
        standing, outcome = _scored(table), _scored_outcome(table, result) if is_won else None
    else:
        standing, outcome = _timed(table), _timed_outcome(table) if is_won else None
    return {
        "standing": standing,
        "helpCost": _cost_of_help(table),
        "outcome": outcome,
        "score": result and result.score,
        "records": _records(table),
    }


def latest_result(store: Store, game: AnyGame) -> Result | None:
    """Return the newest scored solve of a game."""
    return store.read(Result, game.about.id)


def claimable_time(table: Table) -> int | None:
    """Return the time that the player may put a name to, if any."""
    # After a merge, the first solve may be another browser's, and the claimed time is no less true.
    if claimed := own_best(table.store, table.route):
        return claimed.time
    solve = table.first_solve
    return solve.time if solve is not None and solve.verified else None


def first_solve_text(solve: FirstSolve) -> str:
    """Say what is on record."""
    if solve.time is None:
        return "Completed with help, so no time is kept" if solve.assisted else "Completed"
    kind = "verified" if solve.verified else "local"
    return f"First solve {write_time(solve.time, tenths=True)}, {kind}"


def times(store: Store, route: str) -> list[Json]:
    """List a chart's named times, fastest first."""
    return [
        {
            "name": best.name,
            "time": write_time(best.time, tenths=True),
            "label": "verified here" if best.is_own else "self-reported",
        }
        for best in bests(store, f"{route}:")
    ]


def _cost_of_help(table: Table) -> str | None:
    if table.session.is_won or table.session.is_assisted:
        return None
    if table.source.is_scored_kind:
        return None if table.practice else _HELP_COSTS_THE_SCORE
    return None if table.first_solve else _HELP_COSTS_THE_TIME


def _timed(table: Table) -> str:
    if table.session.is_won:
        return ""
    if table.first_solve is not None:
        return "Practice: untimed"
    return "Assisted: no time will be kept" if table.session.is_assisted else ""


def _timed_outcome(table: Table) -> Json:
    solve = table.first_solve
    if solve is None:
        return {"headline": "Solved", "detail": ""}
    if table.is_first_finish and solve.time is not None:
        detail = "Verified first solve" if solve.verified else "First solve, with a local time"
        return {"headline": f"Solved in {write_time(solve.time)}", "detail": detail}
    return {"headline": "Solved", "detail": first_solve_text(solve)}


def _scored(table: Table) -> str:
    against = "" if table.rival is None else f" against {table.rival}"
    if table.practice is not None:
        size = numbered_puzzles(table.source.game).challenge_size
        return f"Practice{against}: {table.practice.format(size=size)}"
    return f"Challenge{against}: {counted(table.session.history.cost, 'placement')}"


def _scored_outcome(table: Table, result: Result | None) -> Json:
    if result is None or not table.has_earned(result):
        return {"headline": "Solved", "detail": _scored(table)}
    is_alone = result.rival is None
    remark = result.extra_in_words.capitalize() if is_alone else cards.comparison(result)
    return {
        "headline": f"Scored {result.score}",
        "detail": f"{remark}. Self-reported",
        "card": cards.of_score(table.source, result),
    }


def _records(table: Table) -> Json | None:
    if not isinstance(table.source.route, routes.ChartPuzzle):
        return None
    solve, claimed = table.first_solve, own_best(table.store, table.route)
    return {
        "first": solve and first_solve_text(solve),
        "times": times(table.store, table.route),
        "canClaim": claimable_time(table) is not None,
        "terms": _TERMS_OF_A_CLAIM,
        "name": claimed and claimed.name,
    }
