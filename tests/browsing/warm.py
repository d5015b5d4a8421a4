"""Browser profiles that keep Python running from one test to the next.

Starting Python is most of a short test. Here a shared worker starts it once, with the site's own
loader, and each page that asks for a worker is connected to a new engine in it. Pages are new in
every test, and storage is wiped, so all that is carried over is Python's imported modules.
"""

import shutil
from pathlib import Path

from harness import ROOT
from lamplit.publish import node

_HERE = Path(__file__).parent
_BUNDLE = """
const [, entry, outfile, nodePath] = process.argv;
const options = { entryPoints: [entry], outfile, nodePaths: [nodePath] };
require("esbuild").buildSync({ ...options, bundle: true, format: "esm" });
"""
_CONNECT = "() => { window.python = new SharedWorker('warm-engines.js', { type: 'module' }); }"
_HAS_REAL_CLOCK = "Date.now.toString().includes('[native code]')"


def copy_with_warm_engines(site_folder, destination):
    shutil.copytree(site_folder, destination)
    site = ROOT / "site"
    paths = _HERE / "warm-engines.js", destination / "warm-engines.js", site / "node_modules"
    node.run("node", "--eval", _BUNDLE, *map(str, paths), cwd=site)
    (destination / "keeper.html").write_text("<!doctype html><title>Keeper</title>")
    return destination


class WarmProfile:
    """A browser context, with a blank tab that keeps the shared worker alive."""

    def __init__(self, context, site):
        self.context = context
        self._origin = site.rstrip("/")
        self._keeper = context.new_page()
        self._keeper.goto(site + "keeper.html")
        self._keeper.evaluate(_CONNECT)
        self._devtools = context.new_cdp_session(self._keeper)
        context.add_init_script(path=_HERE / "warm-worker.js")

    def reset(self):
        """Undo all that a test has done, and tell whether that was possible."""
        # Playwright's clock belongs to the context, and cannot be removed.
        if not self._keeper.evaluate(_HAS_REAL_CLOCK):
            return False
        for page in self.context.pages:
            if page is not self._keeper:
                page.close()
        self._keeper.evaluate("python.port.postMessage('drop the engines')")
        self.context.unroute_all(behavior="ignoreErrors")
        self.context.clear_permissions()
        self.context.set_offline(False)
        wipe = {"origin": self._origin, "storageTypes": "all"}
        self._devtools.send("Storage.clearDataForOrigin", wipe)
        return self._keeper.evaluate("localStorage.length === 0")


class WarmProfiles:
    """Lends profiles. Each is used again only with the options that it was made with."""

    def __init__(self, browser, site):
        self._browser = browser
        self._site = site
        self._idle = {}
        self._lent = []

    def lend(self, options):
        kind = repr(sorted(options.items()))
        profile = self._idle.pop(kind, None)
        profile = profile or WarmProfile(self._browser.new_context(**options), self._site)
        self._lent.append((kind, profile))
        return profile.context

    def take_back_all(self):
        while self._lent:
            kind, profile = self._lent.pop()
            if kind not in self._idle and profile.reset():
                self._idle[kind] = profile
            else:
                profile.context.close()
