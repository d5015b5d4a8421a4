// Keeps WebKit away from wasm-gc, which crashes the tab on iOS and iPadOS 18.3 and some later
// versions (https://bugs.webkit.org/show_bug.cgi?id=293113).
//
// Pyodide has two tiny wasm-gc modules: the trampoline through which Python calls C, and a marker
// for errors. It does the same jobs in JavaScript if they fail to compile, so here they do fail.
// Check their exports below when Pyodide is upgraded.

const GC_EXPORTS = /trampoline_call|JsvError_Check/;

/** Call this before Pyodide's scripts are imported. */
export function avoidWasmGcOnWebKit() {
  if (!isWebKit()) return;
  const { Module, compile } = WebAssembly;
  WebAssembly.Module = new Proxy(Module, {
    construct: (_target, [bytes]) => new Module(withoutGc(bytes)),
  });
  WebAssembly.compile = async (bytes) => compile(withoutGc(bytes));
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
