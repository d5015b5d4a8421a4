"""Reading one puzzle, in any form, from whatever surrounds it."""

from collections.abc import Sequence

from lamplit.core.errors import InputError
from lamplit.core.game import AnyGame
from lamplit.core.messages import Message, gettext, listed
from lamplit.formats import pasted, pieces, pzprv3
from lamplit.formats.limits import check_length
from lamplit.formats.opening import Opening, read_marks
from lamplit.formats.pieces import Piece
from lamplit.formats.reader import Found, not_a_puzzle, read_puzzle
from lamplit.formats.titles import fit_line

NEEDS_GAME = "needs-game"


def read_text(text: str, games: Sequence[AnyGame], game: AnyGame | None = None) -> Found:
    """Read a text that holds one puzzle, or raise InputError. `game` is for one that names none."""
    check_length(text)
    parts = pieces.split(text)
    puzzles = pieces.puzzles_in(parts)
    if len({piece.text for piece in puzzles}) > 1 or pieces.is_pack(text):
        raise InputError("several-puzzles", gettext("This holds more than one puzzle."))
    if not puzzles:
        return _read_unrecognised(text, parts, games)
    try:
        return read_piece(puzzles[0], games, game)
    except InputError as error:
        if error.code != "cut-off" or len(parts) == 1 or puzzles[0].kind != "link":
            raise
    # Mail programs wrap long links.
    rest = text[text.index(puzzles[0].text) :] if puzzles[0].text in text else text
    return read_piece(Piece("link", rest, 1), games, game)


def read_piece(piece: Piece, games: Sequence[AnyGame], game: AnyGame | None = None) -> Found:
    """Read one piece of a text, or raise InputError."""
    if piece.kind == "grid":
        return _read_grid(piece, games, game)
    address = pasted.own_address(piece.text) if piece.kind == "link" else None
    if opening := Opening.at(address):
        if pasted.own_address(opening.text):
            raise not_a_puzzle(opening.text)
        return read_opening(opening, games, game)
    if address:
        message = gettext(
            "This Lamplit link holds no clues. Open it, and copy the puzzle’s puzz.link link."
        )
        raise InputError("not-a-puzzle", message)
    return Found(*read_puzzle(piece.text, games), *pzprv3.read_info(piece.text))


def read_opening(opening: Opening, games: Sequence[AnyGame], game: AnyGame | None) -> Found:
    """Read what a `#/open` address says, or raise InputError."""
    named = (each for each in games if each.about.id == opening.game.lower())
    found = read_text(opening.text, games, next(named, game))
    if opening.marks:
        found = found._replace(marks=read_marks(found.game, found.puzzle, opening.marks))
    title, author = fit_line(opening.title), fit_line(opening.author)
    return found._replace(title=title or found.title, author=author or found.author)


def doubt_about(piece: Piece, found: Found) -> Message | None:
    """Say how a piece was read, if it could have been meant otherwise."""
    if piece.kind != "grid":
        return None
    from lamplit.formats.plain_grid import has_doubtful_edge

    if not has_doubtful_edge(piece.text.split("\n")):
        return None
    return gettext(
        "The grid’s last row or column is empty, and is read as part of a {size} board. "
        "If it is not, put the board’s size above the board, such as 7x7.",
        size=found.puzzle.grid.label,
    )


def grid_games(games: Sequence[AnyGame]) -> list[AnyGame]:
    """Return the games that a plain grid can describe."""
    return [game for game in games if game.about.has_plain_grids]


def needs_game(games: Sequence[AnyGame], form: str = 'game="{}"') -> InputError:
    """Return the error for a grid of no known game. `form` is how one would be named there."""
    options = listed([form.format(each.about.id) for each in grid_games(games)], is_choice=True)
    message = gettext("A plain grid does not name its game. Add {options}.", options=options)
    return InputError(NEEDS_GAME, message)


def _read_unrecognised(text: str, parts: list[Piece], games: Sequence[AnyGame]) -> Found:
    """Let the reader of links say what is wrong with a line or two."""
    if len(parts) > 2:
        raise not_a_puzzle(text.strip())
    return Found(*read_puzzle(text, games))


def _read_grid(piece: Piece, games: Sequence[AnyGame], game: AnyGame | None) -> Found:
    from lamplit.formats import plain_grid

    grid, body = plain_grid.read(piece.text.split("\n"), follows_words=bool(piece.heading))
    if game is None:
        raise needs_game(games)
    if not game.about.has_plain_grids:
        message = gettext(
            "A plain grid of numbers cannot describe {game}. Use a link or a pzprv3 file.",
            game=game.about.name,
        )
        raise InputError("unsupported-type", message)
    puzzle = game.decode(grid, body)
    return Found(game, puzzle, game.starting_marks(puzzle), piece.title)
