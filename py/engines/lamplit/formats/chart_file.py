"""Charts, dailies and lessons on disk: one JSON object on each line."""

import json
from collections.abc import Iterable
from dataclasses import dataclass

from lamplit.core.reasoning import Grade

LESSONS_FILE = "lessons.jsonl"
DAILY_FOLDER = "daily"  # with a file for each year


@dataclass(frozen=True)
class Chart:
    """A puzzle that ships with Lamplit. Its id stands for the same clues in every release."""

    id: str  # such as "5x5-07"
    puzzle: str  # a link without its host
    grade: Grade
    proof: tuple[str, ...] = ()  # as logic/replay.py writes it; the browser gets none

    @property
    def number(self) -> int:
        """Its place on its shelf, counted from 1."""
        return int(self.id.partition("-")[2])


@dataclass(frozen=True)
class Daily:
    """The puzzle of a stored day, which is the same in every release."""

    puzzle: str
    grade: Grade


@dataclass(frozen=True)
class Lesson:
    """A position whose easiest next move needs a technique. Both parts are `slot:mark` edits."""

    technique: str
    puzzle: str
    marks: str
    move: str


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


def read_dailies(text: str) -> dict[str, Daily]:
    """Read a year's file, by dates such as 2027-01-31."""
    return {
        each["day"]: Daily(each["puzzle"], Grade[each["grade"].upper()])
        for each in map(json.loads, text.splitlines())
    }


def read_lessons(text: str) -> list[Lesson]:
    """Read a game's lessons."""
    return [Lesson(**each) for each in map(json.loads, text.splitlines())]


def write_lessons(lessons: Iterable[Lesson]) -> str:
    """Write a game's lessons."""
    return _lines(map(vars, lessons))


def _lines(records: Iterable[object]) -> str:
    return "".join(json.dumps(record, separators=(",", ":")) + "\n" for record in records)
