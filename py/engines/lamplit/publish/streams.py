"""Standard output and error, for every command that we offer."""

import io
import sys
from collections.abc import Callable

from lamplit.core.messages import ENGLISH, Language, Message

Tell = Callable[[Message], None]  # shows a line of progress


def tell_in(language: Language) -> Tell:
    """Return a way to print messages at once, even into a pipe."""
    return lambda message: print(language.say(message), flush=True)


tell_in_english = tell_in(ENGLISH)


def prepare_streams() -> None:
    """Write UTF-8 to files and pipes, where Windows would use a code page with no box lines."""
    # A terminal that lacks a character should get a stand-in for it, not a traceback.
    for stream, errors in ((sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors=errors)
