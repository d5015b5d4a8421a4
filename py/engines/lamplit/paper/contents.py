"""What goes into a booklet, and how much may."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lamplit.core.errors import InputError
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import Grid
from lamplit.core.jobs import Job
from lamplit.core.messages import Message, gettext
from lamplit.core.reasoning import Grade
from lamplit.core.search import Status, default_budget
from lamplit.formats.pack import MAX_CELLS, MAX_PUZZLES
from lamplit.logic.analysis import analyse
from lamplit.paper.boards import Board


class Item(NamedTuple):
    """One puzzle of a booklet. A text that was not given is empty."""

    board: Board
    status: Status
    grade: Grade | None
    # Only where there is just one solution. Any other key would call a right answer wrong.
    key: Board | None
    title: str = ""
    author: str = ""
    seed: int | None = None  # by which a new puzzle can be opened


class Contents(NamedTuple):
    """A booklet's puzzles, and the texts of its cover."""

    items: list[Item]
    title: str
    author: str = ""
    description: str = ""
    publisher: str = "Lamplit"


def examine(game: AnyGame, puzzle: Puzzle, grade: Grade | None = None) -> Job[Item]:
    """Count a puzzle's solutions and, unless its grade is known, grade it."""
    if grade is None:
        status, solution, grade, _ = yield from analyse(game, puzzle)
    else:
        verdict = yield from game.solve(puzzle, default_budget())
        status, solution = verdict.status, verdict.solution
    board = Board.bare(game, puzzle)
    if solution is None or status is not Status.UNIQUE:
        return Item(board, status, grade, key=None)
    return Item(board, status, grade, key=board._replace(marks=solution))


def check_amount(grids: Iterable[Grid]) -> None:
    """Raise InputError as soon as these boards are too much for one booklet, as for a pack."""
    cells = 0
    for count, grid in enumerate(grids, 1):
        cells += grid.size
        if count > MAX_PUZZLES or cells > MAX_CELLS:
            message = gettext(
                "A booklet holds at most {puzzles} puzzles, with {cells:,} cells in all.",
                puzzles=MAX_PUZZLES,
                cells=MAX_CELLS,
            )
            raise InputError("too-large", message)


def usual_title(items: Sequence[Item]) -> Message:
    """Name a booklet that has no title."""
    games = {item.board.game for item in items}
    return games.pop().about.name if len(games) == 1 else gettext("Logic puzzles")


def why_no_key(status: Status) -> Message:
    """Say why a puzzle's answer is not printed."""
    if status is Status.NONE:
        return gettext("It has no solution.")
    if status is Status.MULTIPLE:
        return gettext("It has more than one solution.")
    return gettext("It was too much to check.")
