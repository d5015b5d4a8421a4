"""Finding the languages, and reading their catalogues."""

import re
from functools import cache
from pathlib import Path

from lamplit.core.messages import ENGLISH, Language
from lamplit.project import PROJECT
from lamplit.translations.faults import entry_faults, read_plurals
from lamplit.translations.po_file import PoError, read_header, read_po

LOCALE = PROJECT / "locale"


def catalogue_files() -> dict[str, Path]:
    """Return each language's file, by a tag such as "pt-BR"."""
    paths = sorted(LOCALE.glob("*/lamplit.po"))
    return {path.parent.name.replace("_", "-"): path for path in paths}


def language_tags() -> list[str]:
    """List the languages that Lamplit speaks."""
    return [ENGLISH.tag, *catalogue_files()]


def closest_tag(wanted: str) -> str | None:
    """Return our tag for one such as "de-AT" or "ja_JP.UTF-8", as host/languages.js does."""
    ours = {tag.lower(): tag for tag in language_tags()}
    whole = re.split("[.@]", wanted.strip())[0].replace("_", "-").lower()
    primary = whole.partition("-")[0]
    kindred = (tag for name, tag in ours.items() if name.partition("-")[0] == primary)
    return ours.get(whole) or next(kindred, None)


@cache
def language_named(wanted: str) -> Language:
    """Return the closest language, or else English. Raise PoError if its file is damaged."""
    tag = closest_tag(wanted) or ENGLISH.tag
    path = catalogue_files().get(tag)
    if path is None:
        return ENGLISH
    try:
        return read_language(tag, path.read_bytes())
    except PoError as error:
        raise PoError(f"{path}: {error}") from None


def read_language(tag: str, content: bytes) -> Language:
    """Read a .po file, or raise PoError. A message with a fault stays English."""
    entries = read_po(content)
    plurals = read_plurals(read_header(entries).get("Plural-Forms", ""))
    if plurals is None:
        raise PoError("Its Plural-Forms must give a form for every count.")
    messages = {
        key: entry.translations
        for key, entry in entries.items()
        if key and not any(entry_faults(entry, entry, plurals))
    }
    forms = [plurals.form_for(count) for count in range(200)]
    return Language({"tag": tag, "messages": messages, "plurals": forms})
