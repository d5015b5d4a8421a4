"""What an address can name, and reading the part of one after `#`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial
from urllib.parse import parse_qs, quote, unquote

from lamplit.api import sets
from lamplit.api.addresses import game_route
from lamplit.api.lesson_sources import DrillSource, LessonSource, intro_step
from lamplit.api.sources import (
    ChartSource,
    DailySource,
    EndlessSource,
    FromSeed,
    NumberedSource,
    PastedSource,
    Source,
)
from lamplit.core.errors import InputError, quoted
from lamplit.core.game import AnyGame
from lamplit.core.messages import Message, gettext
from lamplit.core.parsing import read_seed, whole_number
from lamplit.formats.limits import check_length
from lamplit.formats.opening import Opening
from lamplit.formats.pack import Pack
from lamplit.library import Library
from lamplit.logic.generate import read_order
from lamplit.play.scores import PERFECT
from lamplit.play.store import Store
from lamplit.play.times import DAY_MS, read_name
from lamplit.registry import GAMES, game_named

_YES = ("", "1", "true", "yes")
_NO = ("0", "false", "no")


@dataclass(frozen=True)
class Home:
    """The games, today's puzzles and the unfinished ones."""


@dataclass(frozen=True)
class Calendar:
    """The daily puzzles of a day's month, or of this one."""

    until: date | None = None

    @property
    def route(self) -> str:
        """Its address."""
        return f"#/daily?until={self.until}" if self.until else "#/daily"


@dataclass(frozen=True)
class Statistics:
    """The player's totals, times and streaks."""

    route = "#/stats"


@dataclass(frozen=True)
class PackPage:
    """The atlas of a pack or a set."""

    pack: Pack


@dataclass(frozen=True)
class FrontPage:
    """All that a game offers. Where it has an atlas, that is this page."""

    game: AnyGame


@dataclass(frozen=True)
class GamePage:
    """A game's atlas or, if it has no charts, its puzzle in play."""

    game: AnyGame


@dataclass(frozen=True)
class HelpPage:
    """How a game is played."""

    game: AnyGame


@dataclass(frozen=True)
class CoursePage:
    """A game's techniques, as a path."""

    game: AnyGame


@dataclass(frozen=True)
class EditorPage:
    """One of a game's drafts or, if none is named, its latest."""

    game: AnyGame
    draft: str = ""

    @property
    def route(self) -> str:
        """Its address."""
        query = f"?draft={quote(self.draft, safe='')}" if self.draft else ""
        return game_route(self.game, f"/edit{query}")


@dataclass(frozen=True)
class ChallengeLink:
    """A friend's claimed score."""

    source: NumberedSource
    score: int

    @property
    def route(self) -> str:
        """Its address."""
        query = f"size={self.source.size}&seed={self.source.seed}&score={self.score}"
        return game_route(self.source.game, f"/challenge?{query}")


@dataclass(frozen=True)
class RecordLink:
    """A friend's claimed time, in milliseconds."""

    source: ChartSource
    name: str
    time: int

    @property
    def route(self) -> str:
        """Its address."""
        query = f"chart={self.source.chart.id}&name={quote(self.name, safe='')}&time={self.time}"
        return game_route(self.source.game, f"/record?{query}")


@dataclass(frozen=True)
class RefusedLink:
    """A friend's link that is wrong, so that ordinary play of a game opens instead."""

    game: AnyGame
    warning: Message


@dataclass(frozen=True)
class Collection:
    """Several puzzles at once, or a pack file, which are to become a set."""

    text: str
    game: AnyGame | None  # of its plain grids


@dataclass(frozen=True)
class Unnamed:
    """A text with a plain grid in it, whose game the player has yet to name."""

    opening: Opening


Route = (
    Home
    | Calendar
    | Statistics
    | PackPage
    | FrontPage
    | GamePage
    | HelpPage
    | CoursePage
    | EditorPage
    | ChallengeLink
    | RecordLink
    | RefusedLink
    | Collection
    | Unnamed
    | Source
)

_PAGES_OF_A_GAME: dict[str, Callable[[AnyGame], Route]] = {
    "puzzles": FrontPage,
    "help": HelpPage,
    "learn": CoursePage,
}


class _Query:
    def __init__(self, text: str) -> None:
        self._values = parse_qs(text, keep_blank_values=True)

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def __getitem__(self, name: str) -> str:
        first, *others = self._values.get(name, [""])
        if others:
            message = gettext("The link gives its {field} more than once.", field=name)
            raise InputError(f"bad-{name}", message)
        return first

    def flag(self, name: str) -> bool:
        value = self[name].lower()
        if value not in (*_YES, *_NO):
            message = gettext(
                "The link’s {field} must be 1 or 0, not {text}.", field=name, text=quoted(value)
            )
            raise InputError(f"bad-{name}", message)
        return name in self and value in _YES

    def number(self, name: str, allowed: range) -> int:
        return whole_number(self[name], name, allowed)


