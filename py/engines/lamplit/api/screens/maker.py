"""The choice of a new puzzle's size and grade."""

from lamplit.api import routes
from lamplit.api.screens import Json
from lamplit.core.game import AnyGame
from lamplit.logic.generate import usual_grade

_UNGRADED = ""  # asks for one of the game's numbered puzzles


def maker(game: AnyGame, route: routes.Route) -> Json:
    """Describe what can be made, starting from the size and grade of the puzzle at a route."""
    sizes = game.setter.sizes
    size = game.numbered.challenge_size if game.numbered else sizes[:3][-1]
    if isinstance(route, routes.FromSeed):
        size = route.size
    return {
        "game": game.about.id,
        "sizes": [
            {"size": each, "grades": _grades(game, each), "usual": _usual(game, each)}
            for each in sizes
        ],
        "size": size,
        "grade": str(route.grade) if isinstance(route, routes.GradedPuzzle) else _usual(game, size),
    }


def _usual(game: AnyGame, size: int) -> str:
    return _UNGRADED if game.numbered else str(usual_grade(game, size))


def _grades(game: AnyGame, size: int) -> list[Json]:
    remark = "One solution, no guessing, against the clock."
    graded: list[Json] = [
        {"value": str(grade), "label": str(grade), "remark": remark}
        for grade in game.setter.grades[size]
    ]
    if game.numbered is None:
        return graded
    scored = game.numbered.challenge_size
    remark = "This is the challenge: it is scored."
    if size != scored:
        remark = f"This is practice. The {scored}×{scored} is the scored challenge."
    return [{"value": _UNGRADED, "label": "any", "remark": remark}, *graded]
