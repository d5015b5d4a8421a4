"""How the site's files travel."""

import gzip
from urllib.request import ProxyHandler, build_opener

from hosting.pages_types import COMPRESSED_BY_PAGES


def test_whatever_github_pages_sends_as_it_is_is_compressed_already(site_folder):
    savings = {
        path.name: 1 - len(gzip.compress(path.read_bytes(), 1)) / path.stat().st_size
        for path in site_folder.rglob("*.*")
        if path.suffix not in COMPRESSED_BY_PAGES
    }
    assert savings
    assert [name for name, saving in savings.items() if saving > 0.2] == []


def test_our_server_gives_each_files_type_whatever_the_system_says(site, site_folder, monkeypatch):
    # As on Windows, where any installer may have changed the registry's table.
    for guess in ("guess_type", "guess_file_type"):
        monkeypatch.setattr(f"mimetypes.{guess}", lambda _: ("wrong/type", None), raising=False)
    fetch = build_opener(ProxyHandler({})).open
    types = {}
    for suffix, path in {path.suffix: path for path in site_folder.rglob("*.*")}.items():
        with fetch(site + path.relative_to(site_folder).as_posix()) as response:
            types[suffix] = response.headers.get_content_type()
    assert types[".css"] == "text/css"
    assert "wrong/type" not in types.values()
