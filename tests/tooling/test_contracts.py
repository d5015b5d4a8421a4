"""A mistyped import contract passes silently, so each one is shown an import that it forbids."""

import shutil
import subprocess
import sys

import pytest

from harness import ROOT

LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"


@pytest.mark.parametrize(
    ("contract", "importer", "imported"),
    [
        ("layers", "core.grid", "lamplit.formats.limits"),
        ("layers", "play.session", "lamplit.games.hashi.model"),
        ("games", "games.hashi.rules", "lamplit.games.hakoiri.model"),
        ("solvers", "games.hashi.numbered.prover", "lamplit.games.hashi.oracle"),
        ("solvers", "games.hashi.oracle", "lamplit.games.hashi.numbered.prover"),
        ("solvers", "games.mochikoro.oracle", "lamplit.games.mochikoro.rules"),
        ("solvers", "games.hakoiri.oracle", "lamplit.formats.rooms"),
        ("purity", "play.saves", "time"),
    ],
)
def test_a_forbidden_import_breaks_its_contract(tmp_path, contract, importer, imported):
    package = shutil.copytree(ROOT / "py" / "engines" / "lamplit", tmp_path / "lamplit")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    module = package.joinpath(*importer.split(".")).with_suffix(".py")
    module.write_bytes(module.read_bytes() + f"import {imported}\n".encode())

    result = subprocess.run(
        [sys.executable, "-X", "utf8", "-c", LINT_IMPORTS, "--no-cache", "--contract", contract],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
    )

    assert result.returncode == 1
    assert f"lamplit.{importer} -> {imported}" in " ".join(result.stdout.split())
