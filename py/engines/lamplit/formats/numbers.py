"""The puzz.link encoding of a grid of numbers."""

from lamplit.core.errors import InputError, quoted
from lamplit.core.grid import Grid
from lamplit.core.messages import Message, gettext, ngettext

Numbers = dict[int, int | None]  # cell -> its number, or None for a question mark

_HEX_DIGITS = "0123456789abcdef"
_BLANKS = "ghijklmnopqrstuvwxyz"

# prefix -> how many hex digits follow it, and what is added to them
_LONG_FORMS = {
    "-": (2, 0),
    "+": (3, 0),
    "=": (3, 4096),
    "@": (3, 8192),
    "%": (3, 8192),
    "*": (4, 12240),
    "$": (5, 77776),
}


def blank_runs(grid: Grid, tokens: dict[int, str], letters: str) -> str:
    """Write the cells' tokens, with the nth of `letters` for n blanks between them."""
    parts = []
    written = 0
    for cell in [*sorted(tokens), grid.size]:
        longest_runs, rest = divmod(cell - written, len(letters))
        parts.append(letters[-1] * longest_runs)
        if rest:
            parts.append(letters[rest - 1])
        parts.append(tokens.get(cell, ""))
        written = cell + 1
    return "".join(parts)


def cut_off(grid: Grid, cells_read: int) -> InputError:
    """Return the error for a body that ends before the last cell."""
    message = ngettext(
        "The puzzle is cut off: it ends after {read} of its {count} cell. "
        "Copy the whole of it and try again.",
        "The puzzle is cut off: it ends after {read} of its {count} cells. "
        "Copy the whole of it and try again.",
        grid.size,
        read=cells_read,
    )
    return InputError("cut-off", message)


def decode_numbers(grid: Grid, body: str) -> Numbers:
    """Read a body. As on puzz.link, stray characters and any surplus are passed over."""
    numbers: Numbers = {}
    cell = index = 0
    while cell < grid.size:
        if index >= len(body):
            raise cut_off(grid, cell)
        letter = body[index]
        index += 1
        if letter in _BLANKS:
            cell += _BLANKS.index(letter) + 1
            continue
        if letter == ".":
            numbers[cell] = None
        elif letter in _HEX_DIGITS:
            numbers[cell] = int(letter, 16)
        elif letter in _LONG_FORMS:
            length, offset = _LONG_FORMS[letter]
            digits = body[index : index + length]
            index += length
            if len(digits) < length:
                raise cut_off(grid, cell)
            if digits.lower().strip(_HEX_DIGITS):
                message = gettext(
                    "{text} at {place} is not a number.",
                    text=quoted(letter + digits),
                    place=grid.describe(cell),
                )
                raise InputError("malformed", message)
            numbers[cell] = int(digits, 16) + offset
        else:
            continue
        cell += 1
    return numbers


def encode_numbers(grid: Grid, numbers: Numbers) -> str:
    """Write a body."""
    tokens = {cell: _token(number) for cell, number in numbers.items()}
    return blank_runs(grid, tokens, _BLANKS)


def check_range(grid: Grid, numbers: Numbers, largest: int, refusal: Message) -> None:
    """Refuse a number below 1 or above `largest`, with a message about `{clue}` at `{place}`."""
    for cell, number in numbers.items():
        if number is not None and not 1 <= number <= largest:
            message = refusal.given(clue=number, place=grid.describe(cell))
            raise InputError("impossible-clue", message)


def _token(number: int | None) -> str:
    if number is None:
        return "."
    if number < len(_HEX_DIGITS):
        return _HEX_DIGITS[number]
    for prefix, (length, offset) in _LONG_FORMS.items():
        if number - offset < 16**length:
            return f"{prefix}{number - offset:0{length}x}"
    raise ValueError(f"{number} is too large for a link")
