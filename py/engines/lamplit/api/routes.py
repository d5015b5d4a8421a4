"""The places that an address can name. `str()` of each is its one proper address."""

from dataclasses import dataclass
from datetime import date
from urllib.parse import quote

from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.reasoning import Grade
from lamplit.formats.chart_file import Chart
from lamplit.formats.puzzlink import write_path
from lamplit.play.saves import pasted_route


@dataclass(frozen=True)
class Home:
    """The games, today's puzzles and the unfinished ones."""

    def __str__(self) -> str:
        return "#/"


@dataclass(frozen=True)
class Calendar:
    """The daily puzzles of the weeks up to a day, or up to today."""

    until: date | None = None

    def __str__(self) -> str:
        return f"#/daily?until={self.until}" if self.until else "#/daily"


@dataclass(frozen=True)
class PastedPuzzle:
    """A link, a game ID or a file."""

    text: str

    @classmethod
    def of(cls, game: AnyGame, puzzle: Puzzle) -> "PastedPuzzle":
        """Return the one route that stands for a puzzle, however it was written."""
        return cls(write_path(game, puzzle))

    def __str__(self) -> str:
        return pasted_route(self.text)


@dataclass(frozen=True)
class InGame:
    """A route under `#/<game>`."""

    game: AnyGame

    def __str__(self) -> str:
        return f"#/{self.game.about.id}{self._tail()}"

    def _tail(self) -> str:
        return ""


@dataclass(frozen=True)
class GamePage(InGame):
    """A game's atlas or, if it has no charts, its puzzle in play."""


@dataclass(frozen=True)
class HelpPage(InGame):
    """How a game is played."""

    def _tail(self) -> str:
        return "/help"


@dataclass(frozen=True)
class LessonPuzzle(InGame):
    """A tiny board that teaches one technique."""

    technique: str

    def _tail(self) -> str:
        return f"/lesson/{self.technique}"


@dataclass(frozen=True)
class ChartPuzzle(InGame):
    """A puzzle from the atlas."""

    chart: Chart

    def _tail(self) -> str:
        return f"/{self.chart.id}"


@dataclass(frozen=True)
class SeededPuzzle(InGame):
    """One of a game's numbered puzzles."""

    size: int
    seed: int

    def _tail(self) -> str:
        return f"?size={self.size}&seed={self.seed}"


@dataclass(frozen=True)
class GradedPuzzle(InGame):
    """An endless puzzle."""

    size: int
    grade: Grade
    seed: int

    def _tail(self) -> str:
        return f"?size={self.size}&grade={self.grade}&seed={self.seed}"


@dataclass(frozen=True)
class DailyPuzzle(InGame):
    """The puzzle of a calendar date, or of today."""

    day: date | None

    def _tail(self) -> str:
        return f"/daily/{self.day or 'today'}"


@dataclass(frozen=True)
class ChallengeLink(InGame):
    """A friend's claimed score."""

    size: int
    seed: int
    score: int

    def _tail(self) -> str:
        return f"/challenge?size={self.size}&seed={self.seed}&score={self.score}"


@dataclass(frozen=True)
class RecordLink(InGame):
    """A friend's claimed time, in milliseconds."""

    chart: Chart
    name: str
    time: int

    def _tail(self) -> str:
        return f"/record?chart={self.chart.id}&name={quote(self.name, safe='')}&time={self.time}"


FromSeed = SeededPuzzle | GradedPuzzle
Route = Home | Calendar | PastedPuzzle | InGame
