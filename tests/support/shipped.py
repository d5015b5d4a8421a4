"""Judging a puzzle that a generator made."""

from lamplit.core.game import Order
from lamplit.core.jobs import finish
from lamplit.logic.generate import prove_from_clues
from lamplit.logic.proof import reasoning_budget
from support.engine import board_of, read
from support.judges import sat


def order_met_by(link, *, must_be_fair=True):
    """Have python-sat find just one solution, and return the size, the grade and the symmetry."""
    game, puzzle, _ = read(link)
    board, grid = board_of(game, puzzle), puzzle.grid
    assert len(sat.solutions(board)) == 1, link
    proof = finish(prove_from_clues(game, puzzle, reasoning_budget()))
    assert proof.is_fair or not must_be_fair, link
    turned = {(grid.height - 1 - row, grid.width - 1 - col) for row, col in board.clues}
    return Order(grid, proof.grade, turned == set(board.clues))
