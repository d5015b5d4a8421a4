"""All that one tab knows between loading the page and leaving it."""

from datetime import date

from lamplit.api import addresses, sources
from lamplit.api.request import Request
from lamplit.api.sources import Source
from lamplit.api.table import CHECK_DIED, Table
from lamplit.api.tasks import Tasks
from lamplit.core.errors import InputError
from lamplit.core.jobs import finish
from lamplit.play.store import Store
from lamplit.play.times import Moment

# A table holds the evidence for a verified time or a score, which a look at another page must
# not lose. The limit keeps memory flat.
_TABLES_KEPT = 64


class Visit:
    """The store, the recent puzzles, the jobs under way, and the time as the page last gave it."""

    def __init__(self) -> None:
        self.store = Store()
        self.tasks = Tasks()
        self.moment = Moment(0, 0)
        self.today: date | None = None  # unknown while the site is being built
        self.is_embedded = False
        self.table: Table | None = None
        self.studied_from: str | None = None  # the puzzle that lessons were opened from
        self.challenges_started: set[str] = set()
        self.prepared: dict[str, Source] = {}  # the next endless puzzle, by what was asked for
        self._tables: dict[str, Table] = {}
        self._helped_at: dict[str, str] = {}  # a puzzle's fingerprint -> where it was given help

    def require_today(self) -> date:
        """Return the player's date, or raise InputError if the page has not given it."""
        if self.today is None:
            raise InputError("bad-request", "The request lacks today's date.")
        return self.today

    def sit_at(self, source: Source) -> Table:
        """Make a puzzle the one in play."""
        table = self._tables.pop(str(source.route), None)
        if table is None or source.is_lesson:
            table = Table(source, self.store, can_verify=not self.is_embedded)
        table.catch_up()
        if source.marks is not None and not source.is_lesson:
            table.take_file(source.marks, self.moment)
        if self._helped_at and self._helped_at.get(_fingerprint(table), table.route) != table.route:
            table.assist(self.moment)
        if len(self._tables) >= _TABLES_KEPT:
            del self._tables[min(self._tables, key=lambda each: self._tables[each].holds_evidence)]
        self.table = self._tables[table.route] = table
        return table

    def assist(self, table: Table) -> None:
        """Note help with a puzzle. It counts too for that puzzle under another address."""
        table.assist(self.moment)
        self._helped_at[_fingerprint(table)] = table.route

    def table_for(self, request: Request) -> Table:
        """Return the puzzle that a request names, which a restarted engine must open first."""
        address = request.text("route")
        if self.table is not None and self.table.route == address:
            return self.table
        is_new = address not in self._tables
        table = self.sit_at(self.fetch(address))
        if is_new and table.awaits_verdict:
            table.verdict = CHECK_DIED  # with the engine before this one
        return table

    def fetch(self, address: str) -> Source:
        """Return the puzzle at an address, without pausing."""
        return finish(sources.fetch(addresses.parse(address), self.store))


def _fingerprint(table: Table) -> str:
    return table.source.game.about.id + table.source.game.fingerprint(table.source.puzzle)
