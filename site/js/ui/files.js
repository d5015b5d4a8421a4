import { html } from "lit-html";
import { gettext } from "../messages.js";

/**
 * Reads a file as UTF-8 or UTF-16, or throws an error whose message is for the player.
 * @param {File} file
 * @param {number} megabytes
 */
export async function readText(file, megabytes) {
  if (file.size > megabytes * 1_000_000) {
    throw new Error(gettext("That file is too large: it is over {megabytes} MB.", { megabytes }));
  }
  // Unlike `file.text()`, a FileReader honours a byte order mark.
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    reader.readAsText(file, "utf-8");
  });
  const text = reader.result;
  if (typeof text !== "string") throw new Error(gettext("That file could not be read."));
  if (text.includes("\0")) {
    throw new Error(
      gettext("That file is not text, or is UTF-16 without a byte order mark. Save it as UTF-8."),
    );
  }
  return text;
}

/**
 * A button that asks for a file.
 * @param {unknown} label
 * @param {number} megabytes
 * @param {(text: string) => Promise<string | undefined>} use Returns something to tell the player.
 * @param {(message: string) => void} tell
 */
export function fileButton(label, megabytes, use, tell) {
  const choose = () => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = async () => {
      const [file] = input.files ?? [];
      const message = await readText(file, megabytes).then(use, (error) => error.message);
      tell(message ?? "");
    };
    input.click();
  };
  return html`<button type="button" class="button" @click=${choose}>${label}</button>`;
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function download(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
