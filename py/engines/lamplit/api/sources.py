"""Where the puzzle at a route comes from."""

from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date

from lamplit import library
from lamplit.api import daily, routes
from lamplit.core.errors import InputError, LamplitError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Edits, Marks, edited, read_edits
from lamplit.core.reasoning import Grade
from lamplit.formats.reader import read_puzzle
from lamplit.logic.generate import generate
from lamplit.play.saves import Save
from lamplit.play.store import Store
from lamplit.registry import GAMES, numbered_puzzles


@dataclass(frozen=True)
class Source:
    """A puzzle and the route that names it."""

    route: routes.Route
    game: AnyGame
    puzzle: Puzzle
    marks: Marks | None = None  # any that came with it, in a file or a lesson
    lesson_move: Edits = field(default_factory=dict)

    @property
    def is_scored_kind(self) -> bool:
        """Whether it is played for a score, where the others are played against the clock."""
        return isinstance(self.route, routes.SeededPuzzle)

    @property
    def is_challenge(self) -> bool:
        """Whether a first, unaided run on it earns a score."""
        route = self.route
        if not isinstance(route, routes.SeededPuzzle):
            return False
        return route.size == numbered_puzzles(self.game).challenge_size

    @property
    def is_lesson(self) -> bool:
        """Whether it is a lesson, which is neither timed nor saved."""
        return isinstance(self.route, routes.LessonPuzzle)


def fetch(route: routes.Route, store: Store, tally: Budget | None = None) -> Job[Source]:
    """Read or make a route's puzzle, or raise a LamplitError."""
    match route:
        case routes.PastedPuzzle(text):
            game, puzzle, marks = read_puzzle(text, GAMES)
            has_progress = list(marks) != list(game.starting_marks(puzzle))
            proper = routes.PastedPuzzle.of(game, puzzle)
            return Source(proper, game, puzzle, marks if has_progress else None)
        case routes.ChartPuzzle(game, chart):
            return Source(route, game, read_puzzle(chart.puzzle, [game]).puzzle)
        case routes.LessonPuzzle(game, technique):
            lesson = library.lesson_named(game, technique)
            _, puzzle, bare = read_puzzle(lesson.puzzle, [game])
            marks = edited(bare, read_edits(lesson.marks))
            return Source(route, game, puzzle, marks, read_edits(lesson.move))
        case routes.SeededPuzzle(game, size, seed):
            return Source(route, game, (yield from numbered_puzzles(game).generate(size, seed)))
        case routes.GradedPuzzle(game, size, grade, seed):
            made = _saved_puzzle(route, store)
            if made is None:
                made = (yield from generate(game, size, grade, seed, tally)).puzzle
            return Source(route, game, made)
        case routes.DailyPuzzle(game, date() as day):
            made = _saved_puzzle(route, store) or (yield from daily.puzzle(game, day, tally))
            return Source(route, game, made)
    raise InputError("bad-request", "There is no puzzle on that page.")


def caption(route: routes.Route, puzzle: Puzzle) -> str:
    """Say in a few words which puzzle this is."""
    size = f"{puzzle.grid.width}×{puzzle.grid.height}"
    match route:
        case routes.ChartPuzzle(_, chart):
            return f"{size} · No. {chart.number} · {chart.grade}"
        case routes.SeededPuzzle(_, _, seed):
            return f"{size} · seed {seed}"
        case routes.GradedPuzzle(_, _, grade, _):
            return f"{size} · {grade} · endless"
        case routes.DailyPuzzle(game, date() as day):
            return f"{daily.write_day(day)} · {size} · {daily.size_and_grade(game, day)[1]}"
        case routes.LessonPuzzle():
            return "Lesson"
    return size


def grade(route: routes.Route) -> Grade | None:
    """Return the grade that a route promises, if it promises one."""
    match route:
        case routes.ChartPuzzle(_, chart):
            return chart.grade
        case routes.GradedPuzzle():
            return route.grade
        case routes.DailyPuzzle(game, date() as day):
            return daily.size_and_grade(game, day)[1]
    return None


def _saved_puzzle(route: routes.InGame, store: Store) -> Puzzle | None:
    """Return the clues in a route's save, which spares making them and outlives any generator."""
    save = store.read(Save, str(route))
    with suppress(LamplitError):
        return None if save is None else read_puzzle(save.puzzle, [route.game]).puzzle
    return None
