"""Which font draws each character of a PDF.

Ours are the page's, and have Latin letters. Any other character comes from a font on this computer.
"""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fontTools.ttLib import TTCollection, TTFont

from lamplit.core.errors import InputError, unreadable_file
from lamplit.core.messages import gettext
from lamplit.paper.figures import Face

_OURS = Path(__file__).parent / "typefaces"
_FILES: dict[Face, str] = {
    "text": "figtree-{}-400-normal.woff",
    "bold": "figtree-{}-700-normal.woff",
    "display": "fraunces-{}-600-normal.woff",
}
_FOLDERS = (
    "~/.fonts",
    "~/.local/share/fonts",
    "/usr/local/share/fonts",
    "/usr/share/fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "$LOCALAPPDATA/Microsoft/Windows/Fonts",
    "$WINDIR/Fonts",
)
_COLLECTIONS = (".ttc", ".otc")
_KINDS = (".ttf", ".otf", *_COLLECTIONS)
# File names: plain alphabets, then Japanese, since a Chinese font draws some kanji otherwise.
_FAVOURITES = (
    r"(notosans-regular|dejavusans|arial)\.",
    r"notosans(cjk)?(jp)?-regular|ヒラギノ角.* w4|yugothm|meiryo\.",
    r"ヒラギノ|yugoth|msgothic|ipaex|ipag|takao|vl-p?gothic|japanese|jp",
)
_NO_EMBEDDING = 0x2  # in a font's licence flags


class Font(NamedTuple):
    """A font file, or one of several fonts in it."""

    path: Path
    place: int
    characters: frozenset[str]


class Fonts:
    """The fonts for some texts. `chosen` ones are tried before the computer's own."""

    def __init__(self, texts: Iterable[str], chosen: Sequence[Font] = ()) -> None:
        wanted = dict.fromkeys(character for text in texts for character in text)
        lacking = {each for each in wanted if not all(_among(_ours(face), each) for face in _FILES)}
        unfound = {each for each in lacking if not _needs_shaping(each)}
        self._others: dict[str, Font] = {}
        candidates = _installed_after(chosen)
        while unfound and (font := next(candidates, None)):
            self._others |= dict.fromkeys(unfound & font.characters, font)
            unfound -= font.characters
        self.missing = [
            each for each in wanted if each in lacking and self.font_for(each, "text") is None
        ]

    def font_for(self, character: str, face: Face) -> Font | None:
        """Return the font that draws a character, if any does."""
        own = _among(_ours(face), character)
        return own or self._others.get(character) or _among(_ours("text"), character)


def read_font(path: Path) -> Font:
    """Read a font that the user has named, or raise InputError."""
    try:
        path.stat()
    except OSError as error:
        raise unreadable_file(error) from None
    font = _usable_font(path) if path.suffix.lower() in _KINDS else None
    if font is None:
        message = gettext("That is not a TrueType or OpenType font that may be embedded.")
        raise InputError("bad-font", message)
    return font


def installed_files() -> list[Path]:
    """List this computer's font files, the likeliest first."""
    folders = (Path(os.path.expandvars(folder)).expanduser() for folder in _FOLDERS)
    files = (path for folder in folders for path in folder.rglob("*"))
    return sorted((path for path in files if path.suffix.lower() in _KINDS), key=_rank)


@cache
def _ours(face: Face) -> list[Font]:
    paths = (_OURS / _FILES[face].format(subset) for subset in ("latin", "latin-ext"))
    return [read for path in paths if (read := _usable_font(path))]


def _among(fonts: list[Font], character: str) -> Font | None:
    return next((font for font in fonts if character in font.characters), None)


def _needs_shaping(character: str) -> bool:
    """Tell whether a character would be wrong if simply put to the right of the one before."""
    is_mark = unicodedata.category(character).startswith("M")
    return is_mark or unicodedata.bidirectional(character) in ("R", "AL")


def _installed_after(chosen: Sequence[Font]) -> Iterator[Font]:
    yield from chosen
    yield from filter(None, map(_usable_font, installed_files()))


def _rank(path: Path) -> tuple[int, Path]:
    name = unicodedata.normalize("NFC", path.name).lower()
    ranks = (rank for rank, pattern in enumerate(_FAVOURITES) if re.search(pattern, name))
    return next(ranks, len(_FAVOURITES)), path


def _usable_font(path: Path) -> Font | None:
    # fontTools has no one error for a damaged file.
    with suppress(Exception), path.open("rb") as file:
        is_collection = path.suffix.lower() in _COLLECTIONS
        fonts = TTCollection(file, lazy=True).fonts if is_collection else [TTFont(file, lazy=True)]
        font = next((each for each in fonts if "JP" in each["name"].getBestFamilyName()), fonts[0])
        has_outlines = ("glyf" in font or "CFF " in font) and "sbix" not in font
        # This one of macOS has a stand-in for every character.
        is_stand_in = "LastResort" in path.name
        if has_outlines and not is_stand_in and not font["OS/2"].fsType & _NO_EMBEDDING:
            return Font(path, fonts.index(font), frozenset(map(chr, font.getBestCmap())))
    return None
