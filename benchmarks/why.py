"""How well "Why here?" and Explain meet the moves that people made in recorded solves.

Usage: .venv/bin/python benchmarks/why.py CORPUS

At each position of a solve it asks about the place that was played next, and checks every step
against the solution. "Singly" counts each use of a technique, even where a run is told as one.
"""

import json
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from statistics import quantiles

from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import union
from lamplit.core.jobs import finish
from lamplit.core.marks import Marks, differences, edited
from lamplit.formats.reader import read_puzzle
from lamplit.logic.chains import length
from lamplit.logic.coach import Coach, open_slot
from lamplit.logic.steps import after
from lamplit.play.hints import nearest_solution
from lamplit.registry import GAMES

FEW_STEPS = 3
NEAR = 2  # cells


def positions(link: str, moves: list[list[int]]) -> Iterator[tuple[Coach, int]]:
    """Yield each position of a solve, with the slot that was played next."""
    game, puzzle, marks = read_puzzle(link, GAMES)
    solution = finish(nearest_solution(game, puzzle, marks))
    for *place, value in moves:
        cells = [puzzle.grid.cell(*each) for each in zip(place[::2], place[1::2], strict=True)]
        slot = open_slot(game, puzzle, cells)
        yield Coach(game, puzzle, marks, solution), slot
        marks = edited(marks, {slot: value if len(cells) == 2 else solution[slot]})


def are_near(puzzle: Puzzle, cells: int, others: int) -> bool:
    """Tell whether any two of these are within two rows and two columns of each other."""
    for _ in range(NEAR):
        cells = puzzle.grid.spread_with_corners(cells)
    return bool(cells & others)


def explained_in_turn(game: AnyGame, puzzle: Puzzle, marks: Marks) -> Iterator[bool]:
    """Follow Explain through a puzzle, and yield whether each move is near the one before."""
    solution, last = finish(nearest_solution(game, puzzle, marks)), 0
    while steps := finish((coach := Coach(game, puzzle, marks, solution)).next_move(last)):
        reasoner, end = coach.reasoner, after(steps, coach.start)
        move = differences(reasoner.marks(coach.start), reasoner.marks(end))
        move = move or reasoner.notes(marks, coach.start, end)
        cells = union(game.cells_of(puzzle, slot) for slot in move)
        if last:
            yield are_near(puzzle, last, cells)
        marks, last = edited(marks, move), cells


def main(corpus: Path) -> None:
    """Print a line for each game."""
    tallies: dict[str, Counter[str]] = defaultdict(Counter)
    times: dict[str, list[float]] = defaultdict(list)
    for solve in map(json.loads, (corpus / "solves.jsonl").read_text("utf-8").splitlines()):
        game, puzzle, bare = read_puzzle(solve["link"], GAMES)
        tally, last = tallies[game.about.id], 0
        for coach, slot in positions(solve["link"], solve["marks"]):
            started = time.perf_counter()
            steps = finish(coach.why(slot))
            times[game.about.id].append(1000 * (time.perf_counter() - started))
            is_plain = bool(steps) and not any(step.refutation for step in steps)
            truth, cells = coach.reasoner.truth(coach.solution), game.cells_of(puzzle, slot)
            tally.update(
                moves=1,
                few=is_plain and length(steps) <= FEW_STEPS,
                singly=is_plain and len(steps) <= FEW_STEPS,
                wrong=sum(bool(step.claimed & truth) for step in steps),
                theirs=are_near(puzzle, last, cells),
            )
            last = cells
        for is_near in explained_in_turn(game, puzzle, bare):
            tally.update(explained=1, ours=is_near)

    print("| Game | Moves | In three steps | Singly | Wrong | ms | Near: Explain | People |")
    for name, tally in tallies.items():
        few, singly, theirs = (tally[each] / tally["moves"] for each in ("few", "singly", "theirs"))
        cuts = quantiles(times[name], n=20)
        print(
            f"| {name} | {tally['moves']} | {few:.1%} | {singly:.1%} | {tally['wrong']} "
            f"| {cuts[9]:.0f} / {cuts[18]:.0f} | {tally['ours'] / tally['explained']:.0%} "
            f"| {theirs:.0%} |"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
