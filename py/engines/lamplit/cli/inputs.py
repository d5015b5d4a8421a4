"""From the INPUT arguments to single puzzles."""

import json
import os
import sys
from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path
from typing import BinaryIO

from lamplit.cli.output import Output
from lamplit.core.errors import InputError, LamplitError, unreadable_file
from lamplit.core.game import AnyGame
from lamplit.core.jobs import finish
from lamplit.core.messages import gettext
from lamplit.formats import pieces
from lamplit.formats.intake import NEEDS_GAME, doubt_about, needs_game, read_piece, read_text
from lamplit.formats.opening import Opening
from lamplit.formats.pack_file import read_pack
from lamplit.formats.pieces import Piece
from lamplit.formats.reader import Found
from lamplit.play.store import Store
from lamplit.publish.arguments import Parser, is_file_name
from lamplit.publish.packs import follow
from lamplit.registry import GAMES, game_named

_MAX_FILE_BYTES = 64_000_000

Parts = list[tuple[str, str | Piece]]  # each with what to call it in an error


def add_inputs(parser: Parser) -> None:
    """Declare the INPUT arguments, and the game of those that name none."""
    explanation = gettext(
        "a link, a Bridges game ID, a file with one of those on each line, a pzprv3 file, "
        "a Bridges save, a plain grid of numbers, a pack, or - for standard input"
    )
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help=explanation)
    parser.add_argument(
        "--game", metavar="GAME", help=gettext("the game of a plain grid, which names none")
    )


def read_inputs(arguments: list[str], output: Output, game: str | None) -> Iterator[Found]:
    """Yield each puzzle in order, and report whatever cannot be read."""
    try:
        named = None if game is None else game_named(game)
    except InputError as error:
        output.error(game or "", error)
        return
    for argument in arguments:
        try:
            parts = _expand(argument)
        except InputError as error:
            output.error(argument, error)
            continue
        for name, text in parts:
            try:
                found = _read(text, named)
            except LamplitError as error:
                output.error(name, error)
                continue
            if isinstance(text, Piece) and (doubt := doubt_about(text, found)):
                output.remark(name, doubt)
            yield found


def _read(text: str | Piece, game: AnyGame | None) -> Found:
    address = pieces.sole_address(text if isinstance(text, str) else text.text)
    try:
        if address and not Opening.at(address):
            return _follow(address)
        if isinstance(text, str):
            return read_text(text, GAMES, game)
        return read_piece(text, GAMES, game)
    except InputError as error:
        if error.code != NEEDS_GAME:
            raise
        raise needs_game(GAMES, "--game {}") from None


def _follow(address: str) -> Found:
    from lamplit.api.importing import found_at
    from lamplit.project import read_library

    return finish(found_at(address, read_library(), date.today(), Store()))


def _expand(argument: str) -> Parts:
    if argument == "-":
        return _split(argument, _decode(sys.stdin.buffer))
    # Unlike pathlib, os.path accepts a long link as the name of a file that does not exist.
    if not os.path.exists(argument) and not is_file_name(argument):  # noqa: PTH110
        kinds = [piece.kind for piece in pieces.puzzles_in(pieces.split(argument))]
        is_like_a_file = len(kinds) > 1 or kinds == ["grid"]
        return _split(argument, argument) if is_like_a_file else [(argument, argument)]
    try:
        with open(argument, "rb") as file:  # noqa: PTH123
            return _split(argument, _decode(file))
    except OSError as error:
        raise unreadable_file(error) from None


def _decode(file: BinaryIO) -> str:
    data = file.read(_MAX_FILE_BYTES + 1)
    if len(data) > _MAX_FILE_BYTES:
        message = gettext("The file is over {megabytes} MB.", megabytes=_MAX_FILE_BYTES // 10**6)
        raise InputError("too-large", message)
    # Like JSON, a puzzle starts in ASCII, which tells UTF-8 from UTF-16 even without a mark.
    return data.decode(json.detect_encoding(data), errors="replace")


def _split(name: str, text: str) -> Parts:
    if not text.strip():
        raise InputError("empty", gettext("There is no puzzle here: the file is empty."))
    if pieces.is_pack(text):
        pack = read_pack(text, GAMES, partial(follow, Path(name).parent))
        return [(entry.puzzle, entry.puzzle) for entry in pack.entries]
    parts = pieces.split(text)
    puzzles = pieces.puzzles_in(parts)
    if not puzzles:
        return [(name if len(parts) != 1 else parts[0].text, text)]
    # In a list of links every line is answered. Around anything else, words are only notes.
    if all(piece.kind != "link" for piece in puzzles):
        parts = puzzles
    if len(parts) == 1 and parts[0].kind != "link":
        return [(name, parts[0])]
    return [(_name_of(piece, name), piece) for piece in parts]


def _name_of(piece: Piece, file: str) -> str:
    return piece.text if piece.kind in ("link", "words") else f"{file}:{piece.line}"
