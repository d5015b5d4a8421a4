"""Where puzzles come from. A source names one puzzle, loads it, and knows the ways on from it."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from typing import ClassVar

from lamplit.api.addresses import HOME, daily_route, front_route, game_route
from lamplit.api.dates import write_day
from lamplit.api.protocol import PageLink
from lamplit.core.errors import GenerationError, InputError, LamplitError
from lamplit.core.game import AnyGame, Numbered, Order, Puzzle
from lamplit.core.grid import Grid
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Marks
from lamplit.core.messages import Message, gettext, pgettext
from lamplit.core.reasoning import Grade
from lamplit.formats.opening import Opening
from lamplit.formats.puzzlink import write_link, write_path
from lamplit.formats.reader import Found, read_puzzle
from lamplit.library import Chart, Library
from lamplit.logic.generate import generate
from lamplit.play.saves import Save, pasted_route
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve
from lamplit.registry import numbered_puzzles

# From Monday: how far above the game's smallest size a generated daily is, and its grade.
_WEEK = (
    (1, Grade.EASY),
    (2, Grade.EASY),
    (2, Grade.MEDIUM),
    (3, Grade.MEDIUM),
    (3, Grade.HARD),
    (4, Grade.HARD),
    (4, Grade.EXPERT),
)
_SUNDAY = 6
_SEEDS_A_DAY = 8
# From this day on, a stored Sunday's puzzle is a large and symmetric one.
_FIRST_EVENT = date(2027, 2, 7)


def grade_label(grade: Grade | None) -> Message:
    """Name a grade, or the lack of one."""
    return grade.label if grade else pgettext("grade", "ungraded")


@dataclass(frozen=True)
class Source(ABC):
    """A puzzle, by name. It can be described without being loaded."""

    game: AnyGame
    has_named_times: ClassVar[bool] = False
    can_pause: ClassVar[bool] = True
    needs_check: ClassVar[bool] = False  # since nobody has counted its solutions
    keeps_full_size: ClassVar[bool] = False  # even where its board then needs panning
    shows_last_score: ClassVar[bool] = False

    @property
    @abstractmethod
    def route(self) -> str:
        """Its one proper address."""

    @property
    @abstractmethod
    def grid(self) -> Grid:
        """The shape of its board."""

    @property
    @abstractmethod
    def caption(self) -> Message:
        """A few words that tell it from others."""

    @abstractmethod
    def load(self, store: Store, tally: Budget | None = None) -> Job[Puzzle]:
        """Read or make the puzzle, or raise a LamplitError. `tally` counts the steps."""

    @property
    def grade(self) -> Grade | None:
        """The grade that it is known to have."""
        return None

    @property
    def saved_as(self) -> str:
        """The address under which its save and its first solve are stored."""
        return self.route

    @property
    def stored_under(self) -> list[str]:
        """The key of its save, and of whatever else decides what its address shows."""
        return [Save.key(self.saved_as)]

    @property
    def out_on(self) -> date | None:
        """The first date on which it may be played, if it has one."""
        return None

    @property
    def credit(self) -> Message | None:
        """Who set it, and any pack that it is from."""
        return None

    @property
    def file_marks(self) -> Marks | None:
        """Any marks that came with it."""
        return None

    @property
    def is_followed(self) -> bool:
        """Whether it is one of a series that a win goes on with, whatever was played before."""
        return False

    @property
    def atlas(self) -> str | None:
        """The address of the atlas that shows it."""
        return None

    def check_is_out(self, today: date) -> None:
        """Raise InputError if it may not be played yet."""
        return

    def back(self, library: Library) -> str:
        """Return where leaving it leads."""
        return HOME

    def next(self, library: Library, store: Store) -> PageLink | None:
        """Return where a win leads, or None if another like it is to be made."""
        return {"label": gettext("More puzzles"), "route": self.back(library)}

    def share(self, puzzle: Puzzle) -> str:
        """Return the address to pass on."""
        return self.route

    def as_found(self, puzzle: Puzzle) -> Found:
        """Return it as it travels without its address: the clues, and any title and author."""
        return Found(self.game, puzzle, self.game.starting_marks(puzzle))

    def embed(self, puzzle: Puzzle) -> dict[str, str]:
        """Return the attributes that name it in someone else's page. None needs escaping."""
        return {"link": write_link(self.game, puzzle)}

    def _read(self, path: str) -> Job[Puzzle]:
        yield from ()
        return read_puzzle(path, [self.game]).puzzle

    def _saved_puzzle(self, store: Store) -> Puzzle | None:
        """Return the clues in its save, which spares making them and outlives any generator."""
        save = store.read(Save, self.route)
        with suppress(LamplitError):
            return None if save is None else read_puzzle(save.puzzle, [self.game]).puzzle
        return None


