"""The drafts in this browser: opening, beginning, listing and deleting them."""

from contextlib import suppress

from lamplit.api.addresses import HOME
from lamplit.api.app import App
from lamplit.api.editor import tools
from lamplit.api.editor.scene import DraftScene
from lamplit.api.editor.workbench import Workbench, stored_name
from lamplit.api.protocol import DraftCard, EditorScreen
from lamplit.api.routes import EditorPage
from lamplit.core.drafts import Draft, Symmetry
from lamplit.core.errors import InputError, LamplitError
from lamplit.core.game import AnyGame
from lamplit.core.messages import gettext, pgettext
from lamplit.formats.limits import MAX_SIDE
from lamplit.play.drafts import SavedDraft, read_board
from lamplit.registry import game_named

LEAST_SIDE = 2
_SYMMETRIES = {
    Symmetry.NONE: pgettext("symmetry", "none"),
    Symmetry.HALF_TURN: pgettext("symmetry", "half turn"),
    Symmetry.MIRROR: pgettext("symmetry", "mirror"),
}


def bench_at(app: App, address: str) -> Workbench:
    """Return the draft that a request names, as storage now has it."""
    if app.bench is None or app.bench.route != address:
        return open_page(app, _page_at(app, address))
    app.bench.catch_up()
    return app.bench


def open_page(app: App, page: EditorPage) -> Workbench:
    """Open the draft at an address: if that names none, the game's latest, or a blank one."""
    game = page.game
    latest = (name for each, name, _ in _stored(app) if each is game)
    name = page.draft or next(latest, None) or _unused_name(app, game)
    if app.bench is None or app.bench.route != EditorPage(game, name).route:
        app.bench = Workbench(game, name, app.store, app.warn)
    app.bench.catch_up()
    return app.bench


def begin(app: App, game: AnyGame, draft: Draft, title: str, author: str) -> Workbench:
    """Store a new draft, and open it."""
    bench = open_page(app, EditorPage(game, _unused_name(app, game)))
    bench.begin_with(draft, app.moment.now)
    bench.describe(title, author, Symmetry.NONE, app.moment.now)
    return bench


def usual_author(app: App) -> str:
    """Return the name that the setter gave last."""
    return next((saved.author for _, _, saved in _stored(app) if saved.author), "")


def delete(app: App, address: str) -> None:
    """Forget a draft."""
    page = _page_at(app, address)
    app.store.put(SavedDraft.key(stored_name(page.game, page.draft)), None)
    app.tried_drafts = {key: each for key, each in app.tried_drafts.items() if each != page.route}
    if app.bench is not None and app.bench.route == page.route:
        app.bench = None


def screen(bench: Workbench) -> EditorScreen:
    """Describe a draft, with all that is needed to edit it."""
    game = bench.game
    return {
        "kind": "editor",
        "route": bench.route,
        "back": HOME,
        "game": game.about.id,
        "name": game.about.name,
        "rules": [rule.text for rule in game.help.rules],
        "controls": tools.controls(bench.editor),
        "sides": list(range(LEAST_SIDE, MAX_SIDE + 1)),
        "symmetries": [
            {"value": each.value, "label": label} for each, label in _SYMMETRIES.items()
        ],
        "draft": bench.state(is_whole=True),
    }


def cards(app: App) -> list[DraftCard]:
    """Describe the drafts of every game, the latest first."""
    found: list[DraftCard] = []
    for game, name, saved in _stored(app):
        # One that will not open is reported when it is opened, not here.
        with suppress(LamplitError, KeyError):
            draft = read_board(saved.board)
            found.append(
                {
                    "route": EditorPage(game, name).route,
                    "title": saved.title,
                    "caption": gettext(
                        "{game} {caption}", game=game.about.name, caption=draft.grid.label
                    ),
                    "picture": DraftScene(game.editor()).picture(draft),
                }
            )
    return found


def _page_at(app: App, address: str) -> EditorPage:
    page = app.parse(address)
    if not isinstance(page, EditorPage):
        raise InputError("bad-request", gettext("There is no draft on that page."))
    return page


def _stored(app: App) -> list[tuple[AnyGame, str, SavedDraft]]:
    found = []
    for key, saved in app.store.read_all(SavedDraft).items():
        game, _, name = key.partition(":")
        with suppress(InputError):
            found.append((game_named(game), name, saved))
    return sorted(found, key=lambda each: each[2].saved_at, reverse=True)


def _unused_name(app: App, game: AnyGame) -> str:
    """Name a draft after the moment, so that no two browsers' drafts meet in a merge."""
    number = app.moment.now
    while app.store.has(SavedDraft, stored_name(game, f"{number:x}")):
        number += 1
    return f"{number:x}"
