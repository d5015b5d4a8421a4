import { html } from "lit-html";

/**
 * Reads a file as UTF-8 or UTF-16, or throws an error whose message is for the player.
 * @param {File} file
 * @param {number} megabytes
 */
export async function readText(file, megabytes) {
  if (file.size > megabytes * 1_000_000) {
    throw new Error(`That file is too large: it is over ${megabytes} MB.`);
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  // By the byte order mark or, without one, by which half of the first letter is zero.
  let encoding = "utf-8";
  if (bytes[0] === 0xff || bytes[1] === 0) encoding = "utf-16le";
  if (bytes[0] === 0xfe || bytes[0] === 0) encoding = "utf-16be";
  return new TextDecoder(encoding).decode(bytes);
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
