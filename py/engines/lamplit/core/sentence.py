"""Sentences about a board, which can point at lit cells or name them by row and column."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lamplit.core.grid import Grid, bits, union

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_MOST_CELLS_NAMED = 4
_FIELD = re.compile(r"\{(\w+)\}")


class Mention(NamedTuple):
    """Something on the board. Make one with `this`, `these` or `marked`."""

    determiner: str
    noun: str
    cells: int

    @property
    def is_concluded(self) -> bool:
        """Whether a step concludes something about it, as against resting on it."""
        return self.determiner == "marked"

    @property
    def is_one_thing(self) -> bool:
        """Whether its cells make up one thing, as a room's do."""
        return self.determiner == "this"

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
        return "".join(words for words, _ in self.phrases())

    def naming(self, grid: Grid) -> str:
        """Return the form for a terminal or a screen reader."""
        return "".join(words for words, _ in self.phrases(grid))

    def cells(self, *, concluded: bool) -> int:
        """Return the cells that are mentioned as conclusions, or else as grounds."""
        mentions = self.mentions.values()
        return union(each.cells for each in mentions if each.is_concluded == concluded)

    def phrases(self, grid: Grid | None = None) -> Iterator[tuple[str, Mention | None]]:
        """Yield the words in runs, each with what it mentions: by place, if given the grid."""
        starts_sentence = True
        for words, mention in self._runs(grid):
            first, *others = words.split(". ")
            opening = _capitalised(first) if starts_sentence else first
            yield ". ".join([opening, *map(_capitalised, others)]), mention
            starts_sentence = words.endswith(". ")

    def _runs(self, grid: Grid | None) -> Iterator[tuple[str, Mention | None]]:
        # Splitting leaves plain words at the even places, and the names of fields at the odd.
        for place, piece in enumerate(_FIELD.split(self.template)):
            if place % 2:
                mention = self.mentions[piece]
                yield mention.pointed_at() if grid is None else mention.named(grid), mention
            elif piece:
                yield piece, None


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def in_words(count: int) -> str:
    """Spell a small number."""
    return _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else str(count)


def counted(count: int, noun: str) -> str:
    """Write "1 bridge" or "2 bridges"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"


def is_or_are(cells: int) -> str:
    """Return the verb that agrees with some cells."""
    return "is" if cells.bit_count() == 1 else "are"


def they_are(cells: int) -> str:
    """Refer back to some cells."""
    return "it is" if cells.bit_count() == 1 else "they are"


def listed(items: list[str], conjunction: str = "and") -> str:
    """Join as in "a, b and c"."""
    *first, last = items
    return f"{', '.join(first)} {conjunction} {last}" if first else last