def parse(
    address: str,
    library: Library,
    today: date | None,
    store: Store | None = None,
    *,
    is_pasted: bool = False,
) -> Route:
    """Read an address, or raise InputError. Without a store, there are no sets."""
    path, _, query = address.removeprefix("#").partition("?")
    match [part for part in path.split("/") if part]:
        case []:
            return Home()
        case ["open"]:
            from lamplit.formats.pieces import sole_address

            opening = Opening.of(query)
            check_length(opening.text)
            # One of our own links is followed, whichever copy of the site it names.
            if not is_pasted and (inner := sole_address(opening.text)):
                return parse(inner, library, today, store, is_pasted=True)
            return _pasted(opening)
        case ["daily"]:
            until = _Query(query)["until"]
            return Calendar(read_day(until) if until else None)
        case ["stats"]:
            return Statistics()
        case ["pack" | "set" as kind, name, *rest] if len(rest) <= 1:
            find = (
                library.pack_named if kind == "pack" else partial(sets.set_named, store or Store())
            )
            return _in_pack(find(unquote(name)), *rest)
        case [name, "daily", day]:
            game = game_named(name)
            return DailySource(game, today if day == "today" and today else read_day(day), library)
        case [name, *rest]:
            if route := _in_game(game_named(name), rest, _Query(query), library):
                return route
    message = gettext("There is no page at {address}.", address=quoted(address, 40))
    raise InputError("unknown-page", message)


def read_day(text: str) -> date:
    """Read a date such as 2027-01-31, or raise InputError."""
    try:
        if re.fullmatch(r"2\d{3}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    message = gettext("{text} is not a date such as 2027-01-31.", text=quoted(text))
    raise InputError("bad-date", message)


def by_seed(
    game: AnyGame, size: str, grade: str, seed: str, *, is_symmetric: bool = False
) -> FromSeed:
    """Read a size, a seed and, unless it is empty, a grade; or raise InputError."""
    order = read_order(game, size, grade or None, is_symmetric=is_symmetric)
    if isinstance(order, int):
        return NumberedSource(game, read_seed(seed), order)
    return EndlessSource(game, read_seed(seed), order)


def _in_pack(pack: Pack, number: str | None = None) -> Route:
    from lamplit.api.pack_source import puzzles_of

    if number is None:
        return PackPage(pack)
    return puzzles_of(pack)[whole_number(number, "number", range(1, len(pack.entries) + 1)) - 1]


def _in_game(game: AnyGame, path: list[str], query: _Query, library: Library) -> Route | None:
    match path:
        case [] if "size" in query or "seed" in query:
            return by_seed(
                game,
                query["size"],
                query["grade"],
                query["seed"],
                is_symmetric=query.flag("symmetric"),
            )
        case []:
            return GamePage(game)
        case [page] if page in _PAGES_OF_A_GAME:
            return _PAGES_OF_A_GAME[page](game)
        case ["edit"]:
            return EditorPage(game, query["draft"])
        case ["challenge"]:
            return _challenge(game, query)
        case ["record"]:
            return _record(game, query, library)
        case [chart]:
            return ChartSource(game, library.chart_named(game, chart))
    return _exercise(game, path, library)


def _exercise(game: AnyGame, path: list[str], library: Library) -> LessonSource | None:
    match path:
        case ["lesson", technique]:
            return LessonSource(game, library.lesson_named(game, technique))
        case ["drill", technique, number] if positions := library.drill(game, technique):
            place = whole_number(number, "position", range(1, len(positions) + 1))
            return DrillSource(game, positions[place - 1], place, len(positions))
        case ["intro", number] if steps := len(game.help.intro):
            return intro_step(game, whole_number(number, "step", range(1, steps + 1)))
    return None


def _challenge(game: AnyGame, query: _Query) -> Route:
    try:
        _check_game(game, query)
        if game.numbered is None:
            message = gettext(
                "It is meant for another game: {game} has no scores.", game=game.about.name
            )
            raise InputError("wrong-game", message)
        size = game.numbered.challenge_size
        if query["size"] != str(size):
            found = quoted(query["size"])
            message = gettext("A challenge’s size is {size}, not {found}.", size=size, found=found)
            raise InputError("bad-size", message)
        score = query.number("score", range(PERFECT + 1))
        return ChallengeLink(NumberedSource(game, read_seed(query["seed"]), size), score)
    except InputError as error:
        scored = next((each for each in (game, *GAMES) if each.numbered), game)
        warning = gettext("That challenge link cannot be used. {cause}", cause=error.cause)
        return RefusedLink(scored, warning)


def _record(game: AnyGame, query: _Query, library: Library) -> Route:
    try:
        _check_game(game, query)
        if not library.shelves(game):
            message = gettext(
                "It is meant for another game: {game} has no charts.", game=game.about.name
            )
            raise InputError("wrong-game", message)
        source = ChartSource(game, library.chart_named(game, query["chart"]))
        time = query.number("time", range(1, DAY_MS))
        return RecordLink(source, read_name(query["name"]), time)
    except InputError as error:
        warning = gettext("That record link cannot be used. {cause}", cause=error.cause)
        return RefusedLink(game, warning)


def _check_game(game: AnyGame, query: _Query) -> None:
    if "game" in query and query["game"] != game.about.id:
        message = gettext("It is meant for another game than {game}.", game=game.about.name)
        raise InputError("wrong-game", message)


def _pasted(opening: Opening) -> Route:
    from lamplit.formats import pieces
    from lamplit.formats.intake import read_opening

    if pieces.is_pack(opening.text):
        return Collection(opening.text, None)
    puzzles = pieces.puzzles_in(pieces.split(opening.text))
    has_grids = any(piece.kind == "grid" for piece in puzzles)
    if has_grids and not opening.game:
        return Unnamed(opening)
    game = game_named(opening.game) if has_grids else None
    if len({piece.text for piece in puzzles}) > 1:
        return Collection(opening.text, game)
    return PastedSource(*read_opening(opening, GAMES, game))
