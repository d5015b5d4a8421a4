"""A game's atlas: its charts, shelf by shelf."""

from contextlib import suppress

from lamplit.api.app import App
from lamplit.api.lesson_sources import course_route, intro_offer
from lamplit.api.protocol import AtlasScreen, ChartCard, FastestTime, Shelf, Suggestion
from lamplit.api.screens.play import maker
from lamplit.api.sources import ChartSource, game_route
from lamplit.core.errors import SaveError
from lamplit.core.game import AnyGame
from lamplit.core.messages import Message, gettext
from lamplit.core.pictures import picture
from lamplit.formats.reader import read_puzzle
from lamplit.play.saves import Save, has_progress, unfinished_saves
from lamplit.play.store import Store
from lamplit.play.times import Best, FirstSolve, bests, write_time


def screen(app: App, game: AnyGame) -> AtlasScreen:
    """Describe every shelf, with the player's progress."""
    fastest = {best.route: best for best in reversed(bests(app.store, game_route(game, "/")))}
    shelves: list[Shelf] = [
        {
            "name": charts[0].grid.label,
            "charts": [_card(app.store, ChartSource(game, each), fastest) for each in charts],
        }
        for charts in app.library.shelves(game)
    ]
    return {
        "kind": "atlas",
        "route": game_route(game),
        "name": game.about.name,
        "tagline": game.about.tagline,
        "game": game.about.id,
        "help": game_route(game, "/help"),
        "course": course_route(game),
        "intro": intro_offer(game, app.store),
        "maker": maker(game),
        "suggestion": _suggestion(app, game, [card for each in shelves for card in each["charts"]]),
        "shelves": shelves,
        "hasProgress": has_progress(app.store),
    }


def _suggestion(app: App, game: AnyGame, cards: list[ChartCard]) -> Suggestion | None:
    """Choose the chart last worked on or, failing that, the first new one after the last win."""
    saves = unfinished_saves(app.store)
    solves = [app.store.read(FirstSolve, card["route"]) for card in cards]
    begun = [
        (saves[card["route"]].saved_at, at)
        for at, card in enumerate(cards)
        if card["state"] == "begun" and card["route"] in saves
    ]
    _, last_won = max(
        ((each.finished_at, at) for at, each in enumerate(solves) if each), default=(0, -1)
    )
    onward = [at for at in (*range(last_won + 1, len(cards)), *range(last_won)) if not solves[at]]
    if begun:
        (_, place), reason = max(begun), gettext("Pick up where you left off.")
    elif not onward:
        return None
    elif last_won < 0:
        place, reason = onward[0], gettext("A gentle place to start.")
    else:
        place, reason = onward[0], gettext("It follows your latest seal.")
    caption = ChartSource(game, app.library.charts(game)[place]).caption
    return {"chart": cards[place], "caption": caption, "reason": reason}


def _card(store: Store, source: ChartSource, fastest: dict[str, Best]) -> ChartCard:
    game, chart, route = source.game, source.chart, source.route
    _, puzzle, marks = read_puzzle(chart.puzzle, [game])
    save, solve = store.read(Save, route), store.read(FirstSolve, route)
    is_begun = save is not None and save.state == "begun"
    if save is not None and save.puzzle == chart.puzzle:
        with suppress(SaveError):
            marks = save.restore([game]).marks
    best = fastest.get(route)
    return {
        "route": route,
        "number": chart.number,
        "grade": chart.grade.label,
        "tier": int(chart.grade),
        "state": "finished" if solve else "begun" if is_begun else "fresh",
        "isTicking": solve is None and save is not None and save.is_ticking,
        "time": _time(solve),
        "best": _fastest(best) if best else None,
        "picture": picture(game, puzzle, marks),
    }


def _fastest(best: Best) -> FastestTime:
    return {"name": best.name, "time": write_time(best.time), "isOwn": best.is_own}


def _time(solve: FirstSolve | None) -> Message | str | None:
    if solve is None or solve.time is None:
        return None
    time = write_time(solve.time)
    return time if solve.verified else gettext("{time} local", time=time)
