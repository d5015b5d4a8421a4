// Every change that is made to the worker's globals for Pyodide's sake. Each lasts only while
// Pyodide starts. sitecustomize.py has Python's; check both when Pyodide is upgraded.

/** @typedef {() => void} Undo */

const HOME = "https://engine.invalid/";
const GC_EXPORTS = /trampoline_call|JsvError_Check/;

/** Where Pyodide must be told that its files are. Nothing is ever sent there. */
export const ADDRESSES = { indexURL: HOME, stdLibURL: `${HOME}stdlib.zip` };

/**
 * @template Started
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<ArrayBuffer>} stdlib
 * @param {() => Promise<Started>} start Imports Pyodide's scripts, and starts it.
 * @returns {Promise<Started>}
 */
export function patchForStart(wasm, stdlib, start) {
  /** @type {Undo[]} */
  const patches = [];
  /** @type {Promise<Started>} */
  const started = new Promise((resolve, reject) => {
    patches.push(answerFetches(stdlib), supplyWasm(wasm, reject));
    if (isWebKit()) patches.push(refuseWasmGc());
    start().then(resolve, reject);
  });
  return started.finally(() => {
    for (const undo of patches) undo();
  });
}

/**
 * Saves no time, but cannot be done without: Pyodide takes its files only by address, and the
 * inflated library has none, nor has any file of the one-file edition.
 * @param {Promise<ArrayBuffer>} stdlib
 * @returns {Undo}
 */
function answerFetches(stdlib) {
  const { fetch } = globalThis;
  globalThis.fetch = async (address, options) => {
    if (String(address) === ADDRESSES.stdLibURL) return new Response(await stdlib);
    // Only the wasm is left, and `supplyWasm` does not read this answer.
    return String(address).startsWith(HOME) ? new Response() : fetch(address, options);
  };
  return () => Object.assign(globalThis, { fetch });
}

/**
 * Pyodide would ask for its wasm only once its scripts had run. This lets it be downloaded and
 * compiled beside them, which overlaps a round trip and 60 ms of CPU time (under Node).
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {(error: unknown) => void} onRefusal Pyodide only logs one, and then waits for ever.
 * @returns {Undo}
 */
function supplyWasm(wasm, onRefusal) {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (_source, imports) => {
    try {
      const module = await wasm;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      onRefusal(error);
      throw error;
    }
  };
  return () => Object.assign(WebAssembly, { instantiateStreaming });
}

/**
 * Saves no time, but the tab: wasm-gc crashes it on iOS and iPadOS 18.3 and some later versions
 * (https://bugs.webkit.org/show_bug.cgi?id=293113).
 *
 * Pyodide has two tiny wasm-gc modules: the trampoline through which Python calls C, and a marker
 * for errors. It does the same jobs in JavaScript if they fail to compile, so here they do fail.
 * @returns {Undo}
 */
function refuseWasmGc() {
  const { Module, compile } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, {
    construct: (_target, [bytes]) => new Module(withoutGc(bytes)),
  });
  WebAssembly.compile = async (bytes) => compile(withoutGc(bytes));
  return () => Object.assign(WebAssembly, { Module, compile });
}

// Not just iOS: in a worker, an iPad cannot be told from a Mac.
function isWebKit() {
  const { userAgent } = navigator;
  // Chromium claims to be WebKit too. On iOS, where it is, it calls itself CriOS.
  const saysSo = userAgent.includes("AppleWebKit/") && !userAgent.includes("Chrome/");
  // An app may give any user agent, but only WebKit's errors have a `line`.
  return saysSo || "line" in new Error();
}

/**
 * @template {AllowSharedBufferSource} Bytes
 * @param {Bytes} bytes
 */
function withoutGc(bytes) {
  if (GC_EXPORTS.test(new TextDecoder().decode(bytes))) {
    throw new WebAssembly.CompileError("wasm-gc is not safe in WebKit");
  }
  return bytes;
}
