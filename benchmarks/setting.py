"""Compare generated puzzles with published ones, and time their making.

Usage: .venv/bin/python benchmarks/setting.py CORPUS [--pairs N] [--sheets DIR]

For an even sample of the published puzzles that are of a size we make, it generates one of the same
size, grade and symmetry. `--sheets` also draws both sides shuffled, with the key in a file apart.
"""

import argparse
import json
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import Any, NamedTuple

from in_browser import chromium, p95

from lamplit.cli.curating import longest_percent, stretches
from lamplit.core.game import AnyGame, Order
from lamplit.core.grid import mask_of
from lamplit.core.jobs import finish
from lamplit.core.pictures import picture
from lamplit.core.reasoning import Grade
from lamplit.core.svg import to_svg
from lamplit.logic.generate import generate, prove_from_clues
from lamplit.logic.proof import Proof, reasoning_budget
from lamplit.registry import GAMES
from support.engine import read

ON_A_SHEET = 20
SHEET_STYLE = """<style>
body { display: grid; grid-template-columns: repeat(5, 1fr); gap: 16px; font: 20px sans-serif }
svg { display: block; width: 330px; height: 300px }
</style>"""


class Sample(NamedTuple):
    """A puzzle of either side."""

    puzzle: Any
    proof: Proof
    clues: dict[int, int]


def sample_of(game: AnyGame, puzzle: Any) -> Sample:  # noqa: ANN401
    """Prove a puzzle and list its clues by cell."""
    proof = finish(prove_from_clues(game, puzzle, reasoning_budget()))
    if game.about.id == "hakoiri":
        return Sample(puzzle, proof, {i: each for i, each in enumerate(puzzle.givens) if each})
    return Sample(puzzle, proof, {cell: each or 0 for cell, each in puzzle.numbers.items()})


def is_symmetric(sample: Sample) -> bool:
    """Tell whether the clues' places survive a half turn."""
    return sample.puzzle.grid.half_turn(mask_of(sample.clues)) == mask_of(sample.clues)


def empty_lines(sample: Sample) -> tuple[int, int]:
    """Count the rows and columns without a clue, and all of them."""
    grid = sample.puzzle.grid
    rows, cols = zip(*map(grid.row_col, sample.clues), strict=True)
    lines = grid.width + grid.height
    return lines - len(set(rows)) - len(set(cols)), lines


def cells_and_clues(sample: Sample) -> tuple[int, int]:
    """Count both."""
    return sample.puzzle.grid.size, len(sample.clues)


def among_clues(test: Callable[[int], bool]) -> Callable[[Sample], tuple[int, int]]:
    """Make a measure of the share of clues that pass a test."""
    return lambda sample: (sum(map(test, sample.clues.values())), len(sample.clues))


# For each game: a label, what gives a sample's numerator and denominator, and a format.
MEASURES: dict[str, list[tuple[str, Callable[[Sample], tuple[int, int]], str]]] = {
    "hakoiri": [
        ("cells given", lambda each: cells_and_clues(each)[::-1], ".0%"),
        (
            "cells for each room",
            lambda each: (each.puzzle.grid.size, len(each.puzzle.rooms)),
            ".1f",
        ),
    ],
    "mochikoro": [
        ("cells for each number", cells_and_clues, ".1f"),
        (
            "cells for each number, from 10×10 up",
            lambda each: cells_and_clues(each) if each.puzzle.grid.size >= 100 else (0, 0),
            ".1f",
        ),
        ("numbers of 6 or more", among_clues(lambda number: number >= 6), ".0%"),
        ("ones", among_clues(lambda number: number == 1), ".0%"),
    ],
    "hashi": [
        ("cells for each island", cells_and_clues, ".1f"),
        ("empty rows and columns", empty_lines, ".1%"),
    ],
}


def figures(game: AnyGame, samples: list[Sample]) -> dict[str, str]:
    """Sum up one side."""
    found = {}
    symmetry = "symmetric clues", lambda each: (is_symmetric(each), 1), ".0%"
    for label, measure, style in (*MEASURES[game.about.id], symmetry):
        above, below = map(sum, zip(*map(measure, samples), strict=True))
        found[label] = format(above / below, style) if below else ""
    hard = [each for each in samples if (each.proof.grade or Grade.EASY) >= Grade.HARD]
    shares = [longest_percent(stretches(game.reasoner(each.puzzle), each.proof)) for each in hard]
    found["longest stretch without a hard step"] = f"{median(shares):.0f}%" if shares else ""
    return found


def published(game: AnyGame, corpus: Path, count: int) -> list[Sample]:
    """Return an even sample of the published puzzles whose sizes we make."""
    lines = (corpus / f"{game.about.id}.jsonl").read_text("utf-8").splitlines()
    puzzles = [read(json.loads(line)["link"])[1] for line in lines]
    sizes = game.setter.sizes
    fit = [each for each in puzzles if each.grid.width in sizes and each.grid.height in sizes]
    return [sample_of(game, fit[i * len(fit) // count]) for i in range(count)]


def twin(game: AnyGame, sample: Sample, seed: int) -> tuple[Sample, float]:
    """Generate a published puzzle's counterpart, and say how many seconds that took."""
    grid = sample.puzzle.grid
    grade = min(sample.proof.grade or Grade.EXPERT, game.setter.grades(grid)[-1])
    start = process_time()
    made = finish(generate(game, Order(grid, grade, is_symmetric(sample)), seed))
    seconds = process_time() - start
    return sample_of(game, made.puzzle), seconds


def draw_sheet(game: AnyGame, theirs: list[Sample], ours: list[Sample], folder: Path) -> None:
    """Photograph some of each side in a shuffled order, and write down which were ours."""
    random = Random(game.about.id)
    shown = [*random.sample(theirs, ON_A_SHEET // 2), *random.sample(ours, ON_A_SHEET // 2)]
    random.shuffle(shown)
    boards = [
        to_svg(picture(game, each.puzzle, game.starting_marks(each.puzzle))) for each in shown
    ]
    figures = "".join(f"<div>{number}{board}</div>" for number, board in enumerate(boards, 1))
    folder.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1760, "height": 1000})
        page.set_content(SHEET_STYLE + figures)
        page.screenshot(path=folder / f"{game.about.id}.png", full_page=True)
    key = [number for number, each in enumerate(shown, 1) if each in ours]
    (folder / f"{game.about.id}-key.txt").write_text(f"Generated: {key}\n", "utf-8")


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="a folder with a .jsonl file for each game")
    parser.add_argument("--pairs", type=int, default=40, help="for each game")
    parser.add_argument("--sheets", type=Path, help="a folder for the pictures")
    options = parser.parse_args()
    print("| | Published | Generated |\n|---|---|---|")
    for game in GAMES:
        theirs = published(game, options.corpus, options.pairs)
        twins = [twin(game, each, seed) for seed, each in enumerate(theirs)]
        ours, seconds = map(list, zip(*twins, strict=True))
        generated = figures(game, ours)
        for label, value in figures(game, theirs).items():
            print(f"| {game.about.name}, {label} | {value} | {generated[label]} |")
        timing = f"{median(seconds):.2f} / {p95(seconds):.2f}"
        print(f"| {game.about.name}, seconds natively, median / p95 | | {timing} |", flush=True)
        if options.sheets:
            draw_sheet(game, theirs, ours, options.sheets)


if __name__ == "__main__":
    main()
