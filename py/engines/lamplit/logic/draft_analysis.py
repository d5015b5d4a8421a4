"""What a setter wants to know of a draft beyond its verdict.

Each search here is one of many, so it gets a small budget. One that runs out proves nothing, and
then less is claimed: all that is reported is true.
"""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from lamplit.core.drafts import Draft
from lamplit.core.editor import Editor
from lamplit.core.game import AnyGame, Puzzle
from lamplit.core.grid import bits
from lamplit.core.jobs import Budget, Job
from lamplit.core.marks import Fit, Marks, edited
from lamplit.core.reasoning import Grade
from lamplit.core.search import Status, Verdict
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import Proof, reasoning_budget

_STEPS_OF_A_SEARCH = 20_000
_WORK_OF_A_SEARCH = 300_000_000
_STEPS_OF_ALL_SEARCHES = 150_000
_STEPS_TO_SET_UP = 50  # so that even searches that take no step come to an end
_CELLS_PER_STEP = 20


class Settling(NamedTuple):
    """When a place gets its mark, in a solve that always takes the easiest step."""

    cells: tuple[int, ...]  # one, or the ends of a link
    turn: int  # counted from 1. The marks of one step share theirs
    tier: Grade  # of the hardest step since the turn before


class Spares(NamedTuple):
    """Clues that could go: any one of them or, if the editor says so, all."""

    cells: list[int]
    is_complete: bool  # whether every other clue is known to be needed


def searches_budget() -> Budget:
    """Return what all the searches behind one answer may cost."""
    return Budget(_STEPS_OF_ALL_SEARCHES)


def quick_verdict(
    game: AnyGame, puzzle: Puzzle, budget: Budget, fixed_marks: Marks | None = None
) -> Job[Verdict]:
    """Count solutions within a small share of a budget."""
    yield
    budget.spend(_STEPS_TO_SET_UP + puzzle.grid.size // _CELLS_PER_STEP)
    share = Budget(_STEPS_OF_A_SEARCH, budget, most_work=_WORK_OF_A_SEARCH)
    return (yield from game.solve(puzzle, share, fixed_marks))


def deduced(game: AnyGame, puzzle: Puzzle) -> Job[Marks]:
    """Return what a player could write without a what-if."""
    proof = yield from prove_from_clues(game, puzzle, reasoning_budget(), Grade.HARD)
    return game.reasoner(puzzle).marks(proof.end)


def forced(editor: Editor, puzzle: Puzzle, known: Marks, solutions: Iterable[Marks]) -> Job[Marks]:
    """Add to some forced marks those that only a search shows to be in every solution."""
    game, budget = editor.game, searches_budget()
    marks, seen = list(known), list(solutions)
    for slot, answer in enumerate(seen[0]):
        claim = editor.claims.get(answer)
        if claim is None or marks[slot] or budget.exhausted:
            continue
        if any(game.fit(claim.mark, other[slot]) is Fit.WRONG for other in seen):
            continue
        for rival in claim.rivals:
            verdict = yield from quick_verdict(game, puzzle, budget, edited(marks, {slot: rival}))
            if verdict.status is not Status.NONE:
                seen += verdict.solutions
                break
        else:
            marks[slot] = claim.mark
    return marks


def clash(editor: Editor, draft: Draft, near: int) -> Job[list[int]]:
    """Return few clues that have no solution by themselves, near some cells if possible.

    This is Junker's QuickXplain. There are none if the draft fails whatever its clues say.
    """
    game, budget = editor.game, searches_budget()

    def clashes(kept: Sequence[int]) -> Job[bool]:
        if budget.exhausted:
            return False
        puzzle = editor.puzzle_of(editor.loosened(draft, [*draft.clues.keys() - kept]))
        return (yield from quick_verdict(game, puzzle, budget)).status is Status.NONE

    def needed(kept: list[int], suspects: list[int]) -> Job[list[int]]:
        """Narrow down suspects that are known to clash, with the help of the kept clues."""
        if len(suspects) <= 1:
            return suspects
        nearer, further = suspects[: len(suspects) // 2], suspects[len(suspects) // 2 :]
        if (yield from clashes(kept + nearer)):
            return (yield from needed(kept, nearer))
        further = yield from needed(kept + nearer, further)
        if (yield from clashes(kept + further)):
            return further
        return (yield from needed(kept + further, nearer)) + further

    if (yield from clashes([])):
        return []
    origin = next(bits(near), 0)
    cells = sorted(_telling(editor, draft), key=partial(draft.grid.squared_distance, origin))
    return sorted((yield from needed([], cells)))


def dead_end(game: AnyGame, puzzle: Puzzle) -> Job[int]:
    """Return the cells at which a player's reasoning breaks a rule, if it gets that far."""
    reasoner = game.reasoner(puzzle)
    proof = yield from prove_from_clues(game, puzzle, reasoning_budget(), Grade.HARD)
    broken = reasoner.contradiction(reasoner.look(proof.end))
    if broken is None:
        return 0
    return broken.sentence.cells(concluded=False) | broken.sentence.cells(concluded=True)


def spare_clues(editor: Editor, draft: Draft) -> Job[Spares]:
    """Find the clues without which a draft keeps its single solution."""
    budget = searches_budget()
    cells: list[int] = []
    is_complete = True
    for cell in _telling(editor, draft):
        if budget.exhausted:
            return Spares(cells, is_complete=False)
        gone = cells if editor.are_spares_joint else []
        puzzle = editor.puzzle_of(editor.loosened(draft, [*gone, cell]))
        status = (yield from quick_verdict(editor.game, puzzle, budget)).status
        is_complete &= status is not Status.UNDECIDED
        if status is Status.UNIQUE:
            cells.append(cell)
    return Spares(cells, is_complete)


def unravelling(game: AnyGame, puzzle: Puzzle, proof: Proof) -> Job[list[Settling]]:
    """List the places that a proof marks, in order. A link counts when it gets its last bridge."""
    reasoner, grid = game.reasoner(puzzle), puzzle.grid
    places: dict[tuple[int, ...], tuple[int, Grade]] = {}
    before, tier = proof.start, Grade.EASY
    for index, step in enumerate(proof.steps):
        yield
        after, tier = before & ~step.deduction.eliminated, max(tier, step.technique.tier)
        marked = [list(map(int, at)) for *at, mark in reasoner.export_sets(before, after) if mark]
        for at in marked:
            places[tuple(map(grid.cell, at[::2], at[1::2]))] = index, tier
        before, tier = after, Grade.EASY if marked else tier
    steps = sorted({index for index, _ in places.values()})
    turns = {index: turn for turn, index in enumerate(steps, 1)}
    settlings = (Settling(cells, turns[index], tier) for cells, (index, tier) in places.items())
    return sorted(settlings, key=lambda settling: settling.turn)


def _telling(editor: Editor, draft: Draft) -> list[int]:
    """List the clues that say anything that could be taken back."""
    silent = editor.loosened(draft, list(draft.clues)).clues.items()
    return sorted(cell for cell, _ in draft.clues.items() - silent)
