"""What the builder says when Node is missing, old or offline, and when it installs."""

import os
import subprocess
import sys

import pytest

from harness import ROOT
from lamplit.publish import node
from lamplit.publish.errors import BuildError


@pytest.mark.parametrize("script", ["build.py", "tests/run.py"])
def test_without_node_the_message_says_where_to_get_it(tmp_path, script):
    result = subprocess.run(
        [sys.executable, ROOT / script],
        cwd=tmp_path,
        env={**os.environ, "PATH": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert result.stderr.startswith("error: node was not found. Install Node 20")
    assert list(tmp_path.iterdir()) == []


class FakeNode:
    version = "v20.0.0"
    is_online = True
    installs = 0

    def run(self, program, *_arguments, cwd):
        if program == "npm":
            if not self.is_online:
                raise BuildError("`npm ci` failed")
            (cwd / "node_modules").mkdir(exist_ok=True)
            self.installs += 1
        return f"{self.version}\n"


@pytest.fixture
def fake(tmp_path, monkeypatch):
    (tmp_path / "package-lock.json").write_text("{}")
    fake = FakeNode()
    monkeypatch.setattr(node, "run", fake.run)
    return fake


def test_an_old_node_is_refused(tmp_path, fake):
    fake.version = "v18.19.0"
    with pytest.raises(BuildError, match=r"v18\.19\.0 is too old"):
        node.install_packages(tmp_path)


def test_packages_are_installed_again_only_when_the_lock_changes(tmp_path, fake):
    node.install_packages(tmp_path)
    node.install_packages(tmp_path)
    assert fake.installs == 1
    (tmp_path / "package-lock.json").write_text('{"name": "changed"}')
    node.install_packages(tmp_path)
    assert fake.installs == 2


def test_a_failed_install_is_tried_again(tmp_path, fake):
    fake.is_online = False
    with pytest.raises(BuildError, match="network connection"):
        node.install_packages(tmp_path)
    fake.is_online = True
    node.install_packages(tmp_path)
    assert fake.installs == 1
