"""Taking in what is more than one named puzzle: a plain grid, several puzzles, or a pack file."""

from collections.abc import Sequence
from datetime import date
from functools import reduce

from lamplit.api import routes, sets
from lamplit.api.addresses import set_route
from lamplit.api.app import App
from lamplit.api.dates import write_short_day
from lamplit.api.protocol import GameOffer, GameQuestion
from lamplit.api.sources import PastedSource, Source
from lamplit.core.errors import InputError, LamplitError, quoted
from lamplit.core.game import AnyGame
from lamplit.core.jobs import Job
from lamplit.core.messages import Message, gettext, in_a_row, ngettext, one_after_another
from lamplit.core.pictures import picture
from lamplit.formats import pasted, pieces
from lamplit.formats.intake import doubt_about, grid_games, needs_game, read_piece
from lamplit.formats.opening import Opening
from lamplit.formats.pack import MAX_PUZZLES, Entry, Pack, too_many_puzzles
from lamplit.formats.pieces import Piece
from lamplit.formats.puzzlink import write_path
from lamplit.formats.reader import Found
from lamplit.library import Library, MissingFileError
from lamplit.play.store import Store
from lamplit.registry import GAMES

_MOST_CAUSES = 2
_MOST_LINES_NAMED = 8
_LARGEST_PREVIEW = 40 * 40  # cells


def question(app: App, opening: Opening) -> GameQuestion | None:
    """Ask which game a text's grids are. If they can be none, the rest needs no question."""
    puzzles = pieces.puzzles_in(pieces.split(opening.text))
    grids = [piece for piece in puzzles if piece.kind == "grid"]
    if app.is_embedded:
        raise needs_game(GAMES)  # which is for the host to say, not for its visitors
    offers, errors, doubt = [], [], None
    for game in grid_games(GAMES):
        offer: GameOffer = {"name": game.about.name, "remark": game.about.tagline, "route": None}
        try:
            piece, found = _first_readable(grids, game)
        except InputError as error:
            offer["remark"] = error.cause
            errors.append(error)
        else:
            offer["route"] = opening._replace(game=game.about.id).route
            doubt = doubt_about(piece, found)
            if found.puzzle.grid.size <= _LARGEST_PREVIEW:
                offer["picture"] = picture(*found.opened)
        offers.append(offer)
    if len(errors) == len(offers):
        if len(grids) < len(puzzles):
            return None
        raise errors[0]
    text = ngettext(
        "A plain grid does not say which game it is.",
        "Plain grids do not say which game they are.",
        len(grids),
    )
    return {"text": one_after_another(text, doubt) if doubt else text, "games": offers}


def take(app: App, collection: routes.Collection) -> Job[tuple[routes.Route, Message | None]]:
    """Store a set. Return where to go, and what to tell the player of all that is not in it."""
    if pieces.is_pack(collection.text):
        return app.parse(sets.keep(app.store, _read_pack(collection.text))), None
    found, remarks = yield from _read_all(app, collection)
    unique: dict[str, Found] = {}
    for each in found:
        unique.setdefault(write_path(each.game, each.puzzle), each)
    if repeats := len(found) - len(unique):
        remarks.append(
            ngettext(
                "One repeated puzzle was left out.",
                "{count} repeated puzzles were left out.",
                repeats,
            )
        )
    if len(unique) == 1:
        route: routes.Route = PastedSource(*found[0])
    else:
        entries = tuple(Entry(clues, each.title, each.author) for clues, each in unique.items())
        route = app.parse(_keep(app, entries))
        if any(each.has_marks for each in found):
            remarks.append(
                gettext("A set keeps only clues. To go on from a file’s marks, open it alone.")
            )
    return route, reduce(one_after_another, remarks) if remarks else None


def found_at(address: str, library: Library, today: date | None, store: Store) -> Job[Found]:
    """Read or make the puzzle that a Lamplit link names, or raise a LamplitError."""
    route = routes.parse(address, library, today, store)
    source = route.source if isinstance(route, routes.ChallengeLink | routes.RecordLink) else route
    if not isinstance(source, Source):
        raise InputError("not-a-puzzle", gettext("There is no puzzle on that page."))
    if today is not None:
        source.check_is_out(today)
    return source.as_found((yield from source.load(store)))


def _first_readable(grids: Sequence[Piece], game: AnyGame) -> tuple[Piece, Found]:
    if len(grids) > MAX_PUZZLES:
        raise too_many_puzzles()
    errors = []
    for grid in grids:
        try:
            return grid, read_piece(grid, GAMES, game)
        except InputError as error:
            errors.append(error)
    raise errors[0]


def _read_pack(text: str) -> Pack:
    from lamplit.formats.pack_file import read_pack

    if pieces.FILE_BREAK in text:
        raise InputError("bad-pack", gettext("Open a pack file by itself, not with other files."))
    return read_pack(text.removeprefix("\ufeff"), GAMES)


def _read_all(app: App, collection: routes.Collection) -> Job[tuple[list[Found], list[Message]]]:
    """Return the puzzles, and what to say of the rest. Without any, raise the first error."""
    parts = pieces.split(collection.text)
    puzzles = pieces.puzzles_in(parts)
    if len(puzzles) > MAX_PUZZLES:
        raise too_many_puzzles()
    progress = app.jobs.show_progress(
        lambda count: gettext("Reading: {done:,} of {all:,}", done=count.spent, all=count.limit)
    )
    progress.limit = len(puzzles)
    found, failures = [], []
    for piece in puzzles:
        yield
        progress.spend()
        try:
            found.append((yield from _read(app, piece, collection.game)))
        except MissingFileError:
            raise
        except LamplitError as error:
            failures.append((piece, error))
    if not found:
        raise failures[0][1]
    remarks = [
        gettext("Line {line} was left out: {cause}", line=piece.line, cause=error.cause)
        for piece, error in failures[:_MOST_CAUSES]
    ]
    if others := [piece for piece, _ in failures[_MOST_CAUSES:]]:
        remarks.append(
            ngettext(
                "Nor could line {lines} be read.",
                "Nor could {count} more be read, at lines {lines}.",
                len(others),
                lines=_lines_of(others),
            )
        )
    if words := [piece for piece in parts if piece.kind == "words"]:
        remarks.append(
            ngettext(
                "One line held no puzzle: {text}.",
                "{count:,} lines held no puzzle, such as {text}.",
                len(words),
                text=quoted(words[0].text),
            )
        )
    return found, remarks


def _read(app: App, piece: Piece, game: AnyGame | None) -> Job[Found]:
    if piece.kind == "link" and (address := pasted.own_address(piece.text)):
        return (yield from found_at(address, app.library, app.today, app.store))
    # Without a game, a grid is here only because it can be none. Any of them will say why.
    return read_piece(piece, GAMES, game or grid_games(GAMES)[0])


def _lines_of(parts: Sequence[Piece]) -> object:
    numbers = [piece.line for piece in parts[:_MOST_LINES_NAMED]]
    return in_a_row([*numbers, "…"] if len(parts) > len(numbers) else numbers)


def _keep(app: App, entries: tuple[Entry, ...]) -> str:
    """Return the address of a set of just these puzzles, which is new only if there is none."""
    for pack in sets.stored_sets(app.store):
        if [each.puzzle for each in pack.entries] == [each.puzzle for each in entries]:
            return set_route(pack.id)
    title = gettext("Pasted on {day}", day=write_short_day(app.known_today()))
    # The title is the player's own from now on, but the id is the same in every language.
    name = sets.name_for(Pack("", str(title), "", "", entries))
    return sets.keep(app.store, Pack(name, app.language.say(title), "", "", entries))
