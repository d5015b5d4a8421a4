import { embeddedText, release } from "../host/release.js";

/**
 * Starts a worker in the way that this page is allowed to, and tells it where its files are.
 * @param {Promise<unknown> | undefined} turn What must come first, before they are downloaded.
 */
export function spawnWorker(turn) {
  const files = Object.fromEntries(
    Object.entries(release.engine).map(([name, { url, size }]) => [
      name,
      release.isOneFile ? { packed: embeddedText(name), size } : { url: absolute(url), size },
    ]),
  );
  const worker = new Worker(workerAddress(), { type: "module" });
  Promise.resolve(turn).then(() => worker.postMessage(files));
  return worker;
}

function workerAddress() {
  // A page from disk, or in a sandboxed frame, has no origin and may start only a data: worker.
  if (release.isOneFile) return `data:text/javascript;base64,${embeddedText("worker")}`;
  const script = absolute(release.worker);
  if (origin !== "null") return script;
  return `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(script)};`)}`;
}

/** @param {string} url */
function absolute(url) {
  return new URL(url, location.href).href;
}
