"""The arguments of build.py, `lamplit build` and `lamplit serve`."""

import argparse
import re
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from lamplit.publish.errors import BuildError
from lamplit.publish.server import serve
from lamplit.publish.site import build_site
from lamplit.publish.streams import prepare_streams

_EXIT_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None, name: str = "build.py") -> int:
    """Build the site, perhaps serve it, and return the exit status."""
    prepare_streams()
    parser = argparse.ArgumentParser(prog=name, description="Build the Lamplit site.")
    parser.add_argument("--out", type=Path, metavar="DIR", help="default: dist")
    parser.add_argument("--serve", action="store_true", help="then serve it on this computer")
    parser.add_argument("--port", type=int, help="default: 8000, or any free port if that is taken")
    parser.add_argument(
        "--site-url",
        type=_site_url,
        default="",
        metavar="URL",
        help="where the site will be hosted, for the links that lamplit.html shares",
    )
    options = parser.parse_args(arguments)
    try:
        if name.endswith("serve"):
            # Playing should leave nothing behind in the current folder.
            with tempfile.TemporaryDirectory(prefix="lamplit-") as scratch:
                build_site(options.out or Path(scratch), options.site_url)
                serve(options.out or Path(scratch), options.port)
            return 0
        out = options.out or Path("dist")
        build_site(out, options.site_url)
        print(f"Built the site in {out}", flush=True)
        if options.serve:
            serve(out, options.port)
    except (BuildError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    return 0


def _site_url(text: str) -> str:
    """Check a site's address, and end it so that `embed.js` and routes can follow."""
    if text and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        raise argparse.ArgumentTypeError("give an address such as https://example.org/lamplit/")
    return text if not text or text.endswith(("/", ".html")) else f"{text}/"
