"""A time or a score, as a card to pass on."""

from lamplit.api import routes, sources
from lamplit.api.screens import Json
from lamplit.api.screens.pictures import picture
from lamplit.api.sources import Source
from lamplit.play.scores import PERFECT, Result, compare
from lamplit.play.times import write_time


def of_record(source: Source, link: routes.RecordLink) -> Json:
    """Describe the card of a named time."""
    return _card(source, link, "record", write_time(link.time, tenths=True), [f"by {link.name}"])


def of_score(source: Source, result: Result) -> Json:
    """Describe the card of a scored solve, which challenges a friend to the same puzzle."""
    lines = [f"out of {PERFECT}, with {result.extra_in_words}"]
    if result.rival is not None:
        lines.append(comparison(result))
    link = routes.ChallengeLink(source.game, source.puzzle.grid.width, result.seed, result.score)
    return _card(source, link, "challenge", str(result.score), lines)


def comparison(result: Result) -> str:
    """Set a score beside the one that a challenge link claimed."""
    assert result.rival is not None
    difference, verdict = compare(result.score, result.rival)
    return f"You {result.score}, challenger {result.rival}: {verdict} ({difference})"


def _card(source: Source, link: routes.Route, kind: str, figure: str, lines: list[str]) -> Json:
    """Describe a result card. It shows the bare clues, so that it gives nothing away."""
    game, puzzle = source.game, source.puzzle
    return {
        "kind": kind,
        "name": game.about.name,
        "caption": sources.caption(source.route, puzzle),
        "figure": figure,
        "lines": lines,
        "route": str(link),
        "picture": picture(game, puzzle, game.starting_marks(puzzle)),
    }
