"""Sentences about a board, which can point at lit cells or name them by row and column.

A sentence is made of whole messages. What goes into their fields is a mention, a number or a noun
phrase, never a clause. A translation may put the fields in any order, and ask for a form of each.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple

from lamplit.core.grid import Grid, bits, first_index, union
from lamplit.core.messages import (
    ENGLISH,
    Language,
    Message,
    gettext,
    listed,
    ngettext,
    npgettext,
    one_after_another,
    pgettext,
)

_NUMBER_WORDS = (
    pgettext("number", "no"),
    pgettext("number", "one"),
    pgettext("number", "two"),
    pgettext("number", "three"),
    pgettext("number", "four"),
    pgettext("number", "five"),
    pgettext("number", "six"),
    pgettext("number", "seven"),
    pgettext("number", "eight"),
    pgettext("number", "nine"),
)
_MOST_CELLS_NAMED = 4
_PIECE = re.compile(r"\{(?P<field>\w+)(?::(?P<form>[^}]*))?\}|(?P<words>[^{]+)")

ANY_COUNT = 1  # stands in a noun's messages until a mention gives the real count


class Noun(NamedTuple):
    """The ways to speak of one kind of thing. Each is a whole phrase, since its words agree."""

    pointing: Message  # "this cell", "these {number} cells"
    naming: Message  # "the cell at {places}"
    many: Message | None = None  # "these cells", if there can be too many to count at a glance
    marked: Message | None = None  # "the marked cell", if a step can conclude something about it

    def given(self, **arguments: object) -> "Noun":
        """Return the noun with a field of its own filled, as the 4 of "this 4"."""
        pointing, naming, *others = self
        return Noun(
            pointing.given(**arguments),
            naming.given(**arguments),
            *(phrase and phrase.given(**arguments) for phrase in others),
        )


CELL = Noun(
    # Translators: {number} is the count as a word. List any forms that your sentences ask for.
    ngettext("this cell", "these {number} cells", ANY_COUNT),
    # Translators: for someone who cannot see the board. {places} gives rows and columns.
    ngettext("the cell at {places}", "the cells at {places}", ANY_COUNT),
    many=gettext("these cells"),
    marked=ngettext("the marked cell", "the marked cells", ANY_COUNT),
)
BLOCK = Noun(gettext("this 2×2 block"), gettext("the 2×2 block at {places}"))


@dataclass(slots=True, unsafe_hash=True)  # not frozen, which would be slower to make
class Mention:
    """Something on the board. Make one with `this`, `these` or `marked`."""

    noun: Noun
    cells: int
    is_one_thing: bool = False  # its cells make up one thing, as a room's do
    is_concluded: bool = False  # a step concludes something about it, as against resting on it

    @property
    def things(self) -> int:
        """How many things it is."""
        return 1 if self.is_one_thing else self.cells.bit_count()

    def pointed_at(self) -> Message:
        """Speak of it to someone who sees it lit."""
        phrase = self.noun.pointing
        if self.is_concluded and self.noun.marked:
            phrase = self.noun.marked
        elif self.things > _MOST_CELLS_NAMED and self.noun.many:
            phrase = self.noun.many
        return phrase.given(count=self.things, number=in_words(self.things))

    def named(self, grid: Grid) -> Message:
        """Speak of it to someone who does not."""
        if self.things == 1:
            return self.noun.naming.given(count=1, places=grid.describe(first_index(self.cells)))
        cells = list(bits(self.cells))
        places = [_place_in_a_list(grid, cell) for cell in cells[:_MOST_CELLS_NAMED]]
        if unnamed := len(cells) - len(places):
            # Translators: ends a list of places that is too long to read out.
            places.append(npgettext("places", "{count} more", "{count} more", unnamed))
        return self.noun.naming.given(count=len(cells), places=listed(places))


def _place_in_a_list(grid: Grid, cell: int) -> Message:
    row, col = grid.row_col(cell)
    # Translators: one of a list of places, so it has no comma of its own.
    return gettext("row {row} column {column}", row=row + 1, column=col + 1)


def this(noun: Noun, cells: int) -> Mention:
    """Mention one thing that a step rests on, of however many cells: "this room"."""
    return Mention(noun, cells, is_one_thing=True)


def these(noun: Noun, cells: int) -> Mention:
    """Mention things of one cell each that a step rests on: "these two islands"."""
    return Mention(noun, cells)


def marked(noun: Noun, cells: int) -> Mention:
    """Mention the cells that a step concludes something about: "the marked cells"."""
    return Mention(noun, cells, is_concluded=True)


def in_words(count: int) -> Message | int:
    """Spell a small number."""
    return _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else count


class Sentence:
    """One or more whole messages, and what goes into their fields. It is worded only when read."""

    __slots__ = ("arguments", "messages")

    def __init__(self, *messages: Message, **arguments: object) -> None:
        self.messages = messages
        self.arguments = arguments

    def pointing(self, language: Language = ENGLISH) -> str:
        """Return the form to show beside the lit board."""
        return "".join(words for words, _ in self.phrases(language))

    def naming(self, grid: Grid, language: Language = ENGLISH) -> str:
        """Return the form for a terminal or a screen reader."""
        return "".join(words for words, _ in self.phrases(language, grid))

    def mentions(self) -> list[Mention]:
        """List what it mentions in the source's order, so that each language lights it alike."""
        values = (value for value, _ in self._pieces(self._whole(), ENGLISH))
        return list(dict.fromkeys(value for value in values if isinstance(value, Mention)))

    def cells(self, *, concluded: bool) -> int:
        """Return the cells that are mentioned as conclusions, or else as grounds."""
        return union(each.cells for each in self.mentions() if each.is_concluded == concluded)

    def concluded_cells(self) -> int:
        """Return much the same as `cells` does, but quickly, without reading the messages."""
        values = self.arguments.values()
        return union(
            each.cells for each in values if isinstance(each, Mention) and each.is_concluded
        )

    def phrases(
        self, language: Language = ENGLISH, grid: Grid | None = None
    ) -> list[tuple[str, Mention | None]]:
        """Return the words in runs, each with what it mentions: by place, if given the grid."""
        runs: list[tuple[str, Mention | None]] = []
        for value, form in self._pieces(self._whole(), language):
            mention = value if isinstance(value, Mention) else None
            if mention is None:
                words = language.say(value, form)
            else:
                words = language.say(mention.named(grid) if grid else mention.pointed_at(), form)
            # A phrase cannot know that it will start a sentence.
            if not runs or runs[-1][0].endswith(". "):
                words = words[:1].upper() + words[1:]
            if mention is None and runs and runs[-1][1] is None:
                words = runs.pop()[0] + words
            runs.append((words, mention))
        return runs

    def _whole(self) -> Message:
        return reduce(one_after_another, self.messages)

    def _pieces(
        self, message: Message, language: Language, form: str = ""
    ) -> Iterator[tuple[object, str]]:
        """Yield a message's words and values with their forms, opening any message in it."""
        arguments = {**self.arguments, **message.arguments}
        for piece in _PIECE.finditer(language.template(message, form)):
            if piece["words"]:
                yield piece["words"], ""
                continue
            value, wanted = arguments[piece["field"]], piece["form"] or form
            if isinstance(value, Message):
                yield from self._pieces(value, language, wanted)
            else:
                yield value, wanted
