"""Finding, among small generated puzzles, the clearest position for each technique."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial

from lamplit.core.errors import GenerationError
from lamplit.core.game import AnyGame, Order, Puzzle
from lamplit.core.grid import Grid
from lamplit.core.jobs import finish
from lamplit.core.marks import differences, write_edits
from lamplit.core.messages import gettext, in_a_row
from lamplit.core.reasoning import Grade
from lamplit.formats.puzzlink import write_path
from lamplit.formats.reader import read_puzzle
from lamplit.library import Lesson
from lamplit.logic.chains import hardest, length
from lamplit.logic.explain import explain
from lamplit.logic.generate import generate
from lamplit.logic.proof import reasoning_budget
from lamplit.logic.steps import after, techniques_of
from lamplit.registry import game_named

_SEEDS = range(3_000_000_000, 3_000_000_012)
_SIZES_TO_SEARCH = 4

Rank = tuple[bool, int, int]  # the lowest is the best lesson


def find_lessons(game: AnyGame, charts: list[str], pool: Executor) -> list[Lesson]:
    """Return a lesson for every technique, easiest first, or raise GenerationError.

    None is on a chart's board, of which it would give part away.
    """
    taken = {_fingerprint(game, link) for link in charts}
    best: dict[str, tuple[Rank, Lesson]] = {}
    for size in game.setter.sizes[:_SIZES_TO_SEARCH]:
        for grade in game.setter.grades(Grid(size, size)):
            for found in pool.map(partial(_lessons_of_seed, game.about.id, size, grade), _SEEDS):
                for rank, lesson in found:
                    is_better = lesson.technique not in best or rank < best[lesson.technique][0]
                    if is_better and _fingerprint(game, lesson.puzzle) not in taken:
                        best[lesson.technique] = rank, lesson
    names = [technique.id for technique in techniques_of(game)]
    if missing := [name for name in names if name not in best]:
        message = gettext("No position teaches {techniques}.", techniques=in_a_row(missing))
        raise GenerationError("seed-failed", message)
    return [best[name][1] for name in names]


def _fingerprint(game: AnyGame, link: str) -> str:
    return game.fingerprint(read_puzzle(link, [game]).puzzle)


def _lessons_of_seed(name: str, size: int, grade: Grade, seed: int) -> list[tuple[Rank, Lesson]]:
    game = game_named(name)
    with suppress(GenerationError):
        return list(
            _lessons_along(game, finish(generate(game, Order.square(size, grade), seed)).puzzle)
        )
    return []


def _lessons_along(game: AnyGame, puzzle: Puzzle) -> Iterator[tuple[Rank, Lesson]]:
    """Solve a puzzle by Explain, and at each position see what it could teach."""
    reasoner = game.reasoner(puzzle)
    budget = reasoning_budget()
    marks = bare = game.starting_marks(puzzle)
    while easiest := finish(explain(reasoner, start := reasoner.candidates(marks), budget)):
        for technique in techniques_of(game):
            chain = finish(explain(reasoner, start, budget, teaching=technique.id))
            if chain and hardest(chain) is technique.tier:
                move = differences(marks, reasoner.marks(after(chain, start)))
                # Best where nothing easier would do, then short to read, then on a small board.
                is_needless = hardest(easiest) < technique.tier
                rank = is_needless, length(chain) + puzzle.grid.width, len(move)
                edits = write_edits(differences(bare, marks))
                yield (
                    rank,
                    Lesson(technique.id, write_path(game, puzzle), edits, write_edits(move)),
                )
        marks = reasoner.marks(after(easiest, start))
