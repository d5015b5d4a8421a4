"""What the page shows, while Python loads, for a link that has no prebuilt screen of its own."""

from collections.abc import Iterator
from typing import NamedTuple

from lamplit.api.addresses import daily_route, front_route, game_route
from lamplit.api.protocol import InvitationScreen, WaitingScreen
from lamplit.api.routes import ChallengeLink
from lamplit.api.screens import invitation
from lamplit.api.screens.help_page import worked_rules
from lamplit.api.sources import NumberedSource
from lamplit.core.game import AnyGame, Numbered
from lamplit.core.messages import gettext
from lamplit.library import Library
from lamplit.play.scores import PERFECT
from lamplit.registry import GAMES


class StandIn(NamedTuple):
    """A screen for every address that a pattern is found in."""

    name: str
    pattern: str  # as JavaScript writes it. A named group replaces the screen's field of that name
    screen: InvitationScreen | WaitingScreen


def all_of(library: Library) -> Iterator[StandIn]:
    """Yield them in the order in which they are to be tried."""
    for game in GAMES:
        if game.numbered:
            yield _challenge(game, game.numbered)
    for game in GAMES:
        # In a route, or in a link that a route holds, escaped or not.
        names = "|".join((game.about.id, *game.about.aliases))
        pattern = f"(?:[/=?]|%[0-9A-F]{{2}})(?:{names})(?:[/?&%]|$)"
        yield StandIn(f"waiting:{game.about.id}", pattern, _waiting(game, library))


def _challenge(game: AnyGame, numbered: Numbered) -> StandIn:
    """Match a link as Lamplit writes it. Any other has to wait for the engine to judge it."""
    size = numbered.challenge_size
    link = ChallengeLink(NumberedSource(game, 0, size), 0)
    score = f"{PERFECT}|[0-9]{{1,{len(str(PERFECT - 1))}}}"
    query = f"size={size}&seed=[0-9]{{1,10}}&score=(?<figure>{score})"
    pattern = f"^(?<route>{game_route(game, '/challenge')}[?]{query})$"
    screen = invitation.challenge(link, is_started=False, was_opened=False)
    return StandIn(f"challenge:{game.about.id}", pattern, screen)


def _waiting(game: AnyGame, library: Library) -> WaitingScreen:
    name = game.about.name
    return {
        "kind": "waiting",
        "name": name,
        "goal": game.help.goal,
        "rules": worked_rules(game),
        "elsewhere": [
            {"label": gettext("More puzzles"), "route": front_route(game, library)},
            {"label": gettext("Today’s {game}", game=name), "route": daily_route(game, "today")},
        ],
    }
