"""A pack's atlas."""

from math import ceil

from lamplit.api.addresses import HOME, front_route
from lamplit.api.app import App
from lamplit.api.pack_source import PackSource, puzzles_of, route_of
from lamplit.api.protocol import ChartCard, PackScreen, SetDetails, SetMember, Shelf
from lamplit.api.screens import shelves
from lamplit.api.screens.pack_cards import byline
from lamplit.core.jobs import Job
from lamplit.formats.pack import Pack
from lamplit.play.saves import has_progress
from lamplit.play.store import Store

# A shelf holds whole dozens, which fill rows of two, three, four or six.
_DOZEN = 12
_LONGEST_SINGLE_SHELF = 2 * _DOZEN
_MOST_SHELVES = 5  # whose tabs fit on a phone


def screen(app: App, pack: Pack) -> Job[PackScreen]:
    """Describe a pack's puzzles in their own order, with the player's progress."""
    sources, cards = puzzles_of(pack), []
    for source in sources:
        yield
        cards.append(_card(app.store, source))
    game = sources[0].game
    is_of_one_game = all(source.game is game for source in sources)
    featured = [each.id for each in app.library.packs if each.is_featured]
    is_on_home = pack.is_set or pack.id in featured
    return {
        "kind": "pack",
        "route": route_of(pack),
        "back": front_route(game, app.library) if is_of_one_game and not is_on_home else HOME,
        "name": pack.words(pack.title),
        "byline": byline(pack.author),
        "description": pack.words(pack.description),
        "set": _details(pack, sources) if pack.is_set else None,
        "done": sum(card["state"] == "finished" for card in cards),
        "total": len(cards),
        "suggestion": shelves.suggestion(app.store, sources, cards),
        "shelves": _shelved(cards),
        "hasProgress": has_progress(app.store),
    }


def _details(pack: Pack, sources: list[PackSource]) -> SetDetails:
    members: list[SetMember] = [
        {"clues": source.entry.puzzle, "caption": source.caption} for source in sources
    ]
    return {"id": pack.id, "author": pack.author, "members": members}


def _card(store: Store, source: PackSource) -> ChartCard:
    entry = source.entry
    card = shelves.card(store, source, entry.puzzle, source.number)
    card["game"], card["title"] = source.game.about.name, source.pack.words(entry.title)
    if entry.author != source.pack.author and (credit := byline(entry.author)):
        card["byline"] = credit
    return card


def _shelved(cards: list[ChartCard]) -> list[Shelf]:
    length = len(cards)
    if length > _LONGEST_SINGLE_SHELF:
        length = _DOZEN * ceil(length / (_DOZEN * _MOST_SHELVES))
    stretches = [cards[start : start + length] for start in range(0, len(cards), length)]
    return [{"name": _span(stretch), "charts": stretch} for stretch in stretches]


def _span(cards: list[ChartCard]) -> str:
    first, last = cards[0]["number"], cards[-1]["number"]
    return str(first) if first == last else f"{first}–{last}"
