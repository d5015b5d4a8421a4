"""The pinned Python and npm packages."""

import hashlib
import os
import sys

from harness import ROOT, SetupError, succeeds

_VENV = ROOT / ".venv"
_REQUIREMENTS = ROOT / "tests" / "requirements.txt"


def provide_venv() -> str:
    """Make .venv match the requirements, unless it does already. Return its Python."""
    python = _VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    stamp = _VENV / ".installed-requirements"
    # The editable install points at this folder, so a project that has moved needs a new one.
    wanted = hashlib.sha256(_REQUIREMENTS.read_bytes() + bytes(ROOT)).hexdigest()
    if python.exists() and stamp.is_file() and stamp.read_text() == wanted:
        return str(python)

    print("Installing the Python packages in .venv ...", flush=True)
    # pip comes last in a new environment, so this also catches one that was left half made.
    is_made = python.exists() and any(python.parent.glob("pip*"))
    if not is_made and not succeeds(sys.executable, "-m", "venv", "--clear", str(_VENV)):
        raise SetupError("The folder .venv could not be made. On Debian, install python3-venv.")
    install = (str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    for arguments in (
        ("--requirement", str(_REQUIREMENTS)),
        ("--no-deps", "--no-build-isolation", "--editable", "."),
    ):
        if not succeeds(*install, *arguments):
            raise SetupError("pip failed. Check the network connection and try again.")
    stamp.write_text(wanted)
    return str(python)


def provide_npm_packages() -> None:
    """Install the checking tools, and what the site is built from."""
    sys.path.insert(0, str(ROOT / "py" / "engines"))
    from lamplit.publish.errors import BuildError
    from lamplit.publish.node import install_packages

    try:
        install_packages(ROOT)
        install_packages(ROOT / "site")
    except BuildError as error:
        raise SetupError(str(error)) from None
