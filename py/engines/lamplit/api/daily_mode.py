"""A daily is timed as any puzzle is. Its win also has a streak, a way on, and a result to share."""

from collections.abc import Callable
from datetime import date

from lamplit.api import routes
from lamplit.api.addresses import daily_route
from lamplit.api.modes import Timed
from lamplit.api.protocol import DailyResult, ModeStatus, PageLink
from lamplit.api.sources import DailySource
from lamplit.api.streaks import current_streak
from lamplit.core.game import Puzzle
from lamplit.core.messages import Message, gettext, ngettext
from lamplit.play.session import Session
from lamplit.play.store import Store
from lamplit.play.times import FirstSolve, Moment, write_time
from lamplit.registry import GAMES

_EVENT = gettext("Sunday special")


class DailyMode(Timed):
    """It asks for the date each time, since an attempt can outlast midnight."""

    source: DailySource

    def __init__(
        self,
        source: DailySource,
        puzzle: Puzzle,
        store: Store,
        today: Callable[[], date | None],
        *,
        can_verify: bool,
    ) -> None:
        super().__init__(source, puzzle, store, can_verify=can_verify)
        self._today = today

    def status(self, session: Session, moment: Moment) -> ModeStatus:
        """Add to what is said of a win."""
        status = super().status(session, moment)
        if "outcome" in status:
            status["outcome"]["daily"] = self._result(self._today() or self.source.day)
        elif self.source.is_event:
            status.setdefault("runStatus", _EVENT)
        return status

    def _result(self, today: date) -> DailyResult:
        source = self.source
        streak = current_streak(self.store, source.game, today)
        heading = gettext("{game}, {caption}", game=source.game.about.name, caption=source.caption)
        lines = [heading, self._feat()]
        if source.is_event:
            lines.insert(1, gettext("⭐ Sunday special"))
        if streak:
            lines.append(ngettext("🔥 {count}-day streak", "🔥 {count}-day streak", streak))
        return {
            "streak": streak,
            "event": _EVENT if source.is_event else None,
            "next": self._onward(today),
            "lines": lines,
            "route": source.route,
        }

    def _feat(self) -> Message:
        """Say how the first finish went, whatever a replay has done since."""
        solve = self._first_solve
        if solve is not None and solve.assisted:
            return gettext("💡 Solved with help")
        if solve is None or solve.time is None:
            return gettext("✅ Solved")
        return gettext("✅ Solved in {time}", time=write_time(solve.time))

    def _onward(self, today: date) -> PageLink:
        """Lead to the next game whose puzzle of today is unfinished."""
        after = GAMES.index(self.source.game) + 1
        # After a past day, the same game's puzzle of today comes first.
        start = after if self.source.day == today else after - 1
        for game in GAMES[start:] + GAMES[:start]:
            route = daily_route(game, today)
            if not self.store.has(FirstSolve, route):
                return {"label": gettext("Today’s {game}", game=game.about.name), "route": route}
        return {"label": gettext("See your calendar"), "route": routes.Calendar().route}
