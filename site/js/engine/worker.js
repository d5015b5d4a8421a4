// Runs Python. Every message in is a request for `handle`, and gets exactly one message back.

/** @returns {Promise<(request: string) => string>} */
async function loadEngine() {
  const runtime = new URL("pyodide/pyodide.mjs", import.meta.url).href;
  const [pyodide, engines] = await Promise.all([
    import(runtime).then((/** @type {typeof import("pyodide")} */ module) => module.loadPyodide()),
    download("engines.zip"),
  ]);
  pyodide.unpackArchive(engines, "zip");
  return pyodide.pyimport("lamplit.api").handle;
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name} could not be downloaded (status ${response.status})`);
  return response.arrayBuffer();
}

/** @param {unknown} error */
function reportFailure(error) {
  postMessage({ failure: String(error) });
}

// Pyodide only logs a wasm file that fails to load, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (source, imports) => {
  const instance = instantiate(source, imports);
  instance.catch(reportFailure);
  return instance;
};
addEventListener("unhandledrejection", (event) => reportFailure(event.reason));

loadEngine().then((handle) => {
  addEventListener("message", (event) => {
    try {
      postMessage({ reply: handle(event.data) });
    } catch (error) {
      reportFailure(error);
    }
  });
  postMessage({ ready: true });
}, reportFailure);
