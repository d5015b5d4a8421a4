"""Running Node and npm."""

import hashlib
import shutil
import subprocess
from pathlib import Path

from lamplit.publish.errors import BuildError

_OLDEST_NODE = 20
_LONGEST_LINE = 300
_GET_NODE = (
    f"Install Node {_OLDEST_NODE} or newer, with npm, from https://nodejs.org and try again."
)


def run(program: str, *arguments: str, cwd: Path) -> str:
    """Run `node` or `npm` and return what it prints, or raise BuildError."""
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"{program} was not found. {_GET_NODE}")
    result = subprocess.run(
        [found, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", check=False
    )
    if result.returncode:
        # Node quotes the line that failed, which in a minified script is the whole script.
        report = "\n".join(line[:_LONGEST_LINE] for line in result.stderr.strip().splitlines())
        raise BuildError(f"`{program} {' '.join(arguments)}` failed:\n{report}")
    return result.stdout


def install_packages(folder: Path) -> Path:
    """Install what a folder's lock file lists, unless that is done. Return its node_modules."""
    version = run("node", "--version", cwd=folder).strip()
    if int(version.removeprefix("v").partition(".")[0]) < _OLDEST_NODE:
        raise BuildError(f"Node {version} is too old. {_GET_NODE}")

    modules = folder / "node_modules"
    stamp = modules / ".installed-lock"
    wanted = hashlib.sha256((folder / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.is_file() or stamp.read_text() != wanted:
        print(f"Installing the npm packages of {folder.name}/ ...", flush=True)
        try:
            run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)
        except BuildError as error:
            advice = "Check the network connection and try again."
            raise BuildError(
                f"{error}\nThe npm packages could not be installed. {advice}"
            ) from None
        stamp.write_text(wanted)
    return modules
