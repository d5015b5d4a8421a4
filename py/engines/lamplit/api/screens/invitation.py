"""The page that a friend's link opens. Nothing starts by itself."""

from lamplit.api import routes, sources
from lamplit.api.screens import Json
from lamplit.api.screens.standing import times
from lamplit.formats.reader import read_puzzle
from lamplit.play.scores import PERFECT
from lamplit.play.store import Store
from lamplit.play.times import write_time

_OPENED_BEFORE = "This puzzle has been opened here before, so your run will be practice, unscored."


def challenge(link: routes.ChallengeLink, *, is_started: bool, was_opened: bool) -> Json:
    """Describe a claimed score and the fixed rules. The board stays unseen."""
    return {
        "kind": "invitation",
        "route": str(link),
        "title": f"A {link.game.about.name} challenge",
        "figure": str(link.score),
        "claim": "is the score to beat, as self-reported by your challenger.",
        "terms": [
            link.game.help.goal,
            f"You get the same {link.size}×{link.size} puzzle, and one attempt.",
            f"You score {PERFECT}, less one for each placement that the answer does not need. "
            "Undo takes a placement back. Time does not count.",
            "Any help, a reload, or a puzzle already opened in this browser makes it practice.",
        ],
        "caution": _OPENED_BEFORE if was_opened and not is_started else None,
        "times": [],
        "puzzle": str(routes.SeededPuzzle(link.game, link.size, link.seed)),
        "action": "started" if is_started else "challenge",
    }


def record(link: routes.RecordLink, store: Store) -> Json:
    """Describe a claimed time, in the chart's table."""
    game = link.game
    route = routes.ChartPuzzle(game, link.chart)
    caption = sources.caption(route, read_puzzle(link.chart.puzzle, [game]).puzzle)
    return {
        "kind": "invitation",
        "route": str(link),
        "title": f"{game.about.name} {caption}",
        "figure": write_time(link.time, tenths=True),
        "claim": f"is the time to beat, as self-reported by {link.name}.",
        "terms": [
            "It is saved here, so that you can compare. Your clock starts when you open the chart."
        ],
        "caution": None,
        "times": times(store, str(route)),
        "puzzle": str(route),
        "action": "chart",
    }
