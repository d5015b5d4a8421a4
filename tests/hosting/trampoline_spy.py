"""Finding out, in any browser, how the engine's Python calls its C functions."""

import shutil

# Runs in the worker ahead of our own code, and so sees only what reaches the browser.
_SPY = """{
  const seen = { jsCalls: 0, gcModules: [] };
  const note = (module) => {
    const names = WebAssembly.Module.exports(module).map((each) => each.name);
    // All that Pyodide otherwise compiles by itself are wrappers, which export only "f".
    if (names.some((name) => name !== "f")) seen.gcModules.push(names.at(-1));
    return module;
  };
  const { Module, compile, instantiate } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
  WebAssembly.compile = (bytes) => compile(bytes).then(note);
  WebAssembly.instantiate = (module, imports) => {
    const trampoline = imports?.env?._PyEM_TrampolineCall_JS;
    if (trampoline) {
      imports.env._PyEM_TrampolineCall_JS = (...given) => (seen.jsCalls++, trampoline(...given));
    }
    return instantiate(module, imports);
  };
  self.spyChannel = new BroadcastChannel("spy");
  spyChannel.onmessage = () => spyChannel.postMessage(seen);
}
"""

# An expression for the page.
ASK_SPY = """new Promise((resolve) => {
  window.spyChannel = new BroadcastChannel("spy");
  spyChannel.onmessage = (event) => resolve(event.data);
  spyChannel.postMessage("report");
})"""


def copy_with_spy(site_folder, destination):
    shutil.copytree(site_folder, destination)
    (worker,) = destination.glob("*/worker.js")
    worker.write_bytes(_SPY.encode() + worker.read_bytes())
    return destination


def trampoline_in(report):
    """Return "JavaScript" or "wasm-gc" if only that kind of code ran, and else the report."""
    if report["jsCalls"] and not report["gcModules"]:
        return "JavaScript"
    if "trampoline_call" in report["gcModules"] and not report["jsCalls"]:
        return "wasm-gc"
    return report
