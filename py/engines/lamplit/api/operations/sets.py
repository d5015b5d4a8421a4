"""Changing a set, and taking it away as a pack file."""

from lamplit.api import sets
from lamplit.api.app import App
from lamplit.api.operations import operation
from lamplit.api.protocol import (
    NoFields,
    PackFileReply,
    RemovalRequest,
    RenameRequest,
    SetRequest,
)
from lamplit.core.jobs import Job
from lamplit.core.messages import Message, gettext, listed, ngettext
from lamplit.core.search import Status, default_budget
from lamplit.formats.reader import read_puzzle
from lamplit.registry import GAMES

_MOST_NAMED = 12


@operation("rename-set")
def rename_set(app: App, request: RenameRequest) -> NoFields:
    """Give a set another title and author."""
    sets.rename(app.store, request["id"], request["title"], request["author"])
    return {}


@operation("remove-from-set")
def remove_from_set(app: App, request: RemovalRequest) -> NoFields:
    """Take a puzzle out of a set."""
    sets.remove_from_set(app.store, request["id"], request["clues"])
    return {}


@operation("delete-set")
def delete_set(app: App, request: SetRequest) -> NoFields:
    """Forget a set."""
    sets.delete(app.store, request["id"])
    return {}


@operation("pack-file")
def pack_file(app: App, request: SetRequest) -> Job[PackFileReply]:
    """Write a set as a pack file, and say which of its puzzles a build would refuse."""
    pack = sets.set_named(app.store, request["id"])
    progress = app.jobs.show_progress(
        lambda count: gettext("Checking: {done:,} of {all:,}", done=count.spent, all=count.limit)
    )
    progress.limit = len(pack.entries)
    unproved = []
    for number, entry in enumerate(pack.entries, 1):
        game, puzzle, _ = read_puzzle(entry.puzzle, GAMES)
        verdict = yield from game.solve(puzzle, default_budget())
        if verdict.status is not Status.UNIQUE:
            unproved.append(number)
        progress.spend()
        yield
    text = sets.pack_toml(app.store, pack.id)
    return {"name": f"{pack.id}.toml", "text": text, "caution": _caution(unproved)}


def _caution(numbers: list[int]) -> Message | None:
    if not numbers:
        return None
    if len(numbers) > _MOST_NAMED:
        return gettext(
            "A site cannot be built from this file yet: many of its puzzles, from No. {first} on, "
            "could not be shown to have exactly one solution.",
            first=numbers[0],
        )
    return ngettext(
        "A site cannot be built from this file yet: puzzle {numbers} could not be shown to have "
        "exactly one solution.",
        "A site cannot be built from this file yet: puzzles {numbers} could not be shown to have "
        "exactly one solution.",
        len(numbers),
        numbers=listed(numbers),
    )
