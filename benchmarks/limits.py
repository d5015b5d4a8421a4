"""Measure what the worst boards cost: CPU time, the longest stretch without a pause, and memory.

Usage: .venv/bin/python benchmarks/limits.py [--size 100x100] [--only WORD] [--tasks solve,prove]

Each board runs in a process of its own, so that the peak of memory is that board's. `ns` is the
time that one unit of counted work took: the prices in core/work.py aim at 1.
"""

import argparse
import json
import resource
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from time import process_time

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

import lamplit
from engines.huge_boards import BOARDS
from lamplit.core.jobs import Budget, Job
from lamplit.core.search import default_budget
from lamplit.logic.explain import explain
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import reasoning_budget
from support.engine import read
from support.tab import Tab, opening

Work = tuple[Job[str], Budget | None]


def solving(link: str) -> Work:
    """Count the solutions, as `lamplit.solve` does."""
    game, puzzle, _ = read(link)
    budget = default_budget()

    def job() -> Job[str]:
        return str((yield from game.solve(puzzle, budget)).status)

    return job(), budget


def proving(link: str) -> Work:
    """Grade the puzzle."""
    game, puzzle, _ = read(link)
    budget = reasoning_budget()

    def job() -> Job[str]:
        proof = yield from prove_from_clues(game, puzzle, budget)
        return f"{proof.grade or 'unfinished'} in {len(proof.steps)}"

    return job(), budget


def stepping(link: str) -> Work:
    """Find the steps to the first move, whether or not the solver has an answer."""
    game, puzzle, _ = read(link)
    budget = reasoning_budget()

    def job() -> Job[str]:
        reasoner = game.reasoner(puzzle)
        candidates = reasoner.candidates(game.starting_marks(puzzle))
        return f"{len((yield from explain(reasoner, candidates, budget)))} steps"

    return job(), budget


def explaining(link: str) -> Work:
    """Call `lamplit.explain`, which has no need to pause."""

    def job() -> Job[str]:
        yield
        return f"{len(json.dumps(lamplit.explain(link)))} bytes"

    return job(), None


def requesting(op: str) -> Callable[[str], Work]:
    """Open the board as the page does, and then send one request and see it through."""

    def job(link: str) -> Job[str]:
        tab = Tab()
        tab.route = tab.ask("open", route=opening(link))["screen"]["route"]
        yield
        if op != "work":
            tab.send("stop-check")
            yield
        reply = tab.send(op, cells=[])
        while reply.get("working"):
            yield
            reply = tab.send("work")
        return str(reply["error"]["code"]) if "error" in reply else "done"

    return lambda link: (job(link), None)


TASKS = {
    "solve": solving,
    "prove": proving,
    "step": stepping,
    "explain": explaining,
    "page-verdict": requesting("work"),
    "page-explain": requesting("explain"),
    "page-hint": requesting("hint"),
    "page-reveal": requesting("reveal"),
}


def measure(name: str, link: str, task: str) -> None:
    """Run one task, and print a line about it."""
    job, budget = TASKS[task](link)
    started = paused = process_time()
    stretch = 0.0
    outcome = None
    while outcome is None:
        try:
            next(job)
        except StopIteration as end:
            outcome = end.value
        stretch, paused = max(stretch, process_time() - paused), process_time()
    seconds = paused - started
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    price = f"{seconds * 1e9 / budget.work:5.2f} ns" if budget and budget.work > 1e8 else ""
    print(
        f"{name:26}{task:13}{seconds:5.1f} s, stretch {stretch:5.2f} s, {megabytes:4} MB "
        f"{price:8} {outcome}",
        flush=True,
    )


def main() -> None:
    """Measure every board, or those with a word in their names."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="100x100")
    parser.add_argument("--only", default="")
    parser.add_argument("--tasks", default=",".join(TASKS))
    options = parser.parse_args()
    if options.only in BOARDS:
        link = BOARDS[options.only](*map(int, options.size.split("x")))
        for task in options.tasks.split(","):
            measure(options.only, link, task)
        return
    for name in BOARDS:
        if options.only in name:
            command = [sys.executable, __file__, "--size", options.size, "--tasks", options.tasks]
            subprocess.run([*command, "--only", name], check=True)


if __name__ == "__main__":
    main()
