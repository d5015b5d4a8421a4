"""Our wheel in anyone's Pyodide page."""

import json
import shutil

import lamplit
from browsing.launch import serving
from browsing.solving import SAMPLES
from harness import ROOT

PYODIDE = ROOT / "site" / "node_modules" / "pyodide"
RUN_IN_PYODIDE = """async ([micropip, program]) => {
  const { loadPyodide } = await import("./pyodide/pyodide.mjs");
  const pyodide = await loadPyodide();
  await pyodide.loadPackage(new URL(micropip, location.href).href);
  return pyodide.runPythonAsync(program);
}"""
PROGRAM = """
import json, micropip
await micropip.install({wheel!r})
import lamplit
try:
    lamplit.read("nonsense")
except lamplit.LamplitError as error:
    code = error.code
link = {link!r}
json.dumps([
    lamplit.read(link),
    lamplit.solve(link)["solution"],
    lamplit.explain(link),
    lamplit.generate("mochikoro", 5, 1, "easy"),
    code,
])
"""


def download_micropip(pip, folder):
    """Fetch the version that Pyodide ships. It needs a newer Python than the host may have."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text())
    pinned = f"micropip=={lock['packages']['micropip']['version']}"
    python = f"--python-version={lock['info']['python']}"
    pip("download", pinned, python, "--only-binary=:all:", "--dest", folder)
    return next(folder.glob("micropip-*.whl")).name


def test_micropip_installs_the_wheel_and_the_api_answers_as_on_the_host(
    browser, wheel, pip, tmp_path
):
    shutil.copytree(PYODIDE, tmp_path / "pyodide")
    shutil.copy(wheel, tmp_path)
    micropip = download_micropip(pip, tmp_path)
    link = SAMPLES["hakoiri"]
    with serving(tmp_path) as address, browser.new_context() as context:
        # Nothing else can be fetched, so the wheel must need nothing else.
        context.route(lambda url: not url.startswith(address), lambda route: route.abort())
        page = context.new_page()
        page.goto(address)
        program = PROGRAM.format(wheel=address + wheel.name, link=link)
        # Unlike `evaluate`, this gives up if Pyodide never starts.
        answer = page.wait_for_function(RUN_IN_PYODIDE, arg=[micropip, program], timeout=120_000)
        results = json.loads(answer.json_value())
    assert results == [
        lamplit.read(link),
        lamplit.solve(link)["solution"],
        lamplit.explain(link),
        lamplit.generate("mochikoro", 5, 1, "easy"),
        "not-a-puzzle",
    ]
