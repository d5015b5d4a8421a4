"""The folder in which the site's sources meet their npm packages."""

import hashlib
import os
import shutil
from pathlib import Path

from lamplit.library import PROJECT
from lamplit.publish import node
from lamplit.publish.caches import keep_recent

_COPIES_KEPT = 3


def workshop() -> Path:
    """Return site/ with its packages installed.

    An installed package may be read-only, so its copy of site/ is worked on in the user's cache.
    """
    site = Path(PROJECT, "site")
    if not Path(PROJECT, "pyproject.toml").exists():
        site = _cached_copy(site)
    node.install_packages(site)
    return site


def _cached_copy(site: Path) -> Path:
    digest = hashlib.sha256()
    for path in sorted(site.rglob("*.*")):
        if path.suffix != ".pyc":  # pip writes these, differently each time
            digest.update(path.name.encode() + path.read_bytes())
    folder = _cache_folder() / "lamplit" / digest.hexdigest()[:16]
    shutil.copytree(site, folder / "site", dirs_exist_ok=True, copy_function=shutil.copyfile)
    keep_recent(folder, _COPIES_KEPT)
    return folder / "site"


def _cache_folder() -> Path:
    chosen = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(chosen) if chosen else Path.home() / ".cache"
