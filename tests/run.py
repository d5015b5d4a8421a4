"""Set up what the checks need, then run them all.

python tests/run.py                    every linter and every test
python tests/run.py --quick            the linters, and the tests that need no browser and no time
python tests/run.py tests/cli -k seed  only pytest, with these arguments
"""

import os
import subprocess
import sys

# Before our own imports, which an older Python cannot load.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Lamplit needs Python 3.11 or newer.")

from harness import ROOT, SetupError
from harness.chromium import lightest_browser, provide_chromium
from harness.packages import provide_npm_packages, provide_venv

# The browser tests are few and slow, so an idle worker must be able to take some over.
SPREAD_OVER_CORES = ["--numprocesses=logical", "--dist=worksteal"]


def linters(python: str) -> dict[str, list[str]]:
    """Return each static check's command."""
    # import-linter has no __main__, and its script is named differently on each system.
    lint_imports = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    return {
        "ruff check": [python, "-m", "ruff", "check"],
        "ruff format": [python, "-m", "ruff", "format", "--check"],
        "mypy": [python, "-m", "mypy"],
        "import-linter": [python, "-c", lint_imports, "--no-logo"],
        "biome": ["node", "node_modules/@biomejs/biome/bin/biome", "ci", "--error-on-warnings"],
        "tsc": ["node", "node_modules/typescript/bin/tsc"],
    }


def browsers(python: str) -> dict[str, str]:
    """Provide a browser, and return the variables that tell the tests where it is."""
    chromium = provide_chromium(python)
    return {"LAMPLIT_CHROMIUM": chromium, "LAMPLIT_TABS": lightest_browser(chromium)}


def main(arguments: list[str]) -> int:
    """Run every check, even after one has failed, and return the exit status."""
    is_quick = "--quick" in arguments
    pytest_arguments = [argument for argument in arguments if argument != "--quick"]
    try:
        provide_npm_packages()
        python = provide_venv()
        environment = {**os.environ, **({} if is_quick else browsers(python))}
    except SetupError as error:
        print(f"error: {error}", file=sys.stderr)
        return 1

    checks = {} if pytest_arguments else linters(python)
    selection = ["-m", "not slow"] if is_quick else []
    checks["pytest"] = [python, "-m", "pytest", *SPREAD_OVER_CORES, *selection, *pytest_arguments]
    passed = {}
    for name, command in checks.items():
        print(f"\n--- {name}", flush=True)
        passed[name] = subprocess.call(command, cwd=ROOT, env=environment) == 0

    print()
    for name, is_ok in passed.items():
        print(f"{'ok' if is_ok else 'FAILED':8}{name}")
    return 0 if all(passed.values()) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
