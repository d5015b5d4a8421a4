"""What the page can put into a booklet: shelves, packs, sets and new puzzles."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, get_args
from weakref import WeakKeyDictionary

from lamplit.api import routes, sets
from lamplit.api.addresses import game_route, pack_route
from lamplit.api.app import App
from lamplit.api.booklet_protocol import BookletOffer, NewPuzzles, Printable
from lamplit.api.new_puzzles import is_known
from lamplit.api.pack_source import puzzles_of, route_of
from lamplit.api.screens.maker import maker
from lamplit.api.sources import ChartSource, FromSeed, Source
from lamplit.core.errors import GenerationError, InputError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import Job
from lamplit.core.messages import Message, gettext, ngettext
from lamplit.core.parsing import whole_number
from lamplit.core.prng import MAX_SEED, Random
from lamplit.formats.pack import Pack, pack_words
from lamplit.formats.puzzlink import puzzle_type
from lamplit.paper.contents import Contents, Item, check_amount, examine
from lamplit.paper.formats import PerPage
from lamplit.registry import game_named

MAX_NEW = 48
_USUAL_COUNTS = (1, 2, 4, 6, 8, 12, 18, 24, 36, MAX_NEW)
_SHELF = "?shelf="  # between an atlas's address and a shelf's place on it
_MOST_REPEATS = 50
# A seed that fails has spent its whole budget, so more would keep the refusal for minutes.
_MOST_FAILURES_IN_A_ROW = 3


class Gathered(NamedTuple):
    """A booklet's contents, and where each of its puzzles is played."""

    contents: Contents
    sources: list[Source]


@dataclass
class _Desk:
    """The work on the latest booklet, so that another layout of it comes at once."""

    order: str | NewPuzzles
    made: dict[str, FromSeed] = field(default_factory=dict)  # by fingerprint
    draws: int = 0
    items: dict[str, Item] = field(default_factory=dict)  # by the name of the save


_desks: WeakKeyDictionary[App, _Desk] = WeakKeyDictionary()


def offer(app: App, address: str) -> BookletOffer:
    """Say what can be printed from a page, or raise InputError."""
    match app.parse(address):
        case routes.PackPage(pack):
            printables, made = (
                [_printable(route_of(pack), pack.words(pack.title), len(pack.entries))],
                None,
            )
        case routes.GamePage(game) | routes.FrontPage(game):
            printables, made = list(_of_a_game(app, game)), maker(game)
        case _:
            raise _nothing_there()
    counts, per_page = list(_USUAL_COUNTS), list(get_args(PerPage))
    return {"printables": printables, "maker": made, "counts": counts, "perPage": per_page}


def gather(app: App, order: str | NewPuzzles) -> Job[Gathered]:
    """Read or make some puzzles, and check each of them."""
    if app not in _desks or _desks[app].order != order:
        _desks[app] = _Desk(order)
    desk = _desks[app]
    if not isinstance(order, str):
        return (yield from _new(app, desk, order))
    address, is_shelf, place = order.partition(_SHELF)
    match app.parse(address):
        case routes.PackPage(pack):
            return (yield from _pack(app, desk, pack))
        case routes.GamePage(game) if is_shelf and (shelves := app.library.shelves(game)):
            charts = shelves[whole_number(place, "number", range(len(shelves)))]
            sources: list[Source] = [ChartSource(game, chart) for chart in charts]
            items = yield from _examined(app, desk, sources)
            return Gathered(Contents(items, _title(app, sources[0])), sources)
    raise _nothing_there()


def _nothing_there() -> InputError:
    return InputError("bad-request", gettext("That page has nothing for a booklet."))


def _of_a_game(app: App, game: AnyGame) -> Iterator[Printable]:
    for place, charts in enumerate(app.library.shelves(game)):
        name = gettext("The {size} shelf", size=charts[0].grid.label)
        yield _printable(game_route(game, f"{_SHELF}{place}"), name, len(charts))
    for outline in app.library.packs:
        if game.about.id in outline.games:
            title = pack_words(outline.author, outline.title)
            yield _printable(pack_route(outline.id), title, len(outline.digests))
    for pack in sets.stored_sets(app.store):
        if any(puzzle_type(entry.puzzle) == game.about.id for entry in pack.entries):
            yield _printable(route_of(pack), pack.title, len(pack.entries))


