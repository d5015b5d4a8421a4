"""How large a puzzle may be."""

from lamplit.core.errors import InputError, quoted
from lamplit.core.grid import Grid

MAX_SIDE = 100
MAX_TEXT = 1_000_000


def check_length(text: str) -> None:
    """Refuse a text that is too long to be one puzzle."""
    if len(text) > MAX_TEXT:
        raise InputError("too-large", "That is over 1 MB, which is too long to be one puzzle.")


def read_grid(width: str, height: str) -> Grid:
    """Read a board's size, or raise InputError."""
    return Grid(_read_side(width, "width"), _read_side(height, "height"))


def _read_side(text: str, name: str) -> int:
    digits = text.lstrip("0")
    if not (digits.isascii() and digits.isdigit()):
        message = f"The board's {name} must be a whole number above 0, not {quoted(text)}."
        raise InputError("malformed", message)
    # The length comes first because int() refuses thousands of digits with an error of its own.
    if len(digits) > len(str(MAX_SIDE)) or int(digits) > MAX_SIDE:
        raise InputError(
            "too-large",
            f"The board is too large: its {name} is {quoted(digits)}, "
            f"and the limit is {MAX_SIDE}×{MAX_SIDE} cells.",
        )
    return int(digits)
