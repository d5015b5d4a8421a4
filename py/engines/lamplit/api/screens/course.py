"""A game's course: its techniques as a path, with the player's progress and what to practise."""

from typing import Any

from lamplit.api.addresses import HOME, game_route
from lamplit.api.app import App
from lamplit.api.lesson_sources import course_route, drill_route, intro_step
from lamplit.api.protocol import CourseScreen, DrillCard, Stage
from lamplit.core.game import AnyGame
from lamplit.core.messages import gettext, ngettext
from lamplit.core.reasoning import Grade, Technique
from lamplit.library import DRILL_LENGTH
from lamplit.logic.steps import techniques_of
from lamplit.play.finishes import FinishedLesson, Need
from lamplit.play.store import Store

_MOST_SUGGESTED = 3
# So many positions, solved without help since it was last explained, show that it has been learnt.
_PROOF_OF_LEARNING = 3


def screen(app: App, game: AnyGame) -> CourseScreen:
    """Describe the course."""
    store = app.store
    techniques = techniques_of(game) if app.library.has_drills(game) else []
    cards = {each.id: _card(store, game, each) for each in techniques}
    stages: list[Stage] = [
        {"name": tier.label, "drills": drills}
        for tier in Grade
        if (drills := [cards[each.id] for each in techniques if each.tier is tier])
    ]
    return {
        "kind": "course",
        "route": course_route(game),
        "back": game_route(game) if app.library.shelves(game) else HOME,
        "name": game.about.name,
        "intro": _intro(store, game) if game.help.intro else None,
        "suggestions": _needed(store, game, cards) or _next_in_order(cards),
        "stages": stages,
    }


def _intro(store: Store, game: AnyGame) -> DrillCard:
    routes = [intro_step(game, number + 1).route for number in range(len(game.help.intro))]
    undone = [route for route in routes if not store.has(FinishedLesson, route)]
    return {
        "name": gettext("Introduction"),
        "summary": gettext("The rules, one at a time, and a first win. About two minutes."),
        "route": (undone or routes)[0],
        "done": len(routes) - len(undone),
        "total": len(routes),
    }


def _finishes(store: Store, game: AnyGame, technique: str) -> dict[str, FinishedLesson | None]:
    routes = (drill_route(game, technique, number) for number in range(1, DRILL_LENGTH + 1))
    return {route: store.read(FinishedLesson, route) for route in routes}


def _card(store: Store, game: AnyGame, technique: Technique[Any]) -> DrillCard:
    finishes = _finishes(store, game, technique.id)
    undone = [route for route, each in finishes.items() if each is None]
    helped = [route for route, each in finishes.items() if each and each.assisted]
    return {
        "name": technique.name,
        "summary": technique.summary,
        "route": next(iter(undone or helped or finishes)),
        "done": DRILL_LENGTH - len(undone),
        "total": DRILL_LENGTH,
    }


def _needed(store: Store, game: AnyGame, cards: dict[str, DrillCard]) -> list[DrillCard]:
    """Suggest the techniques that have been explained most, unless they were practised since."""
    needs = {}
    for technique in cards:
        need = store.read(Need, f"{game.about.id}:{technique}")
        finishes = filter(None, _finishes(store, game, technique).values())
        unaided = [each.finished_at for each in finishes if not each.assisted]
        if need is None or len(unaided) == DRILL_LENGTH:
            continue
        if sum(at > need.last_at for at in unaided) < _PROOF_OF_LEARNING:
            needs[technique] = need
    most_needed = sorted(needs, key=lambda each: (-needs[each].count, -needs[each].last_at))
    return [
        {
            **cards[technique],
            "reason": ngettext(
                "You have needed it explained {count} time.",
                "You have needed it explained {count} times.",
                needs[technique].count,
            ),
        }
        for technique in most_needed[:_MOST_SUGGESTED]
    ]


def _next_in_order(cards: dict[str, DrillCard]) -> list[DrillCard]:
    unfinished = [card for card in cards.values() if card["done"] < card["total"]]
    return [{**card, "reason": gettext("It comes next on the path.")} for card in unfinished[:1]]
