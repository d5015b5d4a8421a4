"""A compiled gettext catalogue, as the builder and the page need it."""

import base64
from gettext import GNUTranslations, c2py
from io import BytesIO

from lamplit.core.messages import Language

# The page may not run a plural rule as code, so it gets the rule's answers for these counts.
_COUNTS = range(200)


class Catalogue:
    """The bytes of a .mo file. Its header names the language."""

    def __init__(self, compiled: bytes) -> None:
        self._compiled = compiled
        self._translations = GNUTranslations(BytesIO(compiled))
        self.language = Language(self._translations)
        self.tag = self._translations.info()["language"].replace("_", "-")

    def for_page(self) -> dict[str, object]:
        """Return what site/js/messages.js reads."""
        header = self._translations.info().get("plural-forms", "plural=n != 1")
        form_for = c2py(header.partition("plural=")[2].rstrip("; "))
        return {
            "messages": self._messages(),
            "plurals": [form_for(count) for count in _COUNTS],
            "compiled": base64.b64encode(self._compiled).decode(),
        }

    def _messages(self) -> dict[str, list[str]]:
        messages: dict[str, list[str]] = {}
        # gettext has no public way to list these. A plural's key is its text and its form's number.
        for key, translation in vars(self._translations)["_catalog"].items():
            text = key if isinstance(key, str) else key[0]
            if text:  # the header has none
                messages.setdefault(text, []).append(translation)
        return messages
