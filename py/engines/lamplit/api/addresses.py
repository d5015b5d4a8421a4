"""Reading the part of an address after `#`."""

import re
from collections.abc import Callable
from datetime import date
from urllib.parse import parse_qs, unquote, unquote_plus

from lamplit import library
from lamplit.api import routes
from lamplit.core.errors import InputError, quoted
from lamplit.core.game import AnyGame
from lamplit.core.parsing import read_seed, whole_number
from lamplit.formats.pasted import unwrap
from lamplit.logic.generate import read_size_and_grade
from lamplit.play.scores import PERFECT
from lamplit.play.times import DAY_MS, read_name
from lamplit.registry import GAMES, game_named


class RefusedLinkError(InputError):
    """A friend's link is wrong, so ordinary play of a game opens instead."""

    def __init__(self, kind: str, cause: InputError, instead: AnyGame) -> None:
        super().__init__(cause.code, f"That {kind} link cannot be used. {cause.message}")
        self.instead = instead


class _Query:
    def __init__(self, text: str) -> None:
        self._values = parse_qs(text, keep_blank_values=True)

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def __getitem__(self, name: str) -> str:
        first, *others = self._values.get(name, [""])
        if others:
            raise InputError(f"bad-{name}", f"The link gives its {name} more than once.")
        return first

    def number(self, name: str, allowed: range) -> int:
        return whole_number(self[name], name, allowed)


def parse(address: str, *, is_pasted: bool = False) -> routes.Route:
    """Read a route, or raise InputError."""
    path, _, query = address.removeprefix("#").partition("?")
    match [part for part in path.split("/") if part]:
        case []:
            return routes.Home()
        case ["open"]:
            return _pasted(query, may_follow=not is_pasted)
        case ["daily"]:
            until = _Query(query)["until"]
            return routes.Calendar(read_day(until) if until else None)
        case [name, *rest]:
            if route := _in_game(game_named(name), rest, _Query(query)):
                return route
    raise InputError("unknown-page", f"There is no page at {quoted(address, 40)}.")


def read_day(text: str) -> date:
    """Read a date such as 2027-01-31, or raise InputError."""
    try:
        if re.fullmatch(r"2\d{3}-\d\d-\d\d", text):
            return date.fromisoformat(text)
    except ValueError:
        pass
    raise InputError("bad-date", f"{quoted(text)} is not a date such as 2027-01-31.")


def _in_game(game: AnyGame, path: list[str], query: _Query) -> routes.Route | None:
    match path:
        case [] if "size" in query or "seed" in query:
            return by_seed(game, query["size"], query["grade"], query["seed"])
        case []:
            return routes.GamePage(game)
        case ["help"]:
            return routes.HelpPage(game)
        case ["lesson", technique]:
            return routes.LessonPuzzle(game, technique)
        case ["daily", day]:
            return routes.DailyPuzzle(game, None if day == "today" else read_day(day))
        case ["challenge"]:
            scored = next((each for each in (game, *GAMES) if each.numbered), game)
            return _from_friend("challenge", _challenge, game, query, instead=scored)
        case ["record"]:
            return _from_friend("record", _record, game, query, instead=game)
        case [chart]:
            return routes.ChartPuzzle(game, library.chart_named(game, chart))
    return None


def by_seed(game: AnyGame, size: str, grade: str, seed: str) -> routes.FromSeed:
    """Read a size, a seed and, unless it is empty, a grade; or raise InputError."""
    side, wanted = read_size_and_grade(game, size, grade or None)
    if wanted is None:
        return routes.SeededPuzzle(game, side, read_seed(seed))
    return routes.GradedPuzzle(game, side, wanted, read_seed(seed))


def _from_friend(
    kind: str,
    read: Callable[[AnyGame, _Query], routes.Route],
    game: AnyGame,
    query: _Query,
    instead: AnyGame,
) -> routes.Route:
    try:
        if "game" in query and query["game"] != game.about.id:
            raise InputError("wrong-game", f"It is meant for another game than {game.about.name}.")
        return read(game, query)
    except InputError as cause:
        raise RefusedLinkError(kind, cause, instead) from None


def _challenge(game: AnyGame, query: _Query) -> routes.Route:
    if game.numbered is None:
        raise InputError(
            "wrong-game", f"It is meant for another game: {game.about.name} has no scores."
        )
    size = game.numbered.challenge_size
    if query["size"] != str(size):
        raise InputError("bad-size", f"A challenge's size is {size}, not {quoted(query['size'])}.")
    score = query.number("score", range(PERFECT + 1))
    return routes.ChallengeLink(game, size, read_seed(query["seed"]), score)


def _record(game: AnyGame, query: _Query) -> routes.Route:
    if game.chart_plan is None:
        raise InputError(
            "wrong-game", f"It is meant for another game: {game.about.name} has no charts."
        )
    chart = library.chart_named(game, query["chart"])
    time = query.number("time", range(1, DAY_MS))
    return routes.RecordLink(game, chart, read_name(query["name"]), time)


def _pasted(query: str, *, may_follow: bool) -> routes.Route:
    text = f"&{query}".partition("&p=")[2]
    # A bare slash shows that the text was not escaped, so its `+` and `&` are its own.
    text = unquote(text) if "/" in text else unquote_plus(text.partition("&")[0])
    # One of our own links is followed, whichever copy of the site it names.
    _, is_ours, address = unwrap(text.strip()).partition("#/")
    return parse(address, is_pasted=True) if is_ours and may_follow else routes.PastedPuzzle(text)
