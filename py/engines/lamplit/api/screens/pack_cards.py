"""Packs as other pages offer them. Their outlines are enough for that, so nothing is fetched."""

from contextlib import suppress
from functools import cache

from lamplit.api.addresses import pack_route, set_route
from lamplit.api.protocol import PackCard
from lamplit.api.sets import stored_sets
from lamplit.core.errors import InputError
from lamplit.core.messages import Message, gettext, ngettext
from lamplit.core.pictures import picture
from lamplit.core.scene import Picture
from lamplit.formats.pack import pack_words
from lamplit.formats.reader import read_puzzle
from lamplit.library import PackOutline, digest_of
from lamplit.play.saves import pasted_route
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve
from lamplit.registry import GAMES

_LARGEST_COVER = 25 * 25  # cells. More would be slow to draw, and too fine to see


def pack_cards(store: Store, packs: list[PackOutline]) -> list[PackCard]:
    """Describe some packs, with the player's progress."""
    solved = _solved(store)
    return [_card(pack, pack_route(pack.id), solved) for pack in packs]


def set_cards(store: Store) -> list[PackCard]:
    """Describe the player's sets, with their progress."""
    cards, solved = [], _solved(store)
    for pack in stored_sets(store):
        # One that cannot be drawn must not keep the page from opening.
        with suppress(InputError):
            cards.append(_card(PackOutline.of(pack, is_featured=False), set_route(pack.id), solved))
    return cards


def byline(author: str) -> Message | None:
    """Credit an author, if one is named."""
    return gettext("by {name}", name=author) if author else None


def _solved(store: Store) -> set[int]:
    prefix = pasted_route("")
    return {digest_of(name) for name in store.names(FirstSolve) if name.startswith(prefix)}


def _card(pack: PackOutline, route: str, solved: set[int]) -> PackCard:
    total, done = len(pack.digests), sum(digest in solved for digest in pack.digests)
    stock = ngettext("{count} puzzle", "{count} puzzles", total)
    if done:
        stock = ngettext("{done} of {count} puzzle", "{done} of {count} puzzles", total, done=done)
    return {
        "route": route,
        "title": pack_words(pack.author, pack.title),
        "byline": byline(pack.author),
        "stock": stock,
        "done": done,
        "total": total,
        "picture": _cover(pack.cover),
    }


@cache
def _cover(clues: str) -> Picture:
    game, puzzle, marks = read_puzzle(clues, GAMES)
    if puzzle.grid.size > _LARGEST_COVER:
        game, puzzle, marks = read_puzzle(game.about.sample, GAMES)
    return picture(game, puzzle, marks)
