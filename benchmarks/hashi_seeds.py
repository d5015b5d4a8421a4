"""Check a run of Hashi seeds at every size: a puzzle, the right density, and unique by SAT.

Run `python tests/run.py` once to make .venv, then `.venv/bin/python benchmarks/hashi_seeds.py`.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from lamplit.games.hashi.numbered.generator import SIZES
from support.hashi_seeds import faults_of_seed


def main() -> int:
    """Print each size's failures, and return 1 if there are any."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=1000, help="at each size (default 1000)")
    parser.add_argument("--first", type=int, default=0, help="the first seed (default 0)")
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.seeds)

    total = 0
    with ProcessPoolExecutor() as pool:
        for size in SIZES:
            results = pool.map(partial(faults_of_seed, size), seeds, chunksize=25)
            failed = {seed: faults for seed, faults in zip(seeds, results, strict=True) if faults}
            print(f"{size:2}x{size:<2}  {len(failed)} of {len(seeds)} seeds failed", flush=True)
            for seed, faults in failed.items():
                print(f"       seed {seed}: {', '.join(faults)}")
            total += len(failed)
    return 1 if total else 0


if __name__ == "__main__":
    sys.exit(main())
