"""The arguments of build.py, `lamplit build` and `lamplit serve`."""

import argparse
import re
import sys
import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from lamplit.core.errors import InputError
from lamplit.core.messages import ENGLISH, Language, gettext
from lamplit.formats.pack_file import read_line
from lamplit.publish.arguments import Parser, take_language
from lamplit.publish.errors import BuildError
from lamplit.publish.packs import add_packs
from lamplit.publish.pages import NAME
from lamplit.publish.server import serve
from lamplit.publish.shipped import shipped_library
from lamplit.publish.site import build_site
from lamplit.publish.streams import prepare_streams, tell_in
from lamplit.translations.po_file import PoError

_EXIT_INTERRUPTED = 130


def main(
    arguments: Sequence[str] | None = None, name: str = "build.py", language: Language = ENGLISH
) -> int:
    """Build the site, perhaps serve it, and return the exit status."""
    prepare_streams()
    language, arguments = take_language(sys.argv[1:] if arguments is None else arguments, language)
    options = _parser(name, language).parse_args(arguments)
    tell = tell_in(language)
    try:
        library = add_packs(shipped_library(), options.pack, tell)
        build = partial(
            build_site, site_url=options.site_url, library=library, title=options.title, tell=tell
        )
        if name.endswith("serve"):
            # Playing should leave nothing behind in the current folder.
            with tempfile.TemporaryDirectory(prefix="lamplit-") as scratch:
                build(options.out or Path(scratch))
                serve(options.out or Path(scratch), options.port, tell)
            return 0
        out = options.out or Path("dist")
        build(out)
        tell(gettext("Built the site in {folder}", folder=out))
        if options.serve:
            serve(out, options.port, tell)
    except (BuildError, OSError, PoError) as error:
        for cause in error.causes if isinstance(error, BuildError) else (error,):
            print(language.say(gettext("error: {cause}", cause=cause)), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _EXIT_INTERRUPTED
    return 0


def _parser(name: str, language: Language) -> Parser:
    parser = Parser(language, prog=name, description=gettext("Build the Lamplit site."))
    parser.add_argument(
        "--out", type=Path, metavar="DIR", help=gettext("default: {folder}", folder="dist")
    )
    parser.add_argument(
        "--serve", action="store_true", help=gettext("then serve it on this computer")
    )
    parser.add_argument(
        "--port", type=int, help=gettext("default: 8000, or any free port if that is taken")
    )
    parser.add_argument(
        "--site-url",
        type=partial(_site_url, language=language),
        default="",
        metavar="URL",
        help=gettext("where the site will be hosted, for the links that lamplit.html shares"),
    )
    parser.add_argument(
        "--pack",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help=gettext("a pack of puzzles to put on the site, or a folder of packs; can be repeated"),
    )
    parser.add_argument(
        "--title",
        type=partial(_title, language=language),
        default=NAME,
        metavar="TEXT",
        help=gettext("the name of the site; default: Lamplit"),
    )
    parser.offer_languages()
    return parser


def _title(text: str, language: Language) -> str:
    """Check a site's name. An empty one is what a workflow gives for a variable that is not set."""
    try:
        return read_line(text, "title") or NAME
    except InputError as error:
        raise argparse.ArgumentTypeError(language.say(error.cause)) from None


def _site_url(text: str, language: Language) -> str:
    """Check a site's address, and end it so that `embed.js` and routes can follow."""
    if text and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", text):
        advice = gettext(
            "give an address such as {example}", example="https://example.org/lamplit/"
        )
        raise argparse.ArgumentTypeError(language.say(advice))
    return text if not text or text.endswith(("/", ".html")) else f"{text}/"
