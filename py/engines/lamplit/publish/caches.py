"""Keeping the builder's caches from growing for ever."""

import os
import shutil
from contextlib import suppress
from pathlib import Path


def keep_recent(used: Path, count: int) -> None:
    """Note that a cached folder was just used, and keep only the `count` last used beside it."""
    os.utime(used)
    with suppress(FileNotFoundError):  # another build is tidying too
        folders = sorted(used.parent.iterdir(), key=lambda folder: folder.stat().st_mtime)
        for folder in folders[:-count]:
            shutil.rmtree(folder, ignore_errors=True)
