"""Running Node and npm."""

import hashlib
import shutil
import subprocess
from pathlib import Path

from lamplit.core.messages import gettext
from lamplit.publish.errors import BuildError
from lamplit.publish.streams import Tell, tell_in_english

_OLDEST_NODE = 20
_LONGEST_LINE = 300
_GET_NODE = gettext(
    "Install Node {version} or newer, with npm, from {address} and try again.",
    version=_OLDEST_NODE,
    address="https://nodejs.org",
)


def run(program: str, *arguments: str, cwd: Path) -> str:
    """Run `node` or `npm` and return what it prints, or raise BuildError."""
    found = shutil.which(program)
    if found is None:
        raise BuildError(
            gettext("{program} was not found. {advice}", program=program, advice=_GET_NODE)
        )
    result = subprocess.run(
        [found, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", check=False
    )
    if result.returncode:
        # Node quotes the line that failed, which in a minified script is the whole script.
        report = "\n".join(line[:_LONGEST_LINE] for line in result.stderr.strip().splitlines())
        command = " ".join([program, *arguments])
        raise BuildError(gettext("`{command}` failed:\n{report}", command=command, report=report))
    return result.stdout


def install_packages(folder: Path, tell: Tell = tell_in_english) -> Path:
    """Install what a folder's lock file lists, unless that is done. Return its node_modules."""
    version = run("node", "--version", cwd=folder).strip()
    if int(version.removeprefix("v").partition(".")[0]) < _OLDEST_NODE:
        raise BuildError(
            gettext("Node {version} is too old. {advice}", version=version, advice=_GET_NODE)
        )

    modules = folder / "node_modules"
    stamp = modules / ".installed-lock"
    wanted = hashlib.sha256((folder / "package-lock.json").read_bytes()).hexdigest()
    if not stamp.is_file() or stamp.read_text() != wanted:
        tell(gettext("Installing the npm packages of {folder}/ ...", folder=folder.name))
        try:
            run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", cwd=folder)
        except BuildError as error:
            message = gettext(
                "{cause}\nThe npm packages could not be installed. "
                "Check the network connection and try again.",
                cause=error.cause,
            )
            raise BuildError(message) from None
        stamp.write_text(wanted)
    return modules