def _printable(value: str, name: Message | str, count: int) -> Printable:
    label = ngettext("{name} · {count} puzzle", "{name} · {count} puzzles", count, name=name)
    return {"value": value, "label": label}


def _title(app: App, like: Source) -> str:
    grid = like.grid
    title = gettext(
        "{game} {width}×{height}", game=like.game.about.name, width=grid.width, height=grid.height
    )
    return app.language.say(title)


def _pack(app: App, desk: _Desk, pack: Pack) -> Job[Gathered]:
    sources: list[Source] = [*puzzles_of(pack)]
    examined = yield from _examined(app, desk, sources)
    say = app.language.say
    items = [
        item._replace(title=say(pack.words(entry.title)), author=entry.author)
        for item, entry in zip(examined, pack.entries, strict=True)
    ]
    title, description = say(pack.words(pack.title)), say(pack.words(pack.description))
    return Gathered(Contents(items, title, pack.author, description), sources)


def _examined(app: App, desk: _Desk, sources: list[Source]) -> Job[list[Item]]:
    check_amount(source.grid for source in sources)
    items: list[Item] = []
    for source in sources:
        _show_progress(app, gettext("Checking puzzle {number} of {all}…"), len(items), len(sources))
        puzzle = yield from source.load(app.store)
        items.append((yield from _item(desk, source, puzzle)))
    return items


def _item(desk: _Desk, source: Source, puzzle: Puzzle) -> Job[Item]:
    yield
    if source.saved_as not in desk.items:
        # A set's grade may be just what its file claims.
        grade = None if source.needs_check else source.grade
        desk.items[source.saved_as] = yield from examine(source.game, puzzle, grade)
    return desk.items[source.saved_as]


def _new(app: App, desk: _Desk, order: NewPuzzles) -> Job[Gathered]:
    game, count = game_named(order["game"]), order["count"]
    whole_number(str(count), "count", range(1, MAX_NEW + 1))
    size, grade = order["size"], order["grade"]
    like = routes.by_seed(game, size, grade, "0", is_symmetric=order["isSymmetric"])
    while len(desk.made) < count:
        _show_progress(app, gettext("Making puzzle {number} of {all}…"), len(desk.made), count)
        source, puzzle = yield from _unseen(app, desk, like, order["entropy"])
        yield from _item(desk, source, puzzle)
        desk.made[game.fingerprint(puzzle)] = source
    sources = list(desk.made.values())
    items = [desk.items[source.saved_as]._replace(seed=source.seed) for source in sources]
    return Gathered(Contents(items, _title(app, like)), [*sources])


def _unseen(app: App, desk: _Desk, like: FromSeed, entropy: int) -> Job[tuple[FromSeed, Puzzle]]:
    """Make a puzzle that neither this browser nor this booklet has seen."""
    failures = repeats = 0
    while failures < _MOST_FAILURES_IN_A_ROW and repeats < _MOST_REPEATS:
        desk.draws += 1
        source = replace(like, seed=Random(entropy, desk.draws).between(0, MAX_SEED))
        try:
            puzzle = yield from source.load(app.store)
        except GenerationError:
            failures += 1
            continue
        if not (like.game.fingerprint(puzzle) in desk.made or is_known(app, source, puzzle)):
            return source, puzzle
        repeats += 1
    message = gettext("Not enough new puzzles of that kind were found. Try another size or grade.")
    raise GenerationError("seed-failed", message)


def _show_progress(app: App, text: Message, done: int, total: int) -> None:
    tally = app.jobs.show_progress(lambda _: text.given(number=done + 1, all=total))
    tally.spent, tally.halfway = done, total - done  # which makes its share done / total
