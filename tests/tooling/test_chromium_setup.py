"""How tests/run.py comes by a Chromium, on a pretend machine that installs nothing."""

import os

import pytest

from harness import SetupError, chromium

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the pretend programs are shell scripts")


def program(path, body="exit 0"):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return str(path)


@pytest.fixture
def python(tmp_path, monkeypatch):
    """A Python whose Playwright keeps its browser at `downloaded`, on an otherwise bare PATH."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("LAMPLIT_CHROMIUM", raising=False)
    monkeypatch.setattr(chromium, "_MAC_APPS", ())
    monkeypatch.setattr(chromium, "succeeds", lambda *_command: False)
    return program(tmp_path / "python", f"echo '{tmp_path}/downloaded'")


def test_a_stub_on_the_path_is_passed_over(tmp_path, python):
    program(tmp_path / "chromium-browser", "exit 1")
    chrome = program(tmp_path / "google-chrome")
    assert chromium.provide_chromium(python) == chrome


def test_a_chosen_browser_wins_and_a_wrong_choice_is_not_ignored(tmp_path, python, monkeypatch):
    program(tmp_path / "chromium")
    monkeypatch.setenv("LAMPLIT_CHROMIUM", str(tmp_path / "mine"))
    with pytest.raises(SetupError, match="not a program"):
        chromium.provide_chromium(python)
    chosen = program(tmp_path / "mine")
    assert chromium.provide_chromium(python) == chosen


@pytest.mark.parametrize(("user", "installed"), [(0, "chromium"), (1000, "downloaded")])
def test_root_installs_with_apt_and_others_with_playwright(
    tmp_path, python, monkeypatch, user, installed
):
    def install(*command):
        if "install" in command:
            program(tmp_path / ("chromium" if "apt-get" in command else "downloaded"))
        return True

    program(tmp_path / "apt-get")
    monkeypatch.setattr(chromium, "succeeds", install)
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("os.geteuid", lambda: user)
    assert chromium.provide_chromium(python) == str(tmp_path / installed)


def test_a_failed_install_says_what_to_do(python):
    with pytest.raises(SetupError, match="LAMPLIT_CHROMIUM"):
        chromium.provide_chromium(python)
