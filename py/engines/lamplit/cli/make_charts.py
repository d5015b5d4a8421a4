"""`python -m lamplit.cli.make_charts`: make what charts/ lacks, and prove every chart afresh.

A shelf that exists keeps its clues and its order, since a chart's id is a promise.
"""

import os
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rich.progress import MofNCompleteColumn, Progress

from lamplit.cli.make_lessons import find_lessons
from lamplit.core.errors import GenerationError, LamplitError
from lamplit.core.game import AnyGame, ChartPlan, Order
from lamplit.core.jobs import finish
from lamplit.core.messages import ENGLISH, gettext
from lamplit.core.reasoning import Grade
from lamplit.formats.puzzlink import write_path
from lamplit.formats.reader import read_puzzle
from lamplit.library import (
    LESSONS_FILE,
    Chart,
    chart_id,
    read_shelf,
    shelf_file_name,
    write_lessons,
    write_shelf,
)
from lamplit.logic.generate import generate, prove_from_clues
from lamplit.logic.proof import reasoning_budget
from lamplit.logic.replay import write_proof
from lamplit.project import CHARTS
from lamplit.publish.arguments import Parser
from lamplit.registry import GAMES, game_named

_SUMMARY = gettext("Make what charts/ lacks, and prove every chart afresh.")
_MOST_SEEDS = 3_000
_SEEDS_PER_BATCH = 4 * (os.cpu_count() or 1)


class _Candidate(NamedTuple):
    grade: Grade
    effort: int
    puzzle: str
    identities: list[str]
    has_virtue: bool


def make_charts(games: list[AnyGame], folder: Path) -> None:
    """Write every shelf of these games. The result does not depend on the number of cores."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with ProcessPoolExecutor() as pool, Progress(*columns) as progress:
        for game in games:
            own_folder = folder / game.about.id
            own_folder.mkdir(parents=True, exist_ok=True)
            charts = []
            for size in game.chart_plan.shelves if game.chart_plan else ():
                charts += _write_shelf(
                    game, size, own_folder / shelf_file_name(size), pool, progress
                )
            if not (own_folder / LESSONS_FILE).exists():
                label = gettext("Finding {game}'s lessons", game=game.about.name)
                task = progress.add_task(str(label), total=1)
                text = write_lessons(find_lessons(game, charts, pool))
                (own_folder / LESSONS_FILE).write_text(text, encoding="utf-8", newline="\n")
                progress.advance(task)


def _write_shelf(
    game: AnyGame, size: int, path: Path, pool: Executor, progress: Progress
) -> list[str]:
    """Prove a shelf's puzzles, which are chosen first if there are none, and return them."""
    assert game.chart_plan is not None
    if path.exists():
        puzzles = [chart.puzzle for chart in read_shelf(path.read_text("utf-8"))]
    else:
        puzzles = _choose_shelf(game, game.chart_plan, size, pool, progress)
    ids = [chart_id(size, number) for number in range(1, len(puzzles) + 1)]
    proved = pool.map(_proved_chart, ids, puzzles)
    label = gettext("Proving {game} {size}×{size}", game=game.about.name, size=size)
    text = write_shelf(progress.track(proved, len(ids), description=str(label)))
    path.write_text(text, encoding="utf-8", newline="\n")
    return puzzles


def _choose_shelf(
    game: AnyGame, plan: ChartPlan, size: int, pool: Executor, progress: Progress
) -> list[str]:
    counts = plan.shelves[size]
    label = gettext("Making {game} {size}×{size}", game=game.about.name, size=size)
    task = progress.add_task(str(label), total=sum(counts.values()))
    chosen: list[_Candidate] = []
    taken: set[str] = set()
    # The hardest puzzles are the scarcest and the likeliest to have the virtue, so they go first.
    for grade in sorted(counts, reverse=True):
        candidates = _candidates(game, size, grade, pool)
        wanted = len(chosen) + counts[grade]
        while len(chosen) < wanted:
            candidate = next(candidates)
            lacks_virtue = sum(each.has_virtue for each in chosen) < plan.virtuous.get(size, 0)
            if taken.isdisjoint(candidate.identities) and (
                candidate.has_virtue or not lacks_virtue
            ):
                taken.update(candidate.identities)
                chosen.append(candidate)
                progress.advance(task)
    return [candidate.puzzle for candidate in sorted(chosen)]


def _candidates(game: AnyGame, size: int, grade: Grade, pool: Executor) -> Iterator[_Candidate]:
    for first in range(0, _MOST_SEEDS, _SEEDS_PER_BATCH):
        seeds = range(first, first + _SEEDS_PER_BATCH)
        yield from filter(None, pool.map(partial(_candidate, game.about.id, size, grade), seeds))
    message = gettext(
        "{seeds} seeds give too few {grade} {game} charts at {size}×{size}.",
        seeds=_MOST_SEEDS,
        grade=grade.label,
        game=game.about.name,
        size=size,
    )
    raise GenerationError("seed-failed", message)


def _candidate(name: str, size: int, grade: Grade, seed: int) -> _Candidate | None:
    game = game_named(name)
    assert game.chart_plan is not None
    try:
        puzzle, solution, proof = finish(generate(game, Order.square(size, grade), seed))
    except GenerationError:
        return None
    identities = game.chart_plan.identities(puzzle, solution)
    has_virtue = game.chart_plan.has_virtue(puzzle, solution)
    return _Candidate(grade, proof.effort, write_path(game, puzzle), identities, has_virtue)


def _proved_chart(name: str, link: str) -> Chart:
    game, puzzle, _ = read_puzzle(link, GAMES)
    proof = finish(prove_from_clues(game, puzzle, reasoning_budget()))
    if proof.grade is None:
        message = gettext(
            "The techniques no longer finish {game} {chart}.", game=game.about.id, chart=name
        )
        raise LamplitError("bad-proof", message)
    return Chart(name, link, proof.grade, write_proof(proof))


if __name__ == "__main__":
    parser = Parser(ENGLISH, description=_SUMMARY)
    parser.add_argument(
        "--out", type=Path, default=CHARTS, help=gettext("default: {folder}", folder="charts/")
    )
    try:
        make_charts(GAMES, parser.parse_args().out)
    except LamplitError as error:
        sys.exit(str(gettext("error: {cause}", cause=error.cause)))
