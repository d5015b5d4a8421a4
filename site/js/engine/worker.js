// Runs Python. The first message in lists the engine's files. Each later one is a request for
// `handle`, and gets exactly one message back.

import { info } from "pyodide/pyodide-lock.json";
import { inflate, unpack } from "./unpack.js";
import { avoidWasmGcOnWebKit } from "./wasm-gc.js";

/** @typedef {Record<string, {url?: string, packed?: string, size: number}>} Files */

// Pyodide asks for its files under this address, which `fetch` below answers by itself.
const HOME = "https://engine.invalid/";
const STDLIB = `${HOME}stdlib.zip`;
const ENGINES = "/home/pyodide/engines.zip";
const WASM = "pyodide.asm.wasm";
// Each report redraws the page, which a fast download has no time for.
const REPORT_EVERY_MS = 500;

/**
 * @param {Files} files
 * @returns {Promise<(request: string) => string>}
 */
async function loadEngine(files) {
  if (typeof WebAssembly !== "object") throw new Error("WebAssembly is switched off");
  avoidWasmGcOnWebKit();
  const download = downloader(files);
  const [stdlib, engines] = ["stdlib.gzip", "engines.gzip"].map(async (name) =>
    inflate(await download(name)).arrayBuffer(),
  );
  const library = download("library.json").then((response) => response.text());
  // Pyodide would start on its wasm only after its scripts, so that is compiled here, beside them.
  const wasm = WebAssembly.compileStreaming(download(WASM));
  const [loader, runtime] = await Promise.all([
    importModule(files["pyodide.mjs"]),
    importModule(files["pyodide.asm.mjs"]),
  ]);
  globalThis.fetch = async (url) => new Response(String(url) === STDLIB ? await stdlib : null);
  WebAssembly.instantiateStreaming = async (_source, imports) => {
    const started = wasm.then(async (module) => ({
      module,
      instance: await WebAssembly.instantiate(module, imports),
    }));
    // Pyodide only logs wasm that is refused, and then waits for ever.
    started.catch(reportFailure);
    return started;
  };
  const pyodide = await /** @type {typeof import("pyodide")} */ (loader).loadPyodide({
    indexURL: HOME,
    stdLibURL: STDLIB,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    createPyodideModule: runtime.default,
  });
  // Importing from the zip itself is quicker than unpacking it.
  pyodide.FS.writeFile(ENGINES, new Uint8Array(await engines));
  pyodide.pyimport("sys").path.insert(0, ENGINES);
  const handle = pyodide.pyimport("lamplit.api.door").open_door(await library);
  const collector = pyodide.pyimport("gc");
  collector.freeze();
  collector.enable();
  return handle;
}

/**
 * Returns a way to get files that also reports how much of them has arrived.
 * @param {Files} files
 */
function downloader(files) {
  const fetchFile = fetch;
  let expected = 0;
  let arrived = 0;
  let isReportDue = false;

  function report() {
    isReportDue = false;
    postMessage({ percent: Math.floor((100 * arrived) / expected) });
  }

  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      arrived += chunk.value.length;
      if (!isReportDue) setTimeout(report, REPORT_EVERY_MS);
      isReportDue = true;
    }
  }

  /** @param {string} name */
  return async (name) => {
    const { url, packed, size } = files[name];
    if (!url) return unpack(packed ?? "", name === WASM ? "application/wasm" : undefined);
    expected += size;
    const response = await fetchFile(url);
    if (!response.ok) throw new Error(`${name} could not be downloaded (${response.status})`);
    count(response.clone());
    // Streaming compilation insists on this type, and not every host knows it.
    const isMistyped = name === WASM && response.headers.get("Content-Type") !== "application/wasm";
    if (!isMistyped) return response;
    return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  };
}

/** @param {Files[string]} file */
async function importModule({ url, packed }) {
  const source = url ? "" : await unpack(packed ?? "").text();
  return import(url ?? `data:text/javascript,${encodeURIComponent(source)}`);
}

/** @param {unknown} error */
function reportFailure(error) {
  postMessage({ failure: String(error) });
}

/** @param {(request: string) => string} handle */
function serve(handle) {
  addEventListener("message", (event) => {
    try {
      postMessage({ reply: handle(event.data) });
    } catch (error) {
      reportFailure(error);
    }
  });
  postMessage({ ready: true });
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportFailure(event.reason);
});
addEventListener("message", (event) => loadEngine(event.data).then(serve, reportFailure), {
  once: true,
});
