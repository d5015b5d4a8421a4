"""Reading a command's arguments, with help in the reader's language."""

import argparse
from typing import Any

from lamplit.core.messages import Language, gettext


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

    def as_help(self, message: object) -> str:
        """Put a message into words for argparse, to which a percent sign is special."""
        return self.language.say(message).replace("%", "%%")
