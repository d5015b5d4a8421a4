"""Strict reading of the numbers that people type."""

from lamplit.core.errors import InputError, quoted
from lamplit.core.prng import MAX_SEED
from lamplit.core.reasoning import Grade

_MAX_DIGITS = 20


def whole_number(text: str, name: str, allowed: range) -> int:
    """Read plain digits within a range, or raise InputError with the code `bad-<name>`."""
    digits = text.strip()
    is_plain = digits.isascii() and digits.isdigit() and len(digits) <= _MAX_DIGITS
    if not is_plain or int(digits) not in allowed:
        wanted = f"The {name} must be a whole number from {allowed[0]} to {allowed[-1]}"
        found = f"not {quoted(digits)}" if digits else "but none was given"
        raise InputError(f"bad-{name}", f"{wanted}, {found}.")
    return int(digits)


def read_grade(text: str) -> Grade:
    """Read a grade's name, or raise InputError."""
    name = text.strip().upper()
    if name not in Grade.__members__:
        message = f"The grade must be easy, medium, hard or expert, not {quoted(text)}."
        raise InputError("bad-grade", message)
    return Grade[name]


def read_seed(text: str) -> int:
    """Read a seed, or raise InputError."""
    return whole_number(text, "seed", range(MAX_SEED + 1))
