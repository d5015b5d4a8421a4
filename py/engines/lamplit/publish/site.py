"""What goes into the built site."""

import json
import shutil
import tempfile
import zipfile
from pathlib import Path

from lamplit.api.app import App
from lamplit.publish import node
from lamplit.publish.notices import write_notices
from lamplit.publish.output import deliver

PACKAGE = Path(__file__).resolve().parent.parent
PROJECT = PACKAGE.parents[2]
SITE = PROJECT / "site"

_HOST_ONLY = ("cli", "publish", "__main__.py")
_STATIC_FILES = ("index.html", "icon.svg")
_RUNTIME_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def build_site(out: Path) -> None:
    """Build the whole site aside, and only then move it to `out`."""
    modules = node.install_packages(SITE)
    with tempfile.TemporaryDirectory(prefix="lamplit-") as scratch:
        built = Path(scratch)
        _copy(SITE, _STATIC_FILES, built)
        _copy(modules / "pyodide", _RUNTIME_FILES, built / "pyodide")
        _zip_engines(built / "engines.zip")
        _write_home_screen(built / "home.json")
        node.run("node", "bundle.mjs", str(built), cwd=SITE)
        write_notices(PROJECT, built / "licences.txt")
        deliver(built, out)


def _copy(source: Path, names: tuple[str, ...], destination: Path) -> None:
    destination.mkdir(exist_ok=True)
    for name in names:
        shutil.copyfile(source / name, destination / name)


def _zip_engines(destination: Path) -> None:
    with zipfile.ZipFile(destination, "w") as archive:
        for path in sorted(PACKAGE.rglob("*.py")):
            inside = path.relative_to(PACKAGE)
            if inside.parts[0] not in _HOST_ONLY:
                # ZipInfo's fixed date gives the same bytes in every build.
                entry = zipfile.ZipInfo(f"lamplit/{inside.as_posix()}")
                archive.writestr(entry, path.read_bytes(), zipfile.ZIP_DEFLATED)


def _write_home_screen(destination: Path) -> None:
    """Write what the engine would say about `#/`, for the page to draw while Python loads."""
    reply = App().answer(json.dumps({"op": "open", "route": "#/"}))
    destination.write_text(json.dumps(reply["screen"], separators=(",", ":")), encoding="utf-8")
