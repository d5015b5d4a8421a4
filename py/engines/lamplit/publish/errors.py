"""Why a build can fail."""


class BuildError(Exception):
    """The site could not be built. The message says what to do."""
