"""The packs that a site is given: reading their files, and proving and grading each puzzle."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from lamplit.core.errors import InputError, quoted, unreadable_file
from lamplit.core.jobs import finish
from lamplit.core.messages import Message, gettext, ngettext
from lamplit.core.search import Status
from lamplit.formats.pack import Entry, Pack
from lamplit.formats.pack_file import MAX_BYTES, decode, in_entry, read_pack
from lamplit.formats.pieces import puzzles_in, split
from lamplit.formats.reader import read_puzzle
from lamplit.library import Library
from lamplit.logic.analysis import analyse
from lamplit.publish.arguments import is_file_name
from lamplit.publish.errors import BuildError
from lamplit.publish.streams import Tell, tell_in_english
from lamplit.registry import GAMES

_FAULTS = {
    Status.NONE: gettext("It has no solution."),
    Status.MULTIPLE: gettext("It has more than one solution."),
    Status.UNDECIDED: gettext("The solver ran out of steps before it could prove one solution."),
}


def add_packs(library: Library, paths: Sequence[Path], tell: Tell = tell_in_english) -> Library:
    """Return a library with the packs in these files or folders too, or raise BuildError."""
    # All are read before any is proved, so that a slip is reported at once.
    packs = [(path, read_pack_file(path)) for path in _files(paths)]
    _check_ids(library, packs)
    proved = [_proved(path, pack, tell) for path, pack in packs]
    return library.with_packs(proved, are_featured=True)


def read_pack_file(path: Path) -> Pack:
    """Read a pack without proving it, or raise BuildError."""
    try:
        return read_pack(_read(path), GAMES, partial(follow, path.parent))
    except InputError as error:
        raise BuildError(_in_file(path, error)) from None


def _in_file(path: Path, error: InputError) -> Message:
    return gettext("{file}: {cause}", file=path, cause=error.cause)


def _files(paths: Sequence[Path]) -> Iterator[Path]:
    for path in paths:
        if not path.is_dir():
            yield path
            continue
        found = sorted(each for each in path.glob("[!.]*") if each.suffix.lower() == ".toml")
        if not found:
            message = gettext("{folder} has no file that ends in .toml.", folder=path)
            raise BuildError(message)
        yield from found


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise unreadable_file(error) from None


def follow(folder: Path, link: str) -> str:
    """Return the text of the file that a link names, or else the link."""
    path = folder / link.strip()
    # Unlike pathlib, os.path accepts a long link as the name of a file that does not exist.
    if not os.path.isfile(path):  # noqa: PTH113
        if is_file_name(link.strip()):
            message = gettext("The pack’s folder has no file {file}.", file=quoted(link, 60))
            raise InputError("bad-pack", message)
        return link
    if not path.resolve().is_relative_to(folder.resolve()):
        message = gettext("{file} is outside the pack’s own folder.", file=quoted(link, 60))
        raise InputError("bad-pack", message)
    text = _read(path)
    if len(puzzles_in(split(text))) > 1:
        message = gettext("{file} holds more than one puzzle.", file=quoted(link, 60))
        raise InputError("bad-pack", message)
    return text


def _check_ids(library: Library, packs: list[tuple[Path, Pack]]) -> None:
    ours = gettext("a pack that ships with Lamplit")
    owners: dict[str, object] = {pack.id.lower(): ours for pack in library.packs}
    for path, pack in packs:
        if owner := owners.get(pack.id.lower()):
            message = gettext(
                "{file}: The id {id} is already that of {owner}. Choose another.",
                file=path,
                id=quoted(pack.id, 40),
                owner=owner,
            )
            raise BuildError(message)
        owners[pack.id.lower()] = path


def _proved(path: Path, pack: Pack, tell: Tell) -> Pack:
    tell(
        ngettext(
            "Proving {count} puzzle of {file} ...",
            "Proving {count} puzzles of {file} ...",
            len(pack.entries),
            file=path,
        )
    )
    entries, faults = [], []
    for number, entry in enumerate(pack.entries, 1):
        try:
            entries.append(_graded(number, entry, tell))
        except InputError as error:
            faults.append(_in_file(path, error))
    if faults:
        raise BuildError(*faults)
    return pack._replace(entries=tuple(entries))


def _graded(number: int, entry: Entry, tell: Tell) -> Entry:
    game, puzzle, _ = read_puzzle(entry.puzzle, GAMES)
    analysis = finish(analyse(game, puzzle))
    if analysis.status in _FAULTS:
        raise InputError("bad-pack", in_entry(number, entry.title, _FAULTS[analysis.status]))
    if analysis.grade is None:
        note = gettext("It has one solution, but no grade: Lamplit’s techniques do not finish it.")
        tell(in_entry(number, entry.title, note))
    elif entry.grade not in (None, analysis.grade):
        note = gettext("It is shown as {grade}, which is its proof’s grade.")
        tell(in_entry(number, entry.title, note.given(grade=analysis.grade.label)))
    return entry._replace(grade=analysis.grade)
