"""What tests/run.py sets up. It runs before anything is installed: standard library only."""

import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


class SetupError(Exception):
    """Something that the checks need could not be provided. The message says what to do."""


def succeeds(*command: str) -> bool:
    """Run a command in the project's folder, in view of the user."""
    return subprocess.call(command, cwd=ROOT) == 0
