"""Where the project's own files are on this computer. The page never needs them."""

from functools import cache
from pathlib import Path

from lamplit.library import Library

_PACKAGE = Path(__file__).resolve().parent
# A wheel keeps them inside the package; a checkout, at its top.
PROJECT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[2]
CHARTS = PROJECT / "charts"


@cache
def read_library(folder: Path = CHARTS) -> Library:
    """Read a folder of puzzles: by default, the one that ships with Lamplit."""
    paths = sorted(folder.rglob("[!.]*.jsonl"))
    return Library({path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in paths})
