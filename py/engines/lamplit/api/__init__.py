"""The page's only door into Python. docs/architecture.md lists the messages."""

import json

from lamplit.api.app import App

_app = App()


def handle(request: str) -> str:
    """Answer one JSON request with one JSON reply."""
    return json.dumps(_app.answer(request), separators=(",", ":"))
