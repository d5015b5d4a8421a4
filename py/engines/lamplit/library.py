"""A library of puzzles: each game's shelves of charts, its dailies and its lessons.

It is a value, made from the files of a folder such as charts/. Each has one JSON object a line.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from lamplit.core.errors import InputError, LamplitError, quoted
from lamplit.core.game import AnyGame
from lamplit.core.grid import Grid
from lamplit.core.messages import gettext
from lamplit.core.reasoning import Grade
from lamplit.formats.puzzlink import split_path

LESSONS_FILE = "lessons.jsonl"
DRILLS_FILE = "drills.jsonl"
DRILL_LENGTH = 10
DAILY_FOLDER = "daily"  # with a file for each year


@dataclass(frozen=True)
class Chart:
    """A puzzle on a shelf. Its id stands for the same clues in every release."""

    id: str  # such as "5x5-07"
    puzzle: str  # a link without its host
    grade: Grade
    proof: tuple[str, ...] = ()  # as logic/replay.py writes it; the browser gets none

    @property
    def number(self) -> int:
        """Its place on its shelf, counted from 1."""
        return int(self.id.rpartition("-")[2])

    @property
    def grid(self) -> Grid:
        """The shape of its board."""
        return split_path(self.puzzle).grid


@dataclass(frozen=True)
class Daily:
    """The puzzle of a stored day, which is the same in every release."""

    puzzle: str
    grade: Grade


@dataclass(frozen=True)
class Lesson:
    """A board whose easiest next move needs a technique. Both parts are `slot:mark` edits."""

    technique: str
    puzzle: str
    marks: str
    move: str


class MissingFileError(LamplitError):
    """A file that the page fetches on demand has not come yet."""

    def __init__(self, path: str) -> None:
        cause = gettext("That part of Lamplit could not be downloaded. Try again when online.")
        super().__init__("missing-file", cause)
        self.path = path


class Library:
    """Texts by path, such as `hakoiri/4x4.jsonl`. Each is read when it is first needed."""

    def __init__(self, files: Mapping[str, str], on_demand: Iterable[str] = ()) -> None:
        self.files = dict(files)
        self.on_demand = set(on_demand)  # the paths of files that can be supplied later
        self._shelves: dict[str, list[list[Chart]]] = {}
        self._years: dict[str, dict[str, Daily]] = {}
        self._lessons: dict[str, list[Lesson]] = {}

    def shelves(self, game: AnyGame) -> list[list[Chart]]:
        """Return a game's shelves, the smallest boards first, and each from easiest to hardest."""
        name = game.about.id
        if name not in self._shelves:
            paths = (path for path in self.files if path.startswith(f"{name}/") and _is_shelf(path))
            shelves = filter(None, (read_shelf(self.files[path]) for path in paths))
            self._shelves[name] = sorted(shelves, key=lambda shelf: shelf[0].grid.size)
        return self._shelves[name]

    def charts(self, game: AnyGame) -> list[Chart]:
        """Return all of a game's charts, in order."""
        return [chart for shelf in self.shelves(game) for chart in shelf]

    def chart_named(self, game: AnyGame, name: str) -> Chart:
        """Return the chart with this id, or raise InputError."""
        for chart in self.charts(game):
            if chart.id == name:
                return chart
        message = gettext(
            "{game} has no chart called {name}.", game=game.about.name, name=quoted(name)
        )
        raise InputError("unknown-chart", message)

    def daily(self, game: AnyGame, day: str) -> Daily | None:
        """Return the puzzle of a date such as 2027-01-31, if that day is stored."""
        path = f"{game.about.id}/{DAILY_FOLDER}/{day.partition('-')[0]}.jsonl"
        if path not in self._years:
            self._years[path] = {
                each["day"]: Daily(each["puzzle"], Grade[each["grade"].upper()])
                for each in map(json.loads, self.files.get(path, "").splitlines())
            }
        return self._years[path].get(day)

    def lessons(self, game: AnyGame) -> list[Lesson]:
        """Return a game's lessons, easiest first."""
        return self._read_lessons(f"{game.about.id}/{LESSONS_FILE}")

    def has_drills(self, game: AnyGame) -> bool:
        """Tell whether a game has drills, without reading them."""
        return f"{game.about.id}/{DRILLS_FILE}" in {*self.files, *self.on_demand}

    def drill(self, game: AnyGame, technique: str) -> list[Lesson]:
        """Return a technique's positions, or raise a LamplitError."""
        self.lesson_named(game, technique)
        positions = self._read_lessons(f"{game.about.id}/{DRILLS_FILE}")
        return [each for each in positions if each.technique == technique]

    def _read_lessons(self, path: str) -> list[Lesson]:
        if path in self.on_demand and path not in self.files:
            raise MissingFileError(path)
        if path not in self._lessons:
            lines = self.files.get(path, "").splitlines()
            self._lessons[path] = [Lesson(**each) for each in map(json.loads, lines)]
        return self._lessons[path]

    def lesson_named(self, game: AnyGame, technique: str) -> Lesson:
        """Return a technique's lesson, or raise InputError."""
        for lesson in self.lessons(game):
            if lesson.technique == technique:
                return lesson
        message = gettext(
            "{game} has no lesson on {name}.", game=game.about.name, name=quoted(technique)
        )
        raise InputError("unknown-lesson", message)

    def for_the_start(self) -> "Library":
        """Return the part that the page needs at once: it has no proofs, and drills on demand."""
        later = {path for path in self.files if path.endswith(f"/{DRILLS_FILE}")}
        files = {path: text for path, text in self.files.items() if path not in later}
        for path in filter(_is_shelf, self.files):
            files[path] = write_shelf(replace(chart, proof=()) for chart in read_shelf(files[path]))
        return Library(files, later)


def shelf_file_name(size: int) -> str:
    """Return the name of the file that holds a size's charts."""
    return f"{size}x{size}.jsonl"


def chart_id(size: int, number: int) -> str:
    """Return the id of a shelf's nth chart, counted from 1."""
    return f"{size}x{size}-{number:02}"


def read_shelf(text: str) -> list[Chart]:
    """Read a shelf's file."""
    return [
        Chart(each["id"], each["puzzle"], Grade[each["grade"].upper()], tuple(each["proof"]))
        for each in map(json.loads, text.splitlines())
    ]


def write_shelf(charts: Iterable[Chart]) -> str:
    """Write a shelf's file."""
    return _lines({**vars(chart), "grade": str(chart.grade)} for chart in charts)


def write_lessons(lessons: Iterable[Lesson]) -> str:
    """Write a game's lessons."""
    return _lines(map(vars, lessons))


def _is_shelf(path: str) -> bool:
    return path.count("/") == 1 and path.partition("/")[2] not in (LESSONS_FILE, DRILLS_FILE)


def _lines(records: Iterable[object]) -> str:
    return "".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records)
