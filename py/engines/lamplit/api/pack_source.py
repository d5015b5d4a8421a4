"""A pack's puzzle, as a source."""

from dataclasses import dataclass, field

from lamplit.api.addresses import pack_route, set_route
from lamplit.api.protocol import PageLink
from lamplit.api.sources import PastedSource, Source, grade_label
from lamplit.core.game import Puzzle
from lamplit.core.grid import Grid
from lamplit.core.jobs import Budget, Job
from lamplit.core.messages import Message, gettext
from lamplit.core.reasoning import Grade
from lamplit.formats.pack import Entry, Pack
from lamplit.formats.puzzlink import puzzle_type, split_path, write_link
from lamplit.formats.reader import Found
from lamplit.library import Library
from lamplit.play.saves import pasted_route
from lamplit.play.sets import PuzzleSet
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve
from lamplit.registry import game_named


@dataclass(frozen=True)
class PackSource(Source):
    """It is saved under its clues, as a pasted puzzle is, so that no edit of a pack loses it."""

    pack: Pack = field(repr=False)
    number: int  # counted from 1

    @property
    def entry(self) -> Entry:
        """What the pack says of it."""
        return self.pack.entries[self.number - 1]

    @property
    def route(self) -> str:
        return route_of(self.pack, self.number)

    @property
    def saved_as(self) -> str:
        return pasted_route(self.entry.puzzle)

    @property
    def grid(self) -> Grid:
        return split_path(self.entry.puzzle).grid

    @property
    def grade(self) -> Grade | None:
        return self.entry.grade

    @property
    def caption(self) -> Message:
        fields = {"number": self.number, "grade": grade_label(self.grade)}
        if self.entry.title:
            title = self.pack.words(self.entry.title)
            return gettext("{number}. {title} · {grade}", title=title, **fields)
        return gettext("{size} · No. {number} · {grade}", size=self.grid.label, **fields)

    @property
    def credit(self) -> Message:
        title = self.pack.words(self.pack.title)
        if author := self.entry.author or self.pack.author:
            return gettext("{pack} · by {author}", pack=title, author=author)
        return gettext("From {pack}", pack=title)

    @property
    def atlas(self) -> str:
        return route_of(self.pack)

    def load(self, store: Store, tally: Budget | None = None) -> Job[Puzzle]:
        return self._read(self.entry.puzzle)

    def back(self, library: Library) -> str:
        return self.atlas

    def as_found(self, puzzle: Puzzle) -> Found:
        author = self.entry.author or self.pack.author
        return super().as_found(puzzle)._replace(title=self.entry.title, author=author)

    def embed(self, puzzle: Puzzle) -> dict[str, str]:
        return {"pack": self.pack.id, "number": str(self.number)}

    def next(self, library: Library, store: Store) -> PageLink | None:
        puzzles = puzzles_of(self.pack)
        for other in puzzles[self.number :] + puzzles[: self.number - 1]:
            if not store.has(FirstSolve, other.saved_as):
                return {"label": gettext("Next puzzle"), "route": other.route}
        label = gettext("Back to the set") if self.pack.is_set else gettext("Back to the pack")
        return {"label": label, "route": self.atlas}


@dataclass(frozen=True)
class SetSource(PackSource):
    """A puzzle of a set. Its address means nothing in another browser, so it travels as clues."""

    needs_check = True

    @property
    def stored_under(self) -> list[str]:
        return [*super().stored_under, PuzzleSet.key(self.pack.id)]

    @property
    def caption(self) -> Message:
        if self.grade is not None:
            return super().caption
        if self.entry.title:
            return gettext("{number}. {title}", number=self.number, title=self.entry.title)
        return gettext("{size} · No. {number}", size=self.grid.label, number=self.number)

    def share(self, puzzle: Puzzle) -> str:
        return PastedSource(*self.as_found(puzzle)).route

    def embed(self, puzzle: Puzzle) -> dict[str, str]:
        return {"link": write_link(self.game, puzzle)}


def route_of(pack: Pack, number: int | None = None) -> str:
    """Return the address of a pack or a set, or of one of its puzzles."""
    return (set_route if pack.is_set else pack_route)(pack.id, number)


def puzzles_of(pack: Pack) -> list[PackSource]:
    """Return the puzzles of a pack or a set, in order."""
    kind = SetSource if pack.is_set else PackSource
    return [
        kind(game_named(puzzle_type(entry.puzzle)), pack, number)
        for number, entry in enumerate(pack.entries, 1)
    ]
