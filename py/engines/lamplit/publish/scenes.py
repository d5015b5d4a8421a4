"""The screens that the page can draw before Python is up, made by the same code as ever.

They are made once, in English, with a mark before each text. Beside each file, another language has
a phrasebook for those texts, which is far smaller and quicker to make than screens of its own.
"""

import gzip
import json
import pickle
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from lamplit.api.addresses import HOME, daily_route, front_route, game_route, pack_route
from lamplit.api.app import App
from lamplit.api.lesson_sources import course_route
from lamplit.api.operations.navigation import open_address
from lamplit.api.screens import stand_ins
from lamplit.api.sources import ChartSource
from lamplit.core.jobs import finish
from lamplit.core.messages import ENGLISH, Language, Message
from lamplit.library import Library
from lamplit.publish.folders import cached
from lamplit.publish.python import page_sources
from lamplit.registry import GAMES

_MARK = "\b"  # site/js/messages.js looks for it. JSON writes it in two characters


class Group(NamedTuple):
    """Screens that are fetched together."""

    name: str  # their route, with a * for each last character in which they differ
    files: dict[str, bytes]  # gzipped JSON by tag: the screens under English, and phrasebooks


class _Phrasebooks(Language):
    """Says a message in marked English, and notes what other languages say for it."""

    def __init__(self, languages: Sequence[Language]) -> None:
        super().__init__(ENGLISH.catalogue)
        self._languages = languages
        self._senses: dict[str, list[tuple[str | None, str]]] = {}
        self._translations: dict[str, list[str]] = {}
        self._said: set[str] = set()

    def say(self, value: object, form: str = "") -> str:
        assert isinstance(value, Message)
        english, sense = ENGLISH.say(value), (value.context, value.text)
        senses = self._senses.setdefault(english, [])
        if sense not in senses:
            senses.append(sense)
        # Messages that are alike only in English differ in their number of marks.
        marked = _MARK * (senses.index(sense) + 1) + english
        if marked not in self._translations:
            self._translations[marked] = [each.say(value) for each in self._languages]
        self._said.add(marked)
        return marked

    def group(self, name: str, screens: dict[str, str]) -> Group:
        """Pack some screens, given as JSON, with the phrases that were said since the last."""
        said, self._said = sorted(self._said), set()
        files = {ENGLISH.tag: _packed_screens(screens)}
        for index, language in enumerate(self._languages):
            phrases = {text: self._translations[text][index] for text in said}
            files[language.tag] = _packed(json.dumps(phrases, ensure_ascii=False))
        return Group(name, files)


def offline_groups(library: Library, languages: Sequence[Language]) -> list[Group]:
    """Return what every copy of the site has: the pages, the charts and the library's files."""
    pages = [HOME, *(pack_route(pack.id) for pack in library.packs)]
    charts = []
    for game in GAMES:
        pages += [course_route(game), front_route(game, library)]
        charts += [ChartSource(game, each).route for each in library.charts(game)]
    groups = [*_groups(library, languages, pages, 0), *_groups(library, languages, charts, 1)]

    books = _Phrasebooks(languages)
    for each in stand_ins.all_of(library):
        groups.append(books.group(each.name, {each.name: _as_json(each.screen, books)}))
    # Help has sentences in pieces, whose order is a language's own. Its tag goes before the route.
    for language in (ENGLISH, *languages):
        for route in (game_route(game, "/help") for game in GAMES):
            screen = _screen(library, language, route)
            groups.append(_lone(language.tag + route, screen))
    # The library's files that wait to be asked for travel the same way, under their paths.
    later = sorted(library.for_the_start().on_demand)
    return groups + [_lone(path, json.dumps(library.files[path])) for path in later]


def daily_groups(library: Library, languages: Sequence[Language], site: Path) -> list[Group]:
    """Return the board of every stored daily, a month at a time. They are too many to make anew."""
    library = library.only_dailies()

    def fill(folder: Path) -> None:
        routes = [daily_route(game, day) for game in GAMES for day in library.stored_days(game)]
        groups = list(_groups(library, languages, routes, 2))
        (folder / "groups").write_bytes(pickle.dumps(groups))

    code = [*page_sources(), Path(__file__).read_bytes()]
    inputs = code, library.files, [each.catalogue for each in languages]
    return list(pickle.loads((cached(site, inputs, fill) / "groups").read_bytes()))


def pack_groups(library: Library, languages: Sequence[Language]) -> list[Group]:
    """Return the board of every pack's every puzzle, ten at a time."""
    routes = [
        pack_route(pack.id, number + 1)
        for pack in library.packs
        for number in range(len(pack.digests))
    ]
    return list(_groups(library, languages, routes, 1))


def files_of(groups: Sequence[Group]) -> dict[str, bytes]:
    """Return some groups' files, under the names by which site/js/host/release.js asks for them."""
    return {
        f"{index}.{tag}.gzip": content
        for index, group in enumerate(groups)
        for tag, content in group.files.items()
    }


def _groups(
    library: Library, languages: Sequence[Language], routes: Iterable[str], differing: int
) -> Iterator[Group]:
    """Describe some routes as a new player would see them. Those of a group end differently."""
    books = _Phrasebooks(languages)
    for stem, alike in groupby(routes, lambda route: route[: len(route) - differing]):
        screens = {route: _screen(library, books, route) for route in alike}
        yield books.group(stem + "*" * differing, screens)


def _screen(library: Library, language: Language, route: str) -> str:
    reply = finish(open_address(App(library, language), {"route": route}))
    return _as_json(reply["screen"], language)


def _as_json(screen: object, language: Language) -> str:
    return json.dumps(screen, default=language.say, separators=(",", ":"))


def _lone(name: str, content: str) -> Group:
    return Group(name, {ENGLISH.tag: _packed_screens({name: content})})


def _packed_screens(screens: dict[str, str]) -> bytes:
    members = (f"{json.dumps(route)}:{screen}" for route, screen in screens.items())
    return _packed(f"{{{','.join(members)}}}")


def _packed(text: str) -> bytes:
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)
