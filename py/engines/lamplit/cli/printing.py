"""`lamplit print`."""

import argparse
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, get_args

from rich.console import Console
from rich.progress import track

from lamplit.cli.inputs import add_inputs, read_inputs
from lamplit.cli.output import Output
from lamplit.core.errors import InputError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import Grid
from lamplit.core.jobs import finish
from lamplit.core.messages import Message, gettext, ngettext, one_after_another
from lamplit.core.svg import to_svg
from lamplit.formats.pack import Pack
from lamplit.formats.reader import read_puzzle
from lamplit.formats.titles import read_line
from lamplit.paper import contents
from lamplit.paper.boards import Board
from lamplit.paper.booklet import lay_out
from lamplit.paper.contents import Contents
from lamplit.paper.formats import Format, Paper, PerPage, usual_per_page
from lamplit.publish.arguments import Parser
from lamplit.publish.errors import BuildError
from lamplit.publish.packs import read_pack_file
from lamplit.registry import GAMES

SUMMARY = gettext("write puzzles or packs as a PDF booklet, or one board as an SVG")


class _Given(NamedTuple):
    """A puzzle that has been read."""

    game: AnyGame
    puzzle: Puzzle
    title: str
    author: str
    pack: Pack | None = None


def add_arguments(parser: Parser) -> None:
    """Declare the command's arguments."""
    add_inputs(parser)
    parser.add_argument(
        "--out",
        required=True,
        type=Path,
        metavar="FILE",
        help=gettext("the file to write, which ends in .pdf or .svg"),
    )
    parser.add_argument(
        "--per-page",
        type=int,
        choices=get_args(PerPage),
        help=gettext("how many puzzles go on a page (default: 4, or fewer if they are large)"),
    )
    parser.add_argument(
        "--answers",
        action="store_true",
        help=gettext("add the answers at the back, or draw an SVG solved"),
    )
    parser.add_argument(
        "--paper",
        type=str.lower,
        choices=get_args(Paper),
        default="a4",
        help=gettext("the size of the sheets (default a4)"),
    )
    parser.add_argument(
        "--title", default="", metavar="TEXT", help=gettext("the title, in place of a pack’s own")
    )
    parser.add_argument(
        "--font",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help=gettext("a font for the characters that are not Latin, to try before this computer’s"),
    )


def run(options: argparse.Namespace, output: Output) -> None:
    """Write every input that can be read into one file."""
    out: Path = options.out
    try:
        write = {".pdf": _write_booklet, ".svg": _write_board}.get(out.suffix.lower())
        if write is None:
            raise InputError("bad-out", gettext("The file’s name must end in .pdf or .svg."))
        if not out.parent.is_dir():
            raise InputError("unwritable-file", gettext("Its folder does not exist."))
        options.title = read_line(options.title, "--title")
        if puzzles := _read_all(options, output):
            write(puzzles, options, output)
    except InputError as error:
        output.error(str(out), error)


def _read_all(options: argparse.Namespace, output: Output) -> list[_Given]:
    puzzles: list[_Given] = []

    def grids() -> Iterator[Grid]:
        for given in _in_order(options, output):
            puzzles.append(given)
            yield given.puzzle.grid

    contents.check_amount(grids())
    return puzzles


def _in_order(options: argparse.Namespace, output: Output) -> Iterator[_Given]:
    """Packs are read apart from the rest, to keep their titles and authors."""
    for are_packs, names in groupby(options.inputs, lambda name: name.lower().endswith(".toml")):
        if are_packs:
            for path in names:
                yield from _in_pack(path, output)
        else:
            for found in read_inputs(list(names), output, options.game):
                yield _Given(found.game, found.puzzle, found.title, found.author)


