/** @import { App } from "../app.js" */
import { isEmbedded } from "../host/embedder.js";
import { readText } from "../ui/files.js";

/** Generous: UTF-16 doubles a puzzle, and Python applies the true limit. */
export const PUZZLE_FILE_MB = 2;

/**
 * Opens a puzzle that is pasted or dropped anywhere on the page.
 * @param {App} app
 */
export function listenToDrops(app) {
  if (isEmbedded) return;

  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  async function open(event, data) {
    const [file] = data?.files ?? [];
    const isForField = event.target instanceof Element && event.target.closest("input, textarea");
    if (isForField && !file) return;
    event.preventDefault();
    try {
      const text = file ? await readText(file, PUZZLE_FILE_MB) : data?.getData("text/plain");
      const refusal = text && (await app.navigation.openPasted(text));
      if (refusal) app.tell(refusal);
    } catch (error) {
      app.tell(/** @type {Error} */ (error).message);
    }
  }

  addEventListener("paste", (event) => open(event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => open(event, event.dataTransfer));
}
