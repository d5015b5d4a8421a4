"""Finding, among generated puzzles, the positions of each technique's drill.

In each, no move is easier than one that takes the technique: none needs only an easier tier, and
none of that tier has fewer steps.

Usage: python -m lamplit.cli.make_drills [--out DIR]
"""

import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

from lamplit.core.errors import GenerationError, LamplitError
from lamplit.core.game import AnyGame, Order, Puzzle
from lamplit.core.grid import Grid, union
from lamplit.core.jobs import finish
from lamplit.core.marks import Marks, differences, edited, write_edits
from lamplit.core.messages import ENGLISH, gettext, in_a_row
from lamplit.core.prng import Random
from lamplit.core.reasoning import AnyReasoner, Grade, Technique
from lamplit.formats.puzzlink import write_path
from lamplit.formats.reader import read_puzzle
from lamplit.library import DRILL_LENGTH, DRILLS_FILE, Lesson, Library, write_lessons
from lamplit.logic.chains import hardest, length
from lamplit.logic.coach import Coach
from lamplit.logic.explain import effort, explain
from lamplit.logic.generate import generate
from lamplit.logic.proof import exhaust, reasoning_budget
from lamplit.logic.steps import Step, after, techniques_of
from lamplit.project import CHARTS, read_library
from lamplit.publish.arguments import Parser
from lamplit.registry import GAMES, game_named

_SUMMARY = gettext("Find ten positions for each technique's drill, on all cores.")
_FIRST_SEED = 3_100_000_000
_MOST_SEEDS = 40_000
_SEEDS_PER_BATCH = 60
_SIZES = slice(1, 5)  # of a game's: a board must be legible on a phone, beside the lesson's text
_LONGEST_CHAIN = 7
# What is tried on one puzzle, for one technique.
_WALKS = 30
_MOST_BOARDS = 40
_MOST_TRIES = 60
_SAMPLES_OF_NOTES = 60
_MOST_NOTES = 4
_POSITIONS_COMPARED = 2
# The plainest are chosen from at least so many, where the technique is common enough.
_SEEDS_TO_CHOOSE_FROM = 60


class _Found(NamedTuple):
    """A position. They sort with the plainest first."""

    sentences: int  # and pencil marks, which take as much reading
    cells: int
    fingerprint: str
    lesson: Lesson


def make_drills(game: AnyGame, library: Library, pool: Executor) -> list[Lesson]:
    """Return the positions of every drill, each on a board of its own, or raise GenerationError."""
    charts = (read_puzzle(chart.puzzle, [game]).puzzle for chart in library.charts(game))
    taken = set(map(game.fingerprint, charts))
    found: dict[str, dict[str, _Found]] = {each.id: {} for each in techniques_of(game)}
    for first in range(0, _MOST_SEEDS, _SEEDS_PER_BATCH):
        lacking = [each for each in techniques_of(game) if len(found[each.id]) < DRILL_LENGTH]
        if not lacking and first >= _SEEDS_TO_CHOOSE_FROM:
            return [each.lesson for boards in found.values() for each in _plainest(boards)]
        wanted = techniques_of(game) if first < _SEEDS_TO_CHOOSE_FROM else lacking
        kinds = cycle(_kinds_of_puzzle(game, _least_grade(wanted)))
        jobs = list(enumerate(islice(kinds, _SEEDS_PER_BATCH), _FIRST_SEED + first))
        for positions in pool.map(
            partial(_positions_of_seed, game.about.id, {each.id for each in wanted}), jobs
        ):
            for each in positions:
                if each.fingerprint not in taken:
                    found[each.lesson.technique].setdefault(each.fingerprint, each)
    names = in_a_row([each.id for each in lacking])
    message = gettext("Too few positions teach {techniques}.", techniques=names)
    raise GenerationError("seed-failed", message)


def _plainest(boards: dict[str, _Found]) -> list[_Found]:
    return sorted(boards.values())[:DRILL_LENGTH]


def _least_grade(wanted: list[Technique[Any]]) -> Grade:
    """A harder puzzle has the easier techniques too, so it serves for all."""
    return min(Grade.HARD, max(each.tier for each in wanted))


def _kinds_of_puzzle(game: AnyGame, easiest: Grade) -> list[tuple[int, Grade]]:
    sizes = game.setter.sizes[_SIZES]
    return [
        (size, grade)
        for size in sizes
        for grade in game.setter.grades(Grid(size, size))
        if grade >= easiest
    ]


