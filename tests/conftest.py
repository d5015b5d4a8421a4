import pytest

from browsing.launch import DESKTOP, chromium, serving
from browsing.player import Player
from lamplit.publish.site import build_site


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    with serving(site_folder) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    # A machine without a graphics card would emulate one, which is slower than doing without.
    # Most tabs close before optimising the wasm would have paid for itself.
    with chromium(
        "--disable-gpu", "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"
    ) as browser:
        yield browser


@pytest.fixture
def new_player(browser, site):
    """Open a tab in a browser profile of its own, or beside another player's tab."""
    players = []

    def open_tab(device=DESKTOP, beside=None, **options):
        # Filling the offline cache would only slow the tests that are not about it.
        # So would animation, where it is painted without a graphics card.
        options = {"service_workers": "block", "reduced_motion": "reduce", **options}
        context = beside.page.context if beside else browser.new_context(**device, **options)
        players.append(Player(context.new_page(), site))
        return players[-1]

    yield open_tab
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.script_errors] == []


@pytest.fixture
def player(new_player):
    return new_player()
