"""Build the Lamplit site: `python build.py [--out DIR] [--serve]`."""

import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit("Lamplit needs Python 3.11 or newer.")

sys.path.insert(0, str(Path(__file__).resolve().parent / "py" / "engines"))

from lamplit.publish.command import main

if __name__ == "__main__":
    sys.exit(main())