@dataclass(frozen=True)
class ChartSource(Source):
    """A puzzle from the atlas."""

    chart: Chart
    has_named_times = True
    can_pause = False  # so that friends' times can be compared

    @property
    def route(self) -> str:
        return game_route(self.game, f"/{self.chart.id}")

    @property
    def grid(self) -> Grid:
        return self.chart.grid

    @property
    def grade(self) -> Grade:
        return self.chart.grade

    @property
    def caption(self) -> Message:
        size, number, grade = self.grid.label, self.chart.number, self.grade.label
        return gettext("{size} · No. {number} · {grade}", size=size, number=number, grade=grade)

    def load(self, store: Store, tally: Budget | None = None) -> Job[Puzzle]:
        return self._read(self.chart.puzzle)

    @property
    def atlas(self) -> str:
        return game_route(self.game)

    def back(self, library: Library) -> str:
        return self.atlas

    def next(self, library: Library, store: Store) -> PageLink | None:
        charts = library.charts(self.game)
        index = charts.index(self.chart)
        for other in charts[index + 1 :] + charts[:index]:
            route = ChartSource(self.game, other).route
            if not store.has(FirstSolve, route):
                return {"label": gettext("Next chart"), "route": route}
        return super().next(library, store)


@dataclass(frozen=True)
class PastedSource(Source):
    """A link, a game ID or a file. However it was written, it is saved under its clues."""

    puzzle: Puzzle
    marks: Marks = field(compare=False)
    title: str = ""
    author: str = ""
    needs_check = True

    @cached_property
    def route(self) -> str:
        return Opening(write_path(self.game, self.puzzle), self.title, self.author).route

    @cached_property
    def saved_as(self) -> str:
        return pasted_route(write_path(self.game, self.puzzle))

    def as_found(self, puzzle: Puzzle) -> Found:
        return Found(self.game, puzzle, self.marks, self.title, self.author)

    @property
    def grid(self) -> Grid:
        return self.puzzle.grid

    @property
    def caption(self) -> Message:
        if self.title:
            return gettext("{title} · {size}", title=self.title, size=self.grid.label)
        return pgettext("caption", "{size}", size=self.grid.label)

    @property
    def credit(self) -> Message | None:
        return gettext("by {name}", name=self.author) if self.author else None

    @property
    def file_marks(self) -> Marks | None:
        is_bare = list(self.marks) == list(self.game.starting_marks(self.puzzle))
        return None if is_bare else self.marks

    def load(self, store: Store, tally: Budget | None = None) -> Job[Puzzle]:
        yield from ()
        return self.puzzle


