"""The page's side of the engine's door, without a browser."""

import json
from urllib.parse import quote

from lamplit.api.app import App
from lamplit.core.scene import cell_name


def opening(text: str) -> str:
    """Return the route that opens a pasted text."""
    return "#/open?p=" + quote(text, safe="")


class Tab:
    """A freshly started engine, and the storage that it may share with other tabs."""

    def __init__(self, storage: dict[str, str] | None = None) -> None:
        self.storage = {} if storage is None else storage
        self.route = None
        self._app = App()
        self._now = 0
        self.ask("stored", entries=self.storage)

    def ask(self, op: str, **fields) -> dict:
        """Send a request about the route in view, and carry out the reply's writes."""
        self._now += 1
        request = {"op": op, "route": self.route, "now": self._now, **fields}
        reply = json.loads(json.dumps(self._app.answer(json.dumps(request))))
        for key, text in reply.get("writes", ()):
            if text is None:
                del self.storage[key]
            else:
                self.storage[key] = text
        if "screen" in reply:
            self.route = reply["screen"]["route"]
        return reply

    def open(self, route: str) -> dict:
        """Return the screen at a route."""
        return self.ask("open", route=route)["screen"]

    def move(self, tool: str, *cells: str) -> dict:
        """Return the position after a move."""
        return self.ask("move", tool=tool, cells=cells)["position"]

    def play(self, grid, intent) -> dict:
        """Return the position after a move that is given as the engines know it."""
        return self.move(intent.tool, *(cell_name(grid, cell) for cell in intent.cells))
