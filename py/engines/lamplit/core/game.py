"""The one interface that every game offers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from lamplit.core.controls import Controls
from lamplit.core.grid import Grid
from lamplit.core.help import Help
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import BrokenRule, Edits, Fit, Intent, Marks
from lamplit.core.reasoning import AnyReasoner, Technique
from lamplit.core.scene import Backdrop, Shape
from lamplit.core.search import Verdict
from lamplit.core.setting import ChartPlan, Setter
from lamplit.core.sheet import Sheet
from lamplit.core.targets import Target


class Puzzle(Protocol):
    """A game's clues. All else about them is the game's own business."""

    @property
    def grid(self) -> Grid:
        """The shape of the board."""


P = TypeVar("P", bound=Puzzle)


@dataclass(frozen=True)
class About:
    """A game's names."""

    id: str  # in routes and on the command line; also its type in the links that we write
    name: str
    tagline: str
    noun: str  # what its targets are called
    sample: str  # a link to a small puzzle, which is the game's picture
    aliases: tuple[str, ...] = ()  # its other types in links and files


@dataclass(frozen=True)
class Seeded:
    """A game's numbered puzzles: one for each size and seed, for ever. They are scored."""

    sizes: range
    challenge_size: int  # the one size that is scored
    generate: Callable[[int, int], Job[Puzzle]]
    placements: Callable[[int, int], int]  # how many it takes to change one mark to another
    par: Callable[[Any], int]  # the fewest placements that win a puzzle


class Game(Protocol[P]):
    """A game's rules, formats and looks. It keeps no state."""

    about: About
    controls: Controls
    help: Help
    seeded: Seeded | None
    setter: Setter
    chart_plan: ChartPlan | None

    @property
    def techniques(self) -> Sequence[Technique[Any]]:
        """The ways in which a person solves it, easiest first."""

    def decode(self, grid: Grid, body: str, /) -> P:
        """Read the body of a link, or raise InputError."""

    def encode(self, puzzle: P, /) -> str:
        """Write the body of a link."""

    def read_sheet(self, grid: Grid, sheet: Sheet, /) -> tuple[P, Marks]:
        """Read the clues and the marks of a pzprv3 file, or raise InputError."""

    def export_solution(self, puzzle: P, marks: Marks, /) -> Sequence[object]:
        """Write a solution in the form that other programs get."""

    def starting_marks(self, puzzle: P, /) -> Marks:
        """Return the board before any move."""

    def allows(self, puzzle: P, slot: int, mark: int, /) -> bool:
        """Tell whether a slot can ever hold this mark."""

    def play(self, puzzle: P, marks: Marks, intent: Intent, /) -> Edits:
        """Return what a move changes, or raise MoveError."""

    def broken_rules(self, puzzle: P, marks: Marks, /) -> list[BrokenRule]:
        """Return every rule that is broken already. Unfinished is not broken."""

    def is_won(self, puzzle: P, marks: Marks, /) -> bool:
        """Tell whether the marks are a solution."""

    def fit(self, mark: int, answer: int, /) -> Fit:
        """Compare a player's mark with a solution's."""

    def covers(self, mark: int, other: int, /) -> bool:
        """Tell whether a mark says all that another does, and perhaps more."""

    def cells_of(self, puzzle: P, slot: int, /) -> int:
        """Return the mask of the targets that a slot belongs to."""

    def fill_rest(self, puzzle: P, marks: Marks, /) -> Edits:
        """Return the edits that give every undecided slot the game's mark for "nothing here"."""

    def solve(self, puzzle: P, budget: Budget, keeping: Marks | None = None, /) -> Job[Verdict]:
        """Count the solutions, or those that keep some marks, up to two."""

    def reasoner(self, puzzle: P, /) -> AnyReasoner:
        """Make the puzzle ready to be solved as a person would."""

    def fingerprint(self, puzzle: P, /) -> str:
        """Return a text shared by just the puzzles that are this one in disguise."""

    def backdrop(self, puzzle: P, /) -> Backdrop:
        """Draw what no move changes."""

    def targets(self, puzzle: P, /) -> list[Target]:
        """List the cells that the player can pick, in reading order."""

    def draw(self, puzzle: P, marks: Marks, /) -> list[Shape]:
        """Draw the marks."""

    def labels(self, puzzle: P, marks: Marks, /) -> list[str]:
        """Name each target for a screen reader."""

    def draw_text(self, puzzle: P, marks: Marks, /) -> str:
        """Draw the board in characters of equal width."""


AnyGame = Game[Any]
