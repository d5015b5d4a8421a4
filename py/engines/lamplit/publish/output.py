"""Moving a finished build into a folder that may hold other people's files."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

from lamplit.core.messages import gettext
from lamplit.publish.errors import BuildError

_MANIFEST = ".lamplit-files.json"
_PARTIAL = ".lamplit-partial"
_ENTRY_POINTS = ("index.html", "sw.js")


def deliver(built: Path, out: Path) -> None:
    """Copy a build into `out`. Only files that an earlier build wrote are replaced or removed."""
    ours = _files_written_before(out)
    names = sorted(
        path.relative_to(built).as_posix() for path in built.rglob("*") if path.is_file()
    )
    for name in names:
        if (out / name).exists() and name not in ours:
            message = gettext(
                "{path} is in the way, and no build wrote it. "
                "Move it, or choose another folder with --out.",
                path=out / name,
            )
            raise BuildError(message)

    out.mkdir(parents=True, exist_ok=True)
    # Listed before they are written, so that an interrupted copy can be run again.
    _write_manifest(out, sorted(ours.union(names)))
    # The pages go last, so that the old site stays whole until all that the new one needs is there.
    for name in sorted(names, key=lambda name: name in _ENTRY_POINTS):
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(built / name, out / _PARTIAL).replace(out / name)
    for name in ours.difference(names):
        (out / name).unlink(missing_ok=True)
        for folder in Path(name).parents[:-1]:
            with suppress(OSError):  # it is not empty
                (out / folder).rmdir()
    _write_manifest(out, names)


def _files_written_before(out: Path) -> set[str]:
    try:
        names = json.loads((out / _MANIFEST).read_text(encoding="utf-8"))
        return {name for name in names if (out / name).resolve().is_relative_to(out.resolve())}
    except (FileNotFoundError, ValueError, TypeError):
        return set()


def _write_manifest(out: Path, names: list[str]) -> None:
    (out / _MANIFEST).write_text(json.dumps(names, indent=0), encoding="utf-8")
