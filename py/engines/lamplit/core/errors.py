"""Errors that carry a stable code for programs and a sentence for people."""

from lamplit.core.messages import ENGLISH, Language, Message, gettext, pgettext


class LamplitError(ValueError):
    """Something asked of Lamplit cannot be done, for the reason in `message`."""

    def __init__(self, code: str, cause: Message) -> None:
        super().__init__(code, cause)
        self.code = code
        self.cause = cause

    @property
    def message(self) -> str:
        """The cause, in English."""
        return str(self.cause)

    def __str__(self) -> str:
        return self.message

    def as_json(self, language: Language = ENGLISH) -> dict[str, str]:
        """Return the form that the command line reports."""
        return {"code": self.code, "message": language.say(self.cause)}


class InputError(LamplitError):
    """A link, file, route or number is not acceptable."""


class MoveError(LamplitError):
    """A move is not allowed on this board."""


class SaveError(LamplitError):
    """A stored save cannot be opened."""


class GenerationError(LamplitError):
    """A generator gave up within its budget."""


def unreadable_file(error: OSError) -> InputError:
    """Return the error for a file that the system would not read."""
    message = gettext("The file cannot be read: {cause}.", cause=error.strerror)
    return InputError("unreadable-file", message)


def quoted(text: str, limit: int = 24) -> Message:
    """Quote a user's text in a message, shortened and without control characters."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:limit])
    if len(text) > limit:
        return pgettext("quotation", "“{text}…”", text=shown)
    return pgettext("quotation", "“{text}”", text=shown)
