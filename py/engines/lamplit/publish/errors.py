"""Why a build can fail."""

from lamplit.core.messages import Message


class BuildError(Exception):
    """The site could not be built. The cause says what to do, and `str()` says it in English."""

    def __init__(self, cause: Message, *others: Message) -> None:
        super().__init__(cause)
        self.cause = cause
        self.causes = (cause, *others)
