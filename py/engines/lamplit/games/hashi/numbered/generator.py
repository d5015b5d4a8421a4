"""The Hashi puzzle of a size and a seed, which is the same on every device and in every release."""

from lamplit.core.errors import GenerationError
from lamplit.core.jobs import Budget, Job
from lamplit.core.messages import gettext
from lamplit.core.prng import Random
from lamplit.core.search import Status
from lamplit.games.hashi import oracle
from lamplit.games.hashi.model import Puzzle
from lamplit.games.hashi.numbered.growth import grow
from lamplit.games.hashi.numbered.prover import prove

SIZES = range(5, 13)
MAX_CANDIDATES = 64
MAX_STEPS = 1_000_000
MAX_PROOF_STEPS = 100_000


def from_seed(size: int, seed: int) -> Job[Puzzle]:
    """Return the seed's first candidate that both solvers find unique, or raise GenerationError."""
    random = Random(size, seed)
    budget = Budget(MAX_STEPS)
    for _ in range(MAX_CANDIDATES):
        yield
        candidate = grow(size, random)
        if candidate is None:
            continue
        screening = yield from oracle.solve(candidate, budget)
        if screening.status is Status.UNIQUE:
            proof = yield from prove(candidate, Budget(MAX_PROOF_STEPS, parent=budget))
            if proof.status is Status.UNIQUE:
                return candidate
        if budget.exhausted:
            break
    message = gettext(
        "Seed {seed} gives no {size}×{size} puzzle with a proved single solution. Try another.",
        seed=seed,
        size=size,
    )
    raise GenerationError("seed-failed", message)
