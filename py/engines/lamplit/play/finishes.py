"""Every finish, a short line each, the lessons finished, and the techniques needed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from lamplit.core.game import AnyGame
from lamplit.core.grid import Grid
from lamplit.core.reasoning import Grade
from lamplit.play.record import Merged, Record, damaged
from lamplit.play.store import Store

# About twelve days. A page is then short enough to write again after each win.
_PAGE_MS = 10**9


class Finish(NamedTuple):
    """One win, replays included."""

    game: str
    at: int  # milliseconds since 1970
    grid: Grid
    grade: Grade | None  # unknown for a numbered puzzle, or an opened one that was not graded
    time: int | None  # milliseconds, unless it was assisted or untimed
    is_assisted: bool

    @classmethod
    def read(cls, game: str, line: str) -> Self:
        """Undo `write`, or raise ValueError."""
        at, width, height, grade, time, assisted = line.split(",")
        return cls(
            game,
            int(at),
            Grid(int(width), int(height)),
            Grade(int(grade)) if grade else None,
            int(time) if time else None,
            is_assisted=bool(int(assisted)),
        )

    def write(self) -> str:
        """Write all but the game, which the page's name gives."""
        grid = self.grid
        numbers = self.at, grid.width, grid.height, self.grade, self.time, self.is_assisted
        return ",".join("" if number is None else str(int(number)) for number in numbers)


@dataclass(frozen=True)
class FinishPage(Record, kind="finishes"):
    """A game's finishes over some days. A key for each would take three times the room."""

    lines: str  # separated by spaces

    def check(self, games: Sequence[AnyGame]) -> None:
        """Read every line."""
        try:
            self.finishes("")
        except ValueError as error:
            raise damaged() from error

    def merge(self, theirs: Self, name: str, games: Sequence[AnyGame]) -> Merged:
        """Keep the lines of both."""
        return Merged(FinishPage(" ".join(sorted({*self.lines.split(), *theirs.lines.split()}))))

    def finishes(self, game: str) -> list[Finish]:
        """Read the lines, or raise ValueError."""
        return [Finish.read(game, line) for line in self.lines.split()]


@dataclass(frozen=True)
class FinishedLesson(Record, kind="lesson"):
    """A lesson whose move has been made. Its name is the lesson's route."""

    assisted: bool
    finished_at: int

    def merge(self, theirs: Self, name: str, games: Sequence[AnyGame]) -> Merged:
        """Keep the first finish without help, or else the first."""
        return Merged(min(self, theirs, key=lambda each: (each.assisted, each.finished_at)))


@dataclass(frozen=True)
class Need(Record, kind="needed"):
    """How often a technique has had to be explained. Its name is a game, a colon and its id."""

    count: int
    last_at: int

    def merge(self, theirs: Self, name: str, games: Sequence[AnyGame]) -> Merged:
        """Keep the higher of each. A sum would grow with every merge."""
        return Merged(Need(max(self.count, theirs.count), max(self.last_at, theirs.last_at)))


def log_need(store: Store, game: str, technique: str, now: int) -> None:
    """Note that a technique has been explained."""
    name = f"{game}:{technique}"
    before = store.read(Need, name)
    store.write(name, Need(1 + (before.count if before else 0), now))


def log_finish(store: Store, finish: Finish) -> None:
    """Add a line to its page."""
    _add(store, f"{finish.game}:{finish.at // _PAGE_MS}", FinishPage(finish.write()))


def log_lesson(store: Store, route: str, finish: FinishedLesson) -> None:
    """Note a lesson as finished."""
    _add(store, route, finish)


def _add(store: Store, name: str, record: Record) -> None:
    ours = store.read(type(record), name)
    store.write(name, record if ours is None else ours.merge(record, name, games=()).kept)
