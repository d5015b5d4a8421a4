"""Reading a command's arguments, with help in the reader's language."""

import argparse
import re
import sys
from collections.abc import Sequence
from typing import Any

from lamplit.core.errors import quoted
from lamplit.core.messages import Language, gettext, listed
from lamplit.translations.catalogue import closest_tag, language_named, language_tags
from lamplit.translations.po_file import PoError

_FILE_NAME = re.compile(r"[^?:]*\.[A-Za-z]\w{1,5}")


class Parser(argparse.ArgumentParser):
    """A parser whose description and `help` are messages."""

    def __init__(self, language: Language, **settings: Any) -> None:  # noqa: ANN401
        self.language = language
        if "description" in settings:
            settings["description"] = language.say(settings["description"])
        super().__init__(add_help=False, **settings)
        self.add_argument(
            "-h", "--help", action="help", help=gettext("show this help message and exit")
        )

    def add_argument(self, *names: str, **settings: Any) -> argparse.Action:  # noqa: ANN401
        """Declare an argument."""
        if "help" in settings:
            settings["help"] = self.as_help(settings["help"])
        return super().add_argument(*names, **settings)

    def offer_languages(self) -> None:
        """Show --lang in the help. `take_language` is what reads it."""
        tags = listed(language_tags(), is_choice=True)
        summary = gettext("the language to write in: {languages}", languages=tags)
        self.add_argument("--lang", metavar="TAG", help=summary)

    def as_help(self, message: object) -> str:
        """Put a message into words for argparse, to which a percent sign is special."""
        return self.language.say(message).replace("%", "%%")


def take_language(arguments: Sequence[str], default: Language) -> tuple[Language, Sequence[str]]:
    """Return the language that --lang names, and the other arguments. Even help needs it."""
    parser = argparse.ArgumentParser(add_help=False, exit_on_error=False)
    parser.add_argument("--lang")
    try:
        options, others = parser.parse_known_args(arguments)
    except argparse.ArgumentError:
        return default, arguments  # and the command's own parser says what is wrong
    if options.lang is None:
        return default, arguments
    if closest_tag(options.lang) is None:
        note = gettext("There is no translation for {language}.", language=quoted(options.lang))
        print(gettext("lamplit: {cause}", cause=note), file=sys.stderr)
    try:
        return language_named(options.lang), others
    except PoError as error:
        sys.exit(str(error))


def is_file_name(argument: str) -> bool:
    """Tell a mistyped `puzzles.txt` from a bare link such as `hashi/3/1/1.g1`."""
    return bool(_FILE_NAME.fullmatch(argument)) and not re.search(r"/\d+/\d+/", argument)
