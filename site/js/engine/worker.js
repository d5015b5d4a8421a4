// Runs Python. The first message in lists the engine's files. Each later one is a request for the
// engine's door, and gets exactly one message back.

/** @import { Files } from "./python.js" */
import { loadPython } from "./python.js";

/** @param {Files} files */
async function serve(files) {
  const openDoor = await loadPython(files, (percent) => postMessage({ percent }));
  const answer = openDoor();
  addEventListener("message", (event) => {
    try {
      postMessage({ reply: answer(event.data) });
    } catch (error) {
      reportFailure(error);
    }
  });
  postMessage({ ready: true });
}

/** @param {unknown} error */
function reportFailure(error) {
  postMessage({ failure: String(error) });
}

addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportFailure(event.reason);
});
addEventListener("message", (event) => serve(event.data).catch(reportFailure), { once: true });
