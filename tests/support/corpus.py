"""Published puzzles. They belong to their setters, so they are kept outside the project."""

import json
import os
from pathlib import Path

import pytest

from harness import ROOT


def corpus_lines(name: str) -> list[dict]:
    """Return the records of one file, or skip the test if there is no corpus."""
    folder = Path(os.environ.get("LAMPLIT_CORPUS") or ROOT.parent / "shared" / "corpus")
    if not folder.is_dir():
        pytest.skip(f"no published puzzles in {folder}; set LAMPLIT_CORPUS to their folder")
    lines = (folder / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]
