"""lamplit.html, opened from disk with no network."""

import shutil

from playwright.sync_api import expect

from browsing.solving import chart_link
from hosting.hosts import win

SEED = "#/hashi?size=6&seed=3"


def download_from(player, folder):
    player.page.goto(player.site)
    player.button("Settings").click()
    with player.page.expect_download() as download:
        player.dialog.get_by_role("link", name="Download as one file").click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def shared_link(player):
    player.choose("Share or embed")
    return player.dialog.get_by_role("textbox", name="Lamplit link").input_value()


def test_the_file_alone_plays_and_saves(visitor, site_folder, tmp_path):
    path = shutil.copyfile(site_folder / "lamplit.html", tmp_path / "my puzzles.html")
    player = visitor(path.as_uri(), offline=True)
    requested, complaints = [], []
    player.page.on("request", lambda request: requested.append(request.url))
    player.page.on("console", lambda line: line.type == "error" and complaints.append(line))

    win(player.go("#/mochikoro/4x4-01"), chart_link("mochikoro", "4x4-01"))
    player.reload()
    player.expect_state("solved")
    assert {url.partition("#")[0] for url in requested if url[:5] != "data:"} == {player.site}
    assert complaints == []


def test_the_ordinary_page_from_disk_leads_to_the_one_file(visitor, site_folder):
    player = visitor((site_folder / "index.html").as_uri(), offline=True)
    player.page.goto(player.site + SEED, wait_until="commit")
    player.expect_state("playing")
    assert player.page.url == (site_folder / "lamplit.html").as_uri() + SEED


def test_a_download_from_a_hosted_site_shares_links_to_that_site(visitor, site, tmp_path):
    # A name of its own stands in for a public host. Chromium resolves it to this computer.
    hosted = site.replace("127.0.0.1", "puzzles.localhost")
    friend = visitor(hosted, service_workers="block")
    sender = visitor(download_from(friend, tmp_path).as_uri(), offline=True).go(SEED)
    link = shared_link(sender)
    assert link == hosted + SEED
    assert friend.go(link.removeprefix(hosted)).labels() == sender.labels()


def test_with_no_public_site_the_link_is_one_to_paste(visitor, player, tmp_path):
    sender = visitor(download_from(player, tmp_path).as_uri(), offline=True).go(SEED)
    link = shared_link(sender)
    assert link == "lamplit.html" + SEED
    expect(sender.dialog).to_contain_text("pastes this into “Open a puzzle”")
    expect(sender.button("Embed this puzzle")).to_have_count(0)

    player.press("Escape")
    player.button("Open a puzzle").click()
    player.dialog.get_by_role("textbox").fill(link)
    player.press("Enter")
    player.expect_state("playing")
    assert player.labels() == sender.labels()
