"""What every seeded Hashi puzzle promises, checked from outside."""

from lamplit.core.errors import GenerationError
from lamplit.core.jobs import finish
from lamplit.registry import game_named
from support.engine import board_of
from support.judges import sat
from support.judges.board import status_of


def faults_of_seed(size: int, seed: int) -> list[str]:
    """Return what is wrong with a seed's puzzle: normally nothing."""
    hashi = game_named("hashi")
    try:
        board = board_of(hashi, finish(hashi.numbered.generate(size, seed)))
    except GenerationError:
        return ["no puzzle"]
    faults = []
    if (board.width, board.height) != (size, size):
        faults.append(f"the board is {board.width} by {board.height}")
    if not 4 <= size * size / len(board.clues) <= 6:
        faults.append(f"{len(board.clues)} islands")
    if any(other in board.clues for island in board.clues for other in board.around(island)):
        faults.append("two islands share a side")
    if (status := status_of(sat.solutions(board))) != "unique":
        faults.append(f"SAT says {status}")
    return faults
