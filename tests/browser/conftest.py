"""These tests share a running Python, unless they are marked `own_worker`."""

import pytest

from browsing.launch import another_chromium, serving
from browsing.touch import Fingers
from browsing.warm import WarmProfiles, copy_with_warm_engines


@pytest.fixture(scope="session")
def site(site_folder, tmp_path_factory):
    folder = copy_with_warm_engines(site_folder, tmp_path_factory.mktemp("warm") / "site")
    with serving(folder) as address:
        yield address


@pytest.fixture(scope="session")
def warm_profiles(browser, site):
    # A browser of their own, since Python runs long enough here for optimising it to pay.
    with another_chromium(browser, "--disable-gpu") as optimising:
        yield WarmProfiles(optimising, site)


@pytest.fixture
def new_profile(request, new_profile, warm_profiles):
    yield new_profile if request.node.get_closest_marker("own_worker") else warm_profiles.lend
    warm_profiles.take_back_all()


@pytest.fixture
def fingers(player):
    return Fingers(player.page)
