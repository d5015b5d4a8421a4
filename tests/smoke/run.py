"""Win a puzzle in Firefox and in WebKitGTK: served, from the one file, and from index.html on disk.

Run `python tests/run.py` once to make .venv, then `.venv/bin/python tests/smoke/run.py`.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from browsing.launch import serving
from browsing.solving import seed_link, winning_moves
from hosting.trampoline_spy import ASK_SPY, copy_with_spy, trampoline_in
from lamplit.publish.site import build_site
from smoke.webdriver import DriverError, session

SIZE = 5


def program(*names):
    for name in names:
        if path := shutil.which(name):
            return path
    raise DriverError(f"{names[0]} was not found. docs/hosting.md says what to install.")


def firefox():
    options = {"binary": program("firefox-esr", "firefox"), "args": ["-headless"]}
    return session([program("geckodriver")], {"moz:firefoxOptions": options})


def webkit():
    screen = [program("xvfb-run"), "--auto-servernum", "--server-args=-screen 0 1280x900x24"]
    return session([*screen, program("WebKitWebDriver")], {})


BROWSERS = {"firefox": firefox, "webkit": webkit}
TRAMPOLINES = {"firefox": "wasm-gc", "webkit": "JavaScript"}


def win(browser, page, seed):
    browser.go(f"{page}#/hashi?size={SIZE}&seed={seed}")
    browser.find("html[data-engine=ready] [data-board][data-state=playing]")
    # A new board has no size until a frame has been drawn.
    browser.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    for move in winning_moves(seed_link(SIZE, seed)):
        browser.drag(f'[data-cell="{move.cell}"]', f'[data-cell="{move.other}"]')
    browser.find("html:not([data-old-browser]) [data-board][data-state=solved]")


def check_trampoline(browser, page, expected):
    browser.go(page)
    browser.find("html[data-engine=ready]")
    found = trampoline_in(browser.evaluate(ASK_SPY))
    if found != expected:
        raise DriverError(f"The {expected} trampoline should have run, not {found}")
    print(f"  ran the {found} trampoline", flush=True)


def passes(browser_name, pages, spied_page):
    try:
        with BROWSERS[browser_name]() as browser:
            check_trampoline(browser, spied_page, TRAMPOLINES[browser_name])
            # A seed for each page, since pages from disk may share their saves.
            for seed, (name, page) in enumerate(pages.items()):
                win(browser, page, seed)
                print(f"  won {name}", flush=True)
    except (DriverError, OSError) as error:
        print(f"  FAILED: {error}", flush=True)
        return False
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=BROWSERS)
    only = parser.parse_args().only
    with tempfile.TemporaryDirectory() as folder, serving(folder) as address:
        site = Path(folder, "site")
        build_site(site)
        copy_with_spy(site, Path(folder, "spied"))
        pages = {
            "served": f"{address}site/",
            "from the one file": (site / "lamplit.html").as_uri(),
            "from index.html on disk": (site / "index.html").as_uri(),
        }
        names = [only] if only else BROWSERS
        results = [passes(name, pages, f"{address}spied/") for name in names]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
