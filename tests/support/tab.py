"""The page's side of the engine's door, without a browser."""

import json
from urllib.parse import quote

from lamplit.api.door import Door
from lamplit.api.protocol import ModeStatus
from lamplit.core.messages import ENGLISH
from lamplit.core.scene import cell_name
from support.board_mirror import BoardMirror
from support.engine import read
from support.playing import winning_intents
from support.shelves import LIBRARY

SECOND = 1_000
HOUR = 3_600 * SECOND
TODAY = "2027-01-15"  # a Friday
_NOON_TODAY = 1_800_014_400_000


def opening(text: str) -> str:
    """Return the route that opens a pasted text."""
    return "#/open?p=" + quote(text, safe="")


class Tab:
    """A freshly started engine, and the storage that it may share with other tabs.

    Its clocks stand still until a test moves them.
    """

    def __init__(
        self,
        storage: dict[str, str] | None = None,
        *,
        embedded: bool = False,
        library=LIBRARY,
        language=ENGLISH,
    ) -> None:
        self.storage = {} if storage is None else storage
        self.route = None
        self.screen = None
        self.now, self.tick, self.today = _NOON_TODAY, 0, TODAY
        self.door = Door(library, language)
        self._board = BoardMirror()
        self._last_text = ""
        self.ask("stored", entries=self.storage, embedded=embedded)

    def wait(self, milliseconds: int) -> None:
        self.now += milliseconds
        self.tick += milliseconds

    def reloaded(self) -> "Tab":
        """Return a new tab at the same time and address, with the same storage."""
        tab = Tab(self.storage)
        tab.now, tab.today = self.now, self.today
        tab.open(self.route or "#/")
        return tab

    def send(self, op: str, **fields) -> dict:
        """Send one request about the route in view, and carry out the reply's writes."""
        moment = {"now": self.now, "tick": self.tick, "today": self.today}
        request = {"op": op, "route": self.route or "", **moment, **fields}
        self.last_reply = self.door.answer(json.dumps(request))
        reply = json.loads(self.last_reply)
        if "writes" in reply:
            reply["writes"] = list(map(self._unspliced, reply["writes"]))
            self._write(reply["writes"])
        for holder in (reply, reply.get("screen", {})):
            if "state" in holder:
                holder["state"] = self._as_seen(holder["state"])
        return reply

    def _unspliced(self, write):
        key, tail, shared = write
        text = None if tail is None else self._last_text[:shared] + tail
        self._last_text = text or ""
        return key, text

    def _as_seen(self, state: dict) -> dict:
        """Put the whole board in place of its patch, and None for all that goes unsaid."""
        if not self._board.apply(state.pop("board")):
            return self.send("whole-board", route=state["route"])["state"]
        return dict.fromkeys(ModeStatus.__annotations__) | state | self._board.view()

    def _write(self, writes) -> None:
        for key, text in writes:
            if text is None:
                del self.storage[key]
            else:
                self.storage[key] = text

    def ask(self, op: str, **fields) -> dict:
        """Send a request and see it through as the page does, to the showing of any new board."""
        reply = self.send(op, **fields)
        while "progress" in reply:
            del reply["progress"]
            reply |= self.send("work")
        # Whether these appear depends on the computer's speed.
        reply.pop("deferred", None)
        reply.pop("working", None)
        if "screen" in reply:
            self.screen = reply["screen"]
            self.route = self.screen["route"]
            if self.screen["kind"] == "play":
                self.screen["state"] = self.send("shown")["state"]
        return reply

    def idle(self) -> dict:
        """Let the background jobs finish, and return what they send."""
        sent = self.send("work")
        while sent.pop("working", False):
            sent |= self.send("work")
        return sent

    def refusal(self, op: str, **fields) -> str:
        """Return the code with which a request is refused."""
        return self.ask(op, **fields)["error"]["code"]

    def open(self, route: str) -> dict:
        """Return the screen at a route."""
        return self.ask("open", route=route)["screen"]

    def state(self) -> dict:
        """Return the state in view."""
        return self.ask("shown")["state"]

    def move(self, tool: str, *cells: str) -> dict:
        """Return the state after a move."""
        return self.ask("move", tool=tool, cells=cells)["state"]

    def play(self, grid, intent) -> dict:
        """Return the state after a move that is given as the engines know it."""
        return self.move(intent.tool, *(cell_name(grid, cell) for cell in intent.cells))

    def solve(self, moves: slice = slice(None)) -> dict:
        """Make the moves that win from the bare clues, or some of them, and return the state."""
        game, puzzle, _ = read(self.screen["link"])
        return [self.play(puzzle.grid, each) for each in winning_intents(game, puzzle)[moves]][-1]

    def export(self) -> str:
        """Return a backup."""
        return self.ask("export")["text"]

    def merge(self, backup: str, **fields) -> dict:
        """Merge a backup as a page with enough room does, and return the reply."""
        reply = self.ask("merge", text=backup, **fields)
        self._write(reply.get("proposal", ()))
        self.ask("stored", entries=dict(reply.get("proposal", ())))
        return reply

    def clear_finished_boards(self) -> dict:
        """Clear them as the page does once the player agrees, and return the engine's reply."""
        reply = self.ask("finished-boards")
        removals = dict.fromkeys(reply.get("boards", ()))
        self._write(removals.items())
        self.ask("stored", entries=removals)
        return reply

    def hear_from_other_tabs(self) -> dict:
        """Pass on the shared storage, as the page does when another tab writes to it."""
        return self.ask("stored", entries=self.storage)
