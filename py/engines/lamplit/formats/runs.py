"""What link bodies share: cells in reading order, with a letter for each run of blanks."""

from lamplit.core.errors import InputError
from lamplit.core.grid import Grid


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
    return InputError(
        "cut-off",
        f"The puzzle is cut off: it ends after {cells_read} of its {grid.size} cells. "
        "Copy the whole of it and try again.",
    )
