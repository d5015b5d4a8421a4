"""Chromium posing as WebKit. tests/smoke/run.py asks the same of the real one."""

import pytest

from browsing.launch import serving
from browsing.solving import seed_link
from hosting.hosts import win
from hosting.trampoline_spy import ASK_SPY, copy_with_spy, trampoline_in

# An iPad asks for desktop sites, and so names neither itself nor iOS.
IPAD = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/18.3 Safari/605.1.15"
)

PATCHED = """() => {
  const { instantiateStreaming, compile, Module } = WebAssembly;
  const builtIn = { fetch, instantiateStreaming, compile, Module };
  const isPatched = (name) => !`${builtIn[name]}`.startsWith(`function ${name}() { [native code]`);
  return Object.keys(builtIn).filter(isPatched);
}"""


@pytest.mark.parametrize(
    ("user_agent", "trampoline"), [(IPAD, "JavaScript"), (None, "wasm-gc")], ids=["iPad", "itself"]
)
def test_only_webkit_does_without_wasm_gc(visitor, site_folder, tmp_path, user_agent, trampoline):
    with serving(copy_with_spy(site_folder, tmp_path / "www")) as address:
        player = visitor(address, user_agent=user_agent, service_workers="block")
        win(player.go("#/hashi?size=5&seed=1"), seed_link(5, 1))
        assert trampoline_in(player.page.evaluate(ASK_SPY)) == trampoline


@pytest.mark.parametrize("user_agent", [IPAD, None], ids=["iPad", "itself"])
def test_the_patches_are_gone_once_pyodide_has_started(visitor, site, user_agent):
    player = visitor(site, user_agent=user_agent, service_workers="block").go("#/")
    (worker,) = player.page.workers
    assert worker.evaluate(PATCHED) == []
