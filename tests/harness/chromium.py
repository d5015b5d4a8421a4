"""A Chromium for the browser tests."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import SetupError, succeeds

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_SHELL = "chromium-headless-shell"
_MAC_APPS = ("Chromium", "Google Chrome", "Microsoft Edge")
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_APPS = (
    "Chromium/Application/chrome.exe",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
_ASK_PLAYWRIGHT = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def provide_chromium(python: str) -> str:
    """Return the path of a Chromium, installing one if there is none."""
    if chosen := os.environ.get("LAMPLIT_CHROMIUM"):
        if found := shutil.which(chosen):
            return os.path.abspath(found)  # noqa: PTH100 (resolving would break a snap's link)
        raise SetupError(f"LAMPLIT_CHROMIUM is {chosen}, which is not a program.")
    if found := _find(python):
        return found

    print("Installing Chromium ...", flush=True)
    # Debian's own package brings its libraries along, and needs no host but the package mirror.
    if _install_with_apt() and (found := _find(python)):
        return found
    if succeeds(python, "-m", "playwright", "install", "chromium") and (found := _find(python)):
        return found
    raise SetupError(
        "Chromium could not be installed. Install Chromium or Chrome yourself, "
        "and if it is still not found, put its path in LAMPLIT_CHROMIUM."
    )


def lightest_browser(chromium: str) -> str:
    """Return Chromium without its windows, whose tabs open much faster, unless one was chosen."""
    return chromium if os.environ.get("LAMPLIT_CHROMIUM") else shutil.which(_SHELL) or chromium


def _find(python: str) -> str | None:
    return next((str(path) for path in _candidates(python) if _works(path)), None)


def _candidates(python: str) -> Iterator[Path]:
    for command in _COMMANDS:
        if found := shutil.which(command):
            yield Path(found)
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        yield from (folder / f"{app}.app/Contents/MacOS/{app}" for app in _MAC_APPS)
    for variable in _WINDOWS_FOLDERS:
        if variable in os.environ:
            yield from (Path(os.environ[variable], app) for app in _WINDOWS_APPS)
    asked = subprocess.run([python, "-c", _ASK_PLAYWRIGHT], capture_output=True, text=True)
    yield Path(asked.stdout.strip())


def _works(path: Path) -> bool:
    if not path.is_file():
        return False
    # On Windows, --version opens a window.
    if sys.platform == "win32":
        return True
    # Ubuntu's chromium-browser can be a stub that only says how to install the real one.
    return subprocess.run([path, "--version"], capture_output=True).returncode == 0


def _install_with_apt() -> bool:
    if sys.platform != "linux" or os.geteuid() != 0 or not shutil.which("apt-get"):
        return False
    apt = ("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "--quiet", "--yes")
    # One unreachable source fails the update, though the others may be enough.
    succeeds(*apt, "update")
    install = (*apt, "install", "--no-install-recommends", "chromium", "fonts-dejavu-core")
    return succeeds(*install, _SHELL) or succeeds(*install)
