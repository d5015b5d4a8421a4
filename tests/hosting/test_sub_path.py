"""The site as GitHub Pages serves it: under a path, with no headers of our choosing."""

import pytest
from playwright.sync_api import Error, expect

from browsing.solving import chart_link
from hosting.hosts import plain_host, win


def test_it_stays_under_its_path_and_within_its_policy(visitor, site_folder):
    with plain_host(site_folder.parent) as root:
        player = visitor(f"{root}{site_folder.name}/", service_workers="block")
        requested, complaints = [], []
        player.page.context.on("request", lambda request: requested.append(request.url))
        # Chromium logs each violation of the policy, and each missing file, as an error.
        player.page.on("console", lambda line: line.type == "error" and complaints.append(line))

        for route in ("#/", "#/hashi/help", "#/daily", "#/mochikoro", "#/hakoiri/4x4-01"):
            player.go(route)
        win(player, chart_link("hakoiri", "4x4-01"))
        player.button("Add your name").click()
        player.dialog.get_by_label("Your name").fill("Ada")
        player.button("Claim and share").click()
        expect(player.dialog.get_by_role("img")).to_be_visible()

        assert player.dialog.get_by_label("Link").input_value().startswith(player.site + "#/")
        assert any(url.endswith(".wasm") for url in requested)
        assert [url for url in requested if not url.startswith(player.site)] == []
        assert complaints == []
        with pytest.raises(Error, match="Content Security Policy"):
            player.page.add_script_tag(content="window.isInjected = true")