def _in_pack(path: str, output: Output) -> Iterator[_Given]:
    try:
        pack = read_pack_file(Path(path))
    except BuildError as error:
        output.has_errors = True
        _remark(error.cause, output)
        return
    for entry in pack.entries:
        game, puzzle, _ = read_puzzle(entry.puzzle, GAMES)
        yield _Given(game, puzzle, output.language.say(pack.words(entry.title)), entry.author, pack)


def _write_board(puzzles: list[_Given], options: argparse.Namespace, output: Output) -> None:
    if len(puzzles) > 1:
        message = gettext(
            "An SVG holds one board, not {count}. Name a .pdf for a booklet.", count=len(puzzles)
        )
        raise InputError("too-large", message)
    [given] = puzzles
    board = Board.bare(given.game, given.puzzle)
    if options.answers:
        item = finish(contents.examine(given.game, given.puzzle))
        if item.key is None:
            why = contents.why_no_key(item.status)
            raise InputError("no-key", one_after_another(why, gettext("No key is given.")))
        board = item.key
    author = _author_of(given)
    byline = output.language.say(gettext("by {name}", name=author)) if author else ""
    title = options.title or given.title
    _save(options.out, to_svg(board.draw(), title, byline, shows_title=True).encode())
    print(output.language.say(gettext("Wrote {file}.", file=options.out)))


def _write_booklet(puzzles: list[_Given], options: argparse.Namespace, output: Output) -> None:
    # These take longer to import than the other commands take to run.
    from lamplit.cli.fonts import read_font
    from lamplit.cli.pdf import write_pdf

    fonts = []
    for path in options.font:
        try:
            fonts.append(read_font(path))
        except InputError as error:
            output.error(str(path), error)
            return
    whole = _contents(puzzles, options.title, output)
    per_page = options.per_page or usual_per_page([each.puzzle.grid for each in puzzles])
    form = Format(options.paper, per_page, options.answers)
    booklet = finish(lay_out(whole, form, output.language))
    data, missing = write_pdf(booklet, whole, fonts)
    _save(options.out, data)
    for caution in [*booklet.cautions, *([_about_missing(missing)] if missing else [])]:
        _remark(caution, output)
    pages = len(booklet.pages)
    wrote = ngettext("Wrote {count} page to {file}.", "Wrote {count} pages to {file}.", pages)
    print(output.language.say(wrote.given(file=options.out)))


def _contents(puzzles: list[_Given], title: str, output: Output) -> Contents:
    """A pack that is printed alone gives its texts to the cover."""
    say, first = output.language.say, puzzles[0].pack
    pack = first if all(given.pack is first for given in puzzles) else None
    terminal = Console(stderr=True)
    checking = track(
        puzzles,
        say(gettext("Checking the puzzles…")),
        console=terminal,
        transient=True,
        disable=not terminal.is_terminal,
    )
    items = [
        finish(contents.examine(given.game, given.puzzle))._replace(
            title=given.title, author=given.author if pack else _author_of(given)
        )
        for given in checking
    ]
    if pack is None:
        return Contents(items, title or say(contents.usual_title(items)))
    title = title or say(pack.words(pack.title))
    return Contents(items, title, pack.author, say(pack.words(pack.description)))


def _author_of(given: _Given) -> str:
    return given.author or (given.pack.author if given.pack else "")


def _about_missing(characters: list[str]) -> Message:
    named = [
        f"{each} (U+{ord(each):04X})" if each.isprintable() else f"U+{ord(each):04X}"
        for each in characters
    ]
    return gettext(
        "The PDF has a question mark for each of these, which it cannot show: {characters}. "
        "Try --font with a font that has them, or print from the page.",
        characters=" ".join(named),
    )


def _save(path: Path, data: bytes) -> None:
    try:
        path.write_bytes(data)
    except OSError as error:
        message = gettext("The file cannot be written: {cause}.", cause=error.strerror)
        raise InputError("unwritable-file", message) from None


def _remark(message: Message, output: Output) -> None:
    print(output.language.say(gettext("lamplit: {cause}", cause=message)), file=sys.stderr)
