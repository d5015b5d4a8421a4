"""A game's atlas: its charts, shelf by shelf."""

from lamplit.api.addresses import front_route, game_route
from lamplit.api.app import App
from lamplit.api.lesson_sources import course_route, intro_offer
from lamplit.api.protocol import AtlasScreen, ChartCard, GameHeading, Shelf
from lamplit.api.screens import shelves
from lamplit.api.screens.maker import maker
from lamplit.api.screens.pack_cards import pack_cards
from lamplit.api.sources import ChartSource
from lamplit.core.game import AnyGame
from lamplit.play.saves import has_progress
from lamplit.play.store import Store
from lamplit.play.times import Best, bests, write_time


def screen(app: App, game: AnyGame) -> AtlasScreen:
    """Describe every shelf, with the player's progress."""
    fastest = {best.route: best for best in reversed(bests(app.store, game_route(game, "/")))}
    stocked: list[Shelf] = [
        {
            "name": charts[0].grid.label,
            "charts": [_card(app.store, ChartSource(game, each), fastest) for each in charts],
        }
        for charts in app.library.shelves(game)
    ]
    sources = [ChartSource(game, each) for each in app.library.charts(game)]
    cards = [card for shelf in stocked for card in shelf["charts"]]
    return {
        "kind": "atlas",
        **heading(app, game),
        "suggestion": shelves.suggestion(app.store, sources, cards),
        "shelves": stocked,
    }


def heading(app: App, game: AnyGame) -> GameHeading:
    """Describe what a game's front page has, whether or not that is an atlas."""
    return {
        "route": front_route(game, app.library),
        "name": game.about.name,
        "tagline": game.about.tagline,
        "game": game.about.id,
        "help": game_route(game, "/help"),
        "course": course_route(game),
        "intro": intro_offer(game, app.store),
        "maker": maker(game),
        "packs": pack_cards(
            app.store, [pack for pack in app.library.packs if pack.games == [game.about.id]]
        ),
        "hasProgress": has_progress(app.store),
    }


def _card(store: Store, source: ChartSource, fastest: dict[str, Best]) -> ChartCard:
    card = shelves.card(store, source, source.chart.puzzle, source.chart.number)
    if best := fastest.get(source.route):
        card["best"] = {"name": best.name, "time": write_time(best.time), "isOwn": best.is_own}
    return card
