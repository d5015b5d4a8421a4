"""What each request from the page does."""

from collections.abc import Callable

from lamplit.api import routes, screens, sources
from lamplit.api.request import Request
from lamplit.api.screens import Json
from lamplit.api.table import Source, Table
from lamplit.core.errors import InputError, LamplitError, quoted
from lamplit.core.game import AnyGame
from lamplit.core.marks import Intent
from lamplit.core.parsing import whole_number
from lamplit.formats.reader import read_puzzle
from lamplit.play.session import Session
from lamplit.play.store import Store
from lamplit.registry import GAMES, game_named, seeded_puzzles


class App:
    """One tab's state: its copy of storage, and the puzzle on its table."""

    def __init__(self) -> None:
        self._store = Store()
        self._table: Table | None = None
        self._operations: dict[str, Callable[[Request], Json]] = {
            "stored": self._stored,
            "open": self._open,
            "new": self._new,
            "move": self._move,
            "undo": lambda request: self._act(request, Session.undo),
            "redo": lambda request: self._act(request, Session.redo),
            "restart": lambda request: self._act(request, Session.restart),
        }

    def answer(self, text: str) -> Json:
        """Answer a request. A refused one gets an `error`, and the puzzle in play stays."""
        try:
            request = Request(text)
            name = request.text("op")
            if name not in self._operations:
                raise InputError("bad-request", f"There is no operation called {quoted(name)}.")
            reply = self._operations[name](request)
        except LamplitError as error:
            reply = {"error": error.as_json()}
        if self._table is not None and (warning := self._table.take_warning()):
            reply["warning"] = warning
        if writes := self._store.take_writes():
            reply["writes"] = writes
        return reply

    def _stored(self, request: Request) -> Json:
        self._store.absorb(request.entries("entries"))
        if self._table is not None and self._table.catch_up():
            return {"position": screens.position(self._table)}
        return {}

    def _open(self, request: Request) -> Json:
        route = routes.parse(request.text("route"))
        if isinstance(route, routes.Home):
            return {"screen": screens.home(self._store)}
        if isinstance(route, routes.GamePage):
            route = self._puzzle_to_offer(route.game)
        return {"screen": screens.play(self._lay_out(route, request))}

    def _new(self, request: Request) -> Json:
        game = game_named(request.text("game"))
        size = whole_number(request.text("size"), "size", seeded_puzzles(game).sizes)
        source = sources.unplayed(game, size, request.number("entropy"), self._store)
        return {"screen": screens.play(self._sit_at(source))}

    def _move(self, request: Request) -> Json:
        def play(session: Session) -> bool:
            cells = request.cells("cells", session.puzzle.grid)
            return session.play(Intent(request.text("tool"), cells))

        return self._act(request, play)

    def _act(self, request: Request, action: Callable[[Session], bool]) -> Json:
        # Each action names its puzzle, so it can be sent to an engine that has just restarted.
        route, now = request.text("route"), request.number("now")
        table = self._table
        if table is None or table.source.route != route:
            table = self._lay_out(routes.parse(route), request)
        if action(table.session):
            table.save(now)
        return {"position": screens.position(table)}

    def _lay_out(self, route: routes.Route, request: Request) -> Table:
        if isinstance(route, routes.SeededPuzzle):
            return self._sit_at(sources.from_seed(route))
        if not isinstance(route, routes.PastedPuzzle):
            raise InputError("bad-request", "There is no puzzle on that page.")
        now = request.number("now")
        game, puzzle, marks = read_puzzle(route.text, GAMES)
        table = self._sit_at(sources.from_text(route, game, puzzle))
        has_progress = list(marks) != list(game.starting_marks(puzzle))
        if has_progress and table.session.jump_to(marks):
            table.save(now)
        return table

    def _sit_at(self, source: Source) -> Table:
        self._table = Table(source, self._store)
        return self._table

    def _puzzle_to_offer(self, game: AnyGame) -> routes.Route:
        if game.seeded is None:
            return routes.PastedPuzzle(game.about.sample)
        return routes.SeededPuzzle(game, game.seeded.usual_size, seed=1)
