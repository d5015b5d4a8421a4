"""From the INPUT arguments to the texts of single puzzles."""

import json
import os
import re
import sys
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from lamplit.cli.output import Output
from lamplit.core.errors import InputError
from lamplit.core.messages import gettext
from lamplit.formats import pzprv3
from lamplit.publish.arguments import Parser

_MAX_FILE_BYTES = 64_000_000
_FILE_NAME = re.compile(r"[^?:]*\.[A-Za-z]\w{1,5}")


class Input(NamedTuple):
    """One puzzle's text, and what to call it in an error."""

    name: str
    text: str


def add_inputs(parser: Parser) -> None:
    """Declare the INPUT arguments."""
    explanation = gettext(
        "a puzz.link link, a Bridges game ID, a file with one of those on each line, "
        "a pzprv3 file, or - for standard input"
    )
    parser.add_argument(
        "inputs",
        nargs="+",
        metavar="INPUT",
        help=explanation,
    )


def read_inputs(arguments: list[str], output: Output) -> Iterator[Input]:
    """Yield each puzzle's text in order, and report the files that cannot be read."""
    for argument in arguments:
        try:
            yield from _expand(argument)
        except InputError as error:
            output.error(argument, error)


def _expand(argument: str) -> list[Input]:
    if argument == "-":
        return _split(argument, sys.stdin.buffer)
    # Unlike pathlib, os.path accepts a long link as the name of a file that does not exist.
    if not os.path.exists(argument) and not _is_file_name(argument):  # noqa: PTH110
        return [Input(argument, argument)]
    try:
        with open(argument, "rb") as file:  # noqa: PTH123
            return _split(argument, file)
    except OSError as error:
        message = gettext("The file cannot be read: {cause}.", cause=error.strerror)
        raise InputError("unreadable-file", message) from None


def _is_file_name(argument: str) -> bool:
    """Tell a mistyped `puzzles.txt` from a bare link such as `hashi/3/1/1.g1`."""
    return bool(_FILE_NAME.fullmatch(argument)) and not re.search(r"/\d+/\d+/", argument)


def _split(name: str, file: BinaryIO) -> list[Input]:
    data = file.read(_MAX_FILE_BYTES + 1)
    if len(data) > _MAX_FILE_BYTES:
        message = gettext("The file is over {megabytes} MB.", megabytes=_MAX_FILE_BYTES // 10**6)
        raise InputError("too-large", message)
    # Like JSON, a puzzle starts in ASCII, which tells UTF-8 from UTF-16 even without a mark.
    text = data.decode(json.detect_encoding(data), errors="replace")
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    if not lines:
        raise InputError("empty", gettext("There is no puzzle here: the file is empty."))
    # A pzprv3 file can also be written on one line, with slashes for line breaks.
    if pzprv3.is_file(lines[0]) and "/" not in lines[0]:
        return [Input(name, text)]
    return [Input(line, line) for line in lines]
