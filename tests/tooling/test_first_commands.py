"""The README's commands, on machines that are not like ours."""

import re
import subprocess
import sys

import pytest

from harness import ROOT

# Our packages cannot be imported there, since their annotations need a newer Python.
AS_PYTHON_3_9 = """
import runpy, sys
sys.version_info = (3, 9, 18)
sys.modules["harness"] = sys.modules["lamplit"] = None
runpy.run_path(sys.argv[1], run_name="__main__")
"""


@pytest.mark.parametrize("script", ["build.py", "tests/run.py"])
def test_an_old_python_gets_a_plain_message(script):
    command = [sys.executable, "-c", AS_PYTHON_3_9, ROOT / script]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (1, "Lamplit needs Python 3.11 or newer.\n")


def test_the_readme_installs_nothing_into_the_systems_python():
    # Debian, Ubuntu and Homebrew refuse that (PEP 668).
    installers = re.findall(r"(\S+) install \.", (ROOT / "README.md").read_text("utf-8"))
    assert {name.lstrip("`") for name in installers} == {"pipx"}
