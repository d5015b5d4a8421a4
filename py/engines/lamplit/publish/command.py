"""The arguments of build.py."""

import argparse
import sys
from pathlib import Path

from lamplit.publish.errors import BuildError
from lamplit.publish.server import serve
from lamplit.publish.site import build_site


def main() -> int:
    """Build the site, perhaps serve it, and return the exit status."""
    parser = argparse.ArgumentParser(description="Build the Lamplit site.")
    parser.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="DIR", help="default: dist"
    )
    parser.add_argument("--serve", action="store_true", help="then serve it on this computer")
    parser.add_argument("--port", type=int, help="default: 8000, or any free port if that is taken")
    options = parser.parse_args()
    try:
        build_site(options.out)
        print(f"Built the site in {options.out}", flush=True)
        if options.serve:
            serve(options.out, options.port)
    except (BuildError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    return 0