def _positions_of_seed(
    name: str, wanted: set[str], job: tuple[int, tuple[int, Grade]]
) -> list[_Found]:
    """Return a puzzle's plainest position for each technique that it can teach."""
    game, (seed, (size, grade)) = game_named(name), job
    techniques = [each for each in techniques_of(game) if each.id in wanted and each.tier <= grade]
    found: list[_Found] = []
    with suppress(GenerationError):
        puzzle, solution, _ = finish(generate(game, Order.square(size, grade), seed))
        random = Random(seed)
        for technique in techniques:
            boards = _boards_needing(technique.tier, game, puzzle, solution, random)
            coaches = (
                Coach(game, puzzle, marks, solution) for marks in islice(boards, _MOST_BOARDS)
            )
            tries = (each for coach in coaches for each in _ripe(coach, technique, random))
            taught = filter(
                None, (_taught_at(coach, technique) for coach in islice(tries, _MOST_TRIES))
            )
            found += islice(taught, _POSITIONS_COMPARED)
    return sorted(found, key=lambda each: each.sentences)


def _boards_needing(
    tier: Grade, game: AnyGame, puzzle: Puzzle, solution: Marks, random: Random
) -> Iterator[Marks]:
    """Yield boards on which all easier moves are made. From one to the next, a mark is given."""
    reasoner, seen = game.reasoner(puzzle), set()
    for _ in range(1 if tier is Grade.EASY else _WALKS):
        marks = game.starting_marks(puzzle)
        while True:
            if tier > Grade.EASY:
                budget = reasoning_budget()
                job = exhaust(reasoner, reasoner.candidates(marks), budget, Grade(tier - 1))
                marks = reasoner.marks(finish(job))
            if game.is_won(puzzle, marks):
                break
            if tuple(marks) not in seen:
                seen.add(tuple(marks))
                yield marks
            slot = random.choice(list(differences(marks, solution)))
            marks = edited(marks, {slot: solution[slot]})


def _ripe(coach: Coach, technique: Technique[Any], random: Random) -> Iterator[Coach]:
    """Yield a board if a technique sees anything there, and then that with a few pencil marks.

    The rarest techniques are hardly ever the easiest move without those.
    """
    reasoner, start = coach.reasoner, coach.start
    if technique.tier in (Grade.EASY, Grade.EXPERT):
        yield coach
        return
    budget = reasoning_budget()
    stalled = finish(exhaust(reasoner, start, budget, Grade(technique.tier - 1)))
    if any(technique.find(reasoner.look(stalled))):
        yield coach
    truth, seen = reasoner.truth(coach.solution), {0}
    assumptions = reasoner.assumptions(reasoner.look(stalled))
    facts = [each.otherwise for each in assumptions if not each.otherwise & truth]
    for _ in range(_SAMPLES_OF_NOTES):
        known = union(each for each in facts if each.bit_count() == 1 and random.below(2))
        for deduction in technique.find(reasoner.look(stalled & ~known)):
            needed = deduction.premises & known
            notes = (
                reasoner.notes(coach.marks, start, start & ~needed) if needed not in seen else {}
            )
            seen.add(needed)
            if 0 < len(notes) <= _MOST_NOTES:
                yield Coach(coach.game, coach.puzzle, edited(coach.marks, notes), coach.solution)


def _taught_at(coach: Coach, technique: Technique[Any]) -> _Found | None:
    game, puzzle, reasoner, start = coach.game, coach.puzzle, coach.reasoner, coach.start
    chain = finish(explain(reasoner, start, reasoning_budget(), technique.id))
    move = _move_of(reasoner, start, chain)
    if not move or hardest(chain) is not technique.tier or length(chain) > _LONGEST_CHAIN:
        return None
    if effort(chain) > effort(finish(coach.next_move())):
        return None
    # Explain must come to the same move within the drill.
    place = union(game.cells_of(puzzle, slot) for slot in move)
    if _move_of(reasoner, start, finish(coach.next_move(place, technique.id))) != move:
        return None
    edits = write_edits(differences(game.starting_marks(puzzle), coach.marks))
    lesson = Lesson(technique.id, write_path(game, puzzle), edits, write_edits(move))
    notes = len(differences(reasoner.marks(start), coach.marks))
    return _Found(length(chain) + 2 * notes, puzzle.grid.size, game.fingerprint(puzzle), lesson)


def _move_of(reasoner: AnyReasoner, start: int, chain: list[Step]) -> dict[int, int]:
    return differences(reasoner.marks(start), reasoner.marks(after(chain, start)))


def main(out: Path) -> None:
    """Write each game's drills."""
    with ProcessPoolExecutor() as pool:
        for game in GAMES:
            text = write_lessons(make_drills(game, read_library(), pool))
            path = out / game.about.id / DRILLS_FILE
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    parser = Parser(ENGLISH, description=_SUMMARY)
    parser.add_argument(
        "--out", type=Path, default=CHARTS, help=gettext("default: {folder}", folder="charts/")
    )
    try:
        main(parser.parse_args().out)
    except LamplitError as error:
        sys.exit(str(gettext("error: {cause}", cause=error.cause)))
