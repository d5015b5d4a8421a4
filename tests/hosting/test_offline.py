"""The service worker's copy, and how a new release replaces it."""

import gzip
import json
import shutil
import time

import pytest
from playwright.sync_api import expect

from browsing.launch import serving, whole_chromium
from browsing.player import PATIENCE_MS, Player
from browsing.solving import by_mouse, chart_link, seed_link, winning_moves
from hosting.hosts import install, win
from hosting.snapshots import AWAIT_SNAPSHOT
from lamplit.project import read_library
from lamplit.publish import python
from lamplit.publish import site as builder
from lamplit.publish.output import deliver

CHART = "#/hakoiri/4x4-01"
NEW_WORDS = "Only the new release says this."
# Resolves to the state in which the newest service worker comes to rest.
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((go) => (worker.onstatechange = go));
  return worker?.state ?? "redundant";
}"""
# For a service worker, which hears of a tab's leaving some time after the test does.
AWAIT_ONE_TAB = """async () => {
  const tabs = () => clients.matchAll({ type: "window", includeUncontrolled: true });
  for (let tries = 0; tries < 200 && (await tabs()).length > 1; tries++) {
    await new Promise((go) => setTimeout(go, 50));
  }
}"""
WIPE_CACHES = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
# The page is the last file to be stored.
IS_COPY_WHOLE = "caches.match('index.html', { ignoreSearch: true }).then(Boolean)"


@pytest.fixture(scope="module")
def new_release(tmp_path_factory):
    """A build in which both the page's files and Python's differ."""
    groups = builder.offline_groups(read_library(), [])
    home = json.loads(gzip.decompress(groups[0].files["en"]))
    home["#/"]["games"][0]["tagline"] = NEW_WORDS
    groups[0].files["en"] = gzip.compress(json.dumps(home).encode())
    sources = {**dict(python.page_sources()), "lamplit/news.py": ""}
    folder = tmp_path_factory.mktemp("new-release")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(builder, "offline_groups", lambda *_: groups)
        patch.setattr(builder, "daily_groups", lambda *_: [])
        patch.setattr(python, "page_sources", sources.items)
        builder.build_site(folder, languages=[])
    (folder / ".lamplit-files.json").unlink()
    return folder


def release_folders(folder):
    """All but the boards that are drawn ahead of the engine, which offline is there at once."""
    return {path.name for path in folder.iterdir() if path.is_dir() and "boards" not in path.name}


def cached_paths(player):
    return player.page.evaluate("""async () => {
      const opened = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(opened.map((cache) => cache.keys()));
      return requests.flat().map((request) => new URL(request.url).pathname);
    }""")


def cached_folders(player):
    return {path.split("/")[1] for path in cached_paths(player) if path.count("/") > 1}


def wait_for_whole_copy(player):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not player.page.evaluate(IS_COPY_WHOLE):
        assert time.monotonic() < deadline, "the offline copy was never filled"
        player.settle()


def running_release(player):
    return player.page.locator("script[type=module]").get_attribute("src").partition("/")[0]


def take_update(player):
    with player.page.expect_event("load"):
        player.button("Update").click()
    player.settle()


def test_the_browser_finds_it_installable(browser, site, tmp_path):
    # A private profile, as the other tests have, can install nothing.
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, executable_path=whole_chromium(), args=["--disable-gpu"]) as profile:
        page = profile.new_page()
        devtools = profile.new_cdp_session(page)
        page.goto(site + "licences.txt")
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] != []
        page.goto(site)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


def test_after_one_visit_everything_works_with_the_server_gone(visitor, site_folder):
    with serving(site_folder) as address:
        player = install(visitor(address))
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Network.clearBrowserCache")
    failed = []
    player.page.on("requestfailed", lambda request: failed.append(request.url))
    # Leaving the page while a snapshot is being made would abort its requests.
    player.page.evaluate(AWAIT_SNAPSHOT)

    player.reload()
    win(player.go("#/hashi?size=5&seed=1"), seed_link(5, 1))
    player.go("?from=a-friend#/mochikoro/7x7-01").expect_state("playing")
    player.choose("Settings")
    player.button("Licences").click()
    for work in ("Zstandard", "stackframe", "error-stack-parser", "MiniLZ4", "hiwire"):
        expect(player.dialog).to_contain_text(work)
    assert failed == []


def test_an_update_waits_for_the_player_and_keeps_the_save(
    visitor, site_folder, new_release, tmp_path
):
    www = shutil.copytree(site_folder, tmp_path / "www")
    *moves, last = winning_moves(chart_link("hakoiri", "4x4-01"))
    with serving(www) as address:
        player = install(visitor(address), CHART)
        old = running_release(player)
        by_mouse(player, moves[0])
        player.page.evaluate("window.isSamePage = true")

        deliver(new_release, www)
        assert not (www / old).exists()
        assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"
        for move in moves[1:]:
            by_mouse(player, move)
        position = player.labels()
        assert player.page.evaluate("window.isSamePage")
        expect(player.button("Update")).to_have_count(0)

        # The old release is still whole, though the server has dropped its files.
        player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
        player.reload()
        assert (running_release(player), player.labels()) == (old, position)

        # A new worker takes over only once the old one has no requests, and a snapshot makes some.
        player.page.evaluate(AWAIT_SNAPSHOT)
        other_tab = player.page.context.new_page()
        other_tab.goto(address + "licences.txt")
        player.go("#/").button("Update").click()
        expect(player.notices).to_contain_text("other tabs")
        other_tab.goto("about:blank")
        player.page.context.service_workers[-1].evaluate(AWAIT_ONE_TAB)
        take_update(player)

    assert running_release(player) in release_folders(new_release) - {old}
    assert cached_folders(player) == release_folders(new_release)
    assert player.go(CHART).labels() == position
    by_mouse(player, last)
    player.expect_state("solved")


def test_a_link_to_a_pack_that_is_newer_than_the_copy_offers_the_update_and_then_opens(
    visitor, site_folder, new_release, tmp_path
):
    www, with_pack = tmp_path / "www", shutil.copytree(site_folder, tmp_path / "with-pack")
    (with_pack / ".lamplit-files.json").unlink()
    deliver(new_release, www)
    with serving(www) as address:
        player = install(visitor(address))
        player.page.evaluate(AWAIT_SNAPSHOT)
        deliver(with_pack, www)
        player.go("#/pack/autumn/1")
        expect(player.notices).to_contain_text("may need the new version")
        take_update(player)
        assert player.route == "#/pack/autumn/1"
        expect(player.title).to_contain_text("First crossing")


def test_a_half_deployed_release_is_not_kept(visitor, site_folder, new_release, tmp_path):
    www = shutil.copytree(site_folder, tmp_path / "www")
    with serving(www) as address:
        player = install(visitor(address))
        deliver(new_release, www)
        shutil.copyfile(site_folder / "index.html", www / "index.html")
        assert player.page.evaluate(CHECK_FOR_UPDATE) == "redundant"


def test_a_wiped_copy_is_refilled_by_the_next_visit_from_one_release(
    visitor, site_folder, new_release, tmp_path
):
    www = shutil.copytree(site_folder, tmp_path / "www")
    with serving(www) as address:
        player = install(visitor(address))
        whole = sorted(cached_paths(player))
        player.page.evaluate(WIPE_CACHES)
        player.reload()
        wait_for_whole_copy(player)
        assert sorted(cached_paths(player)) == whole

        # This time the host has moved on, and no longer has the wiped release.
        player.page.evaluate(WIPE_CACHES)
        deliver(new_release, www)
        player.reload()
        assert running_release(player) in release_folders(new_release) - release_folders(
            site_folder
        )
        assert player.page.evaluate(CHECK_FOR_UPDATE) == "installed"

        # And this time that newer release is wiped as it waits.
        player.page.evaluate(WIPE_CACHES)
        player.reload()
        wait_for_whole_copy(player)
        take_update(player)
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")

    player.reload()
    player.go(CHART).expect_state("playing")
    assert cached_folders(player) == release_folders(new_release)


def test_updating_one_copy_leaves_another_on_the_same_origin_whole(
    visitor, site_folder, new_release, tmp_path
):
    for name in ("lamplit", "lamplit-beta"):
        shutil.copytree(site_folder, tmp_path / name)
    with serving(tmp_path) as address:
        updated = install(visitor(address + "lamplit/"))
        other = install(Player(updated.page.context.new_page(), address + "lamplit-beta/"))
        deliver(new_release, tmp_path / "lamplit")
        assert updated.page.evaluate(CHECK_FOR_UPDATE) == "installed"
        take_update(updated)
    other.page.context.new_cdp_session(other.page).send("Network.clearBrowserCache")

    other.reload()
    other.go(CHART).expect_state("playing")
    assert running_release(other) in release_folders(site_folder)
    assert running_release(updated) in release_folders(new_release)
