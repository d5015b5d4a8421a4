"""Playing any game through its tools and targets alone, as the page does."""

from contextlib import suppress

from lamplit.core.errors import MoveError
from lamplit.core.marks import Intent
from support.engine import solve

_MOST_REPEATS = 2  # a double bridge


def every_intent(game, puzzle) -> list[Intent]:
    """Return each tool's use on each cell, or on each link."""

    def cell(name):
        return puzzle.grid.cell(*map(int, name.split(",")))

    targets = game.targets(puzzle)
    if game.controls["gesture"] == "link":
        spots = [(at["cell"], other) for at in targets for other in at["links"].values()]
    else:
        spots = [(at["cell"],) for at in targets]
    tools = [
        tool[form] for tool in game.controls["tools"] for form in ("id", "pencil") if form in tool
    ]
    return [Intent(tool, tuple(map(cell, spot))) for spot in spots for tool in tools]


def winning_intents(game, puzzle) -> list[Intent]:
    """Return moves that lead from the bare clues to the solution, each changing the board."""
    solution = solve(game, puzzle).solution
    assert solution is not None, "this puzzle cannot be won"
    marks = list(game.starting_marks(puzzle))
    moves = []
    for intent in every_intent(game, puzzle):
        trial = list(marks)
        with suppress(MoveError):
            for repeats in range(1, _MOST_REPEATS + 1):
                edits = game.play(puzzle, trial, intent)
                trial = [edits.get(slot, mark) for slot, mark in enumerate(trial)]
                if edits and all(marks[slot] != trial[slot] == solution[slot] for slot in edits):
                    marks = trial
                    moves += [intent] * repeats
                    break
    return moves
