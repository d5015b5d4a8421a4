/** @import { App } from "../app.js" */
import { html } from "lit-html";
import { PUZZLE_FILE_MB } from "../input/drops.js";
import { gettext, pgettext } from "../messages.js";
import { dialog } from "../ui/dialog.js";
import { fileButton } from "../ui/files.js";
import { form } from "../ui/form.js";

/** @param {App} app */
export function askForPuzzle(app) {
  /** @param {string} text */
  async function open(text) {
    // Python may still be loading, and closing the dialog meanwhile means "never mind".
    dialog.onDismiss = () => app.navigation.followAddress();
    const refusal = await app.navigation.openPasted(text);
    dialog.onDismiss = undefined;
    return refusal;
  }

  const fields = html`
    <label class="field">
      <span>${gettext("Paste a Lamplit or puzz.link link, a Bridges game ID or a pzprv3 file")}</span>
      <textarea
        name="text"
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        autofocus
        @keydown=${submitOnEnter}
      ></textarea>
    </label>
    <div class="actions">
      ${fileButton(gettext("Choose a file"), PUZZLE_FILE_MB, open, dialog.tell)}
      <button class="button primary">${pgettext("button", "Open")}</button>
    </div>
  `;
  dialog.open(gettext("Open a puzzle"), () => form(fields, ({ text }) => open(text)));
}

/** @param {KeyboardEvent} event */
function submitOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  /** @type {HTMLTextAreaElement} */ (event.target).form?.requestSubmit();
}
