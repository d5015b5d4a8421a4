"""Sentences about a board, which can point at lit cells or name them by row and column."""

from typing import NamedTuple

from lamplit.core.grid import Grid, bits

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_MOST_CELLS_NAMED = 4


class Mention(NamedTuple):
    """Something on the board. Make one with `this`, `these` or `marked`."""

    determiner: str
    noun: str
    cells: int

    def pointed_at(self) -> str:
        """Speak of it to someone who sees it lit."""
        count = self.cells.bit_count()
        if self.determiner == "this" or (self.determiner == "these" and count == 1):
            return f"this {self.noun}"
        if self.determiner == "these":
            how_many = f"{in_words(count)} " if count <= _MOST_CELLS_NAMED else ""
            return f"these {how_many}{self.noun}s"
        return f"the marked {self.noun}{'s' if count > 1 else ''}"

    def named(self, grid: Grid) -> str:
        """Speak of it to someone who does not."""
        cells = list(bits(self.cells))
        if self.determiner == "this" or len(cells) == 1:
            return f"the {self.noun} at {grid.describe(cells[0])}"
        places = [grid.describe(cell).replace(",", "") for cell in cells[:_MOST_CELLS_NAMED]]
        if len(cells) > _MOST_CELLS_NAMED:
            places.append(f"{len(cells) - _MOST_CELLS_NAMED} more")
        return f"the {self.noun}s at {listed(places)}"


def this(noun: str, cells: int) -> Mention:
    """Mention one thing that a step rests on, of however many cells: "this room"."""
    return Mention("this", noun, cells)


def these(noun: str, cells: int) -> Mention:
    """Mention things of one cell each that a step rests on: "these two islands"."""
    return Mention("these", noun, cells)


def marked(noun: str, cells: int) -> Mention:
    """Mention the cells that a step concludes something about: "the marked cells"."""
    return Mention("marked", noun, cells)


class Sentence:
    """A text with a `{field}` for each mention. The words are put together only when read."""

    __slots__ = ("mentions", "template")

    def __init__(self, template: str, **mentions: Mention) -> None:
        self.template = template
        self.mentions = mentions

    def pointing(self) -> str:
        """Return the form to show beside the lit board."""
        return self._fill({name: each.pointed_at() for name, each in self.mentions.items()})

    def naming(self, grid: Grid) -> str:
        """Return the form for a terminal or a screen reader."""
        return self._fill({name: each.named(grid) for name, each in self.mentions.items()})

    def cells(self, *, concluded: bool) -> int:
        """Return the cells that are mentioned as conclusions, or else as grounds."""
        cells = 0
        for mention in self.mentions.values():
            if (mention.determiner == "marked") == concluded:
                cells |= mention.cells
        return cells

    def _fill(self, phrases: dict[str, str]) -> str:
        parts = self.template.format_map(phrases).split(". ")
        return ". ".join(part[:1].upper() + part[1:] for part in parts)


def in_words(count: int) -> str:
    """Spell a small number."""
    return _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else str(count)


def listed(items: list[str], conjunction: str = "and") -> str:
    """Join as in "a, b and c"."""
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last