@dataclass(frozen=True)
class DailySource(Source):
    """The puzzle of a date: the same for everyone, and harder through the week.

    The library stores the days that are promised. Any other is generated, so it may change.
    """

    day: date
    library: Library = field(compare=False)

    @property
    def route(self) -> str:
        return daily_route(self.game, self.day)

    @property
    def grid(self) -> Grid:
        if self._stored_kind:
            return self._stored_kind[0]
        sizes = self.game.setter.sizes
        size = min(sizes.start + _WEEK[self.day.weekday()][0], sizes[-1])
        return Grid(size, size)

    @property
    def grade(self) -> Grade:
        if self._stored_kind:
            return self._stored_kind[1]
        _, wanted = _WEEK[self.day.weekday()]
        return min(self.game.setter.grades(self.grid), key=lambda grade: abs(grade - wanted))

    @property
    def caption(self) -> Message:
        day, size, grade = write_day(self.day), self.grid.label, self.grade.label
        return gettext("{day} · {size} · {grade}", day=day, size=size, grade=grade)

    @property
    def is_event(self) -> bool:
        """Whether it is the week's special one."""
        is_sunday = self.day.weekday() == _SUNDAY
        return is_sunday and self.day >= _FIRST_EVENT and self._stored_kind is not None

    @cached_property
    def _stored_kind(self) -> tuple[Grid, Grade] | None:
        return self.library.daily_kind(self.game, str(self.day))

    @property
    def out_on(self) -> date:
        # It is tomorrow already for a friend further east.
        return self.day - timedelta(days=1)

    def check_is_out(self, today: date) -> None:
        if today < self.out_on:
            message = gettext("The puzzle of {day} is not out yet.", day=self.day)
            raise InputError("bad-date", message)

    def load(self, store: Store, tally: Budget | None = None) -> Job[Puzzle]:
        if saved := self._saved_puzzle(store):
            return saved
        if self._stored_kind and (stored := self.library.daily(self.game, str(self.day))):
            return (yield from self._read(stored.puzzle))
        first_seed = self.day.toordinal() * _SEEDS_A_DAY
        for seed in range(first_seed, first_seed + _SEEDS_A_DAY):
            with suppress(GenerationError):
                made = yield from generate(self.game, Order(self.grid, self.grade), seed, tally)
                return made.puzzle
        raise GenerationError("seed-failed", gettext("That day’s puzzle could not be made."))


@dataclass(frozen=True)
class FromSeed(Source):
    """A puzzle that is made from a size and a seed. A win leads to another like it."""

    seed: int
    shows_last_score = True  # since "New puzzle" leads here from a scored win

    def back(self, library: Library) -> str:
        return front_route(self.game, library)

    def next(self, library: Library, store: Store) -> PageLink | None:
        return None


@dataclass(frozen=True)
class NumberedSource(FromSeed):
    """One of a game's numbered puzzles, which are the same in every release."""

    size: int
    keeps_full_size = True

    @property
    def grid(self) -> Grid:
        return Grid(self.size, self.size)

    @property
    def numbered(self) -> Numbered:
        """The series that it belongs to."""
        return numbered_puzzles(self.game)

    @property
    def route(self) -> str:
        return game_route(self.game, f"?size={self.size}&seed={self.seed}")

    @property
    def caption(self) -> Message:
        return gettext("{size} · seed {seed}", size=self.grid.label, seed=self.seed)

    def load(self, store: Store, tally: Budget | None = None) -> Job[Puzzle]:
        return self.numbered.generate(self.size, self.seed)


@dataclass(frozen=True)
class EndlessSource(FromSeed):
    """A graded puzzle that is made on the page."""

    order: Order

    @property
    def grid(self) -> Grid:
        return self.order.grid

    @property
    def route(self) -> str:
        symmetry = "&symmetric=1" if self.order.is_symmetric else ""
        query = f"size={self.grid.as_typed}&grade={self.grade}{symmetry}&seed={self.seed}"
        return game_route(self.game, f"?{query}")

    @property
    def grade(self) -> Grade:
        return self.order.grade

    @property
    def caption(self) -> Message:
        return gettext("{size} · {grade} · endless", size=self.grid.label, grade=self.grade.label)

    def load(self, store: Store, tally: Budget | None = None) -> Job[Puzzle]:
        if saved := self._saved_puzzle(store):
            return saved
        return (yield from generate(self.game, self.order, self.seed, tally)).puzzle

    def share(self, puzzle: Puzzle) -> str:
        """Return its clues, which outlive any generator and open at once."""
        return pasted_route(write_path(self.game, puzzle))
