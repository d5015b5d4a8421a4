"""The home screen."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, timedelta
from itertools import islice

from lamplit.api import routes
from lamplit.api.addresses import HOME, daily_route, front_route, pack_route, set_route
from lamplit.api.app import App
from lamplit.api.protocol import DailyCard, GameCard, HomeReply, HomeScreen, UnfinishedCard
from lamplit.api.screens.pack_cards import pack_cards, set_cards
from lamplit.api.sets import stored_sets
from lamplit.api.sources import ChartSource, DailySource
from lamplit.api.streaks import current_streak
from lamplit.core.errors import LamplitError
from lamplit.core.game import AnyGame
from lamplit.core.jobs import finish
from lamplit.core.messages import Message, gettext, ngettext
from lamplit.core.pictures import picture
from lamplit.core.search import default_budget
from lamplit.formats.pack import Pack, pack_words
from lamplit.formats.reader import read_puzzle
from lamplit.library import digest_of
from lamplit.play.saves import has_progress, pasted_route, unfinished_saves
from lamplit.play.times import FirstSolve
from lamplit.registry import GAMES

_MOST_TO_CONTINUE = 30


def screen(app: App) -> HomeScreen:
    """Describe the games, today's puzzles and the unfinished ones."""
    packs = app.library.packs
    return {
        "kind": "home",
        "route": HOME,
        "games": [_game_card(app, game) for game in GAMES],
        "today": _daily_cards(app, app.today),
        "calendar": routes.Calendar().route,
        "statistics": routes.Statistics.route,
        "featured": pack_cards(app.store, [pack for pack in packs if pack.is_featured]),
        "packs": pack_cards(app.store, [pack for pack in packs if not pack.is_featured]),
        "sets": set_cards(app.store),
        "unfinished": list(islice(unfinished(app, GAMES), _MOST_TO_CONTINUE)),
        "hasProgress": has_progress(app.store),
    }


def for_next_visit(app: App) -> HomeReply:
    """Describe home ahead of time. After tomorrow, no streak is left to show."""
    today = app.known_today()
    return {
        "home": {**screen(app), "today": _daily_cards(app, None)},
        "days": {str(day): _daily_cards(app, day) for day in (today, today + timedelta(days=1))},
    }


def _game_card(app: App, game: AnyGame) -> GameCard:
    _, puzzle, bare = read_puzzle(game.about.sample, [game])
    solution = finish(game.solve(puzzle, default_budget())).solution
    charts = [ChartSource(game, chart).route for chart in app.library.charts(game)]
    total, finished = len(charts), sum(app.store.has(FirstSolve, route) for route in charts)
    if finished:
        stock = ngettext(
            "{done} of {count} chart", "{done} of {count} charts", total, done=finished
        )
    else:
        stock = ngettext("{count} chart", "{count} charts", total)
    return {
        "route": front_route(game, app.library),
        "editor": routes.EditorPage(game).route,
        "name": game.about.name,
        "tagline": game.about.tagline,
        "stock": stock if charts else gettext("Endless puzzles"),
        "picture": picture(game, puzzle, solution or bare),
    }


def _daily_cards(app: App, day: date | None) -> list[DailyCard]:
    return [_daily_card(app, game, day) for game in GAMES]


def _daily_card(app: App, game: AnyGame, day: date | None) -> DailyCard:
    card: DailyCard = {
        "route": daily_route(game, "today"),
        "name": game.about.name,
        "caption": gettext("Daily"),
        "isDone": False,
        "isEvent": False,
        "streak": 0,
    }
    if day is not None:
        source = DailySource(game, day, app.library)
        size, grade = source.grid.label, source.grade.label
        card["caption"] = gettext("{size} · {grade}", size=size, grade=grade)
        card["isDone"], card["isEvent"] = app.store.has(FirstSolve, source.route), source.is_event
        card["streak"] = current_streak(app.store, game, day)
    return card


def unfinished(app: App, games: Sequence[AnyGame]) -> Iterator[UnfinishedCard]:
    """Describe the puzzles that are begun, and then those whose clock runs on a bare board."""
    saves, sets = unfinished_saves(app.store), stored_sets(app.store)
    for address in sorted(saves, key=lambda address: saves[address].state != "begun"):
        save = saves[address]
        is_ticking = save.is_ticking and not app.store.has(FirstSolve, address)
        if not (save.state == "begun" or is_ticking or save.variants):
            continue
        # A save that will not open is reported when its puzzle is, not here.
        with suppress(LamplitError):
            session = save.restore(games)
            route, caption = _place_in_sets(sets, save.puzzle, address) or _place_of(app, address)
            yield {
                "route": route,
                "name": session.game.about.name,
                "caption": caption,
                "isTicking": is_ticking,
                "hasVariants": bool(save.variants),
                "picture": picture(session.game, session.puzzle, session.marks),
            }


def _place_in_sets(sets: list[Pack], clues: str, saved_as: str) -> tuple[str, Message] | None:
    for pack in sets if saved_as == pasted_route(clues) else ():
        for number, entry in enumerate(pack.entries, 1):
            if entry.puzzle == clues:
                return set_route(pack.id, number), _numbered(pack.title, number)
    return None


def _numbered(title: Message | str, number: int) -> Message:
    return gettext("{pack} · No. {number}", pack=title, number=number)


def _place_of(app: App, saved_as: str) -> tuple[str, Message]:
    """Return the address and the caption of a saved puzzle: in a pack, if one has those clues."""
    if saved_as.startswith(pasted_route("")):
        digest = digest_of(saved_as)
        for pack in sorted(app.library.packs, key=lambda pack: not pack.is_featured):
            if digest in pack.digests:
                number = pack.digests.index(digest) + 1
                return pack_route(pack.id, number), _numbered(
                    pack_words(pack.author, pack.title), number
                )
    return saved_as, app.source_at(saved_as).caption
