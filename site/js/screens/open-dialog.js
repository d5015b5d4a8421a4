/** @import { App } from "../app.js" */
import { html } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { form } from "../ui/form.js";

/** @param {App} app */
export function askForPuzzle(app) {
  const fields = html`
    <label class="field">
      <span>Paste a puzz.link link, a Bridges game ID or a pzprv3 file</span>
      <textarea
        name="text"
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        autofocus
        @keydown=${submitOnEnter}
      ></textarea>
    </label>
    <button class="button primary">Open</button>
  `;
  /** @param {Record<string, string>} values */
  const open = ({ text }) =>
    app.visit({ op: "open", route: `#/open?${new URLSearchParams({ p: text })}` });
  openDialog("Open a puzzle", form(fields, open));
}

/** @param {KeyboardEvent} event */
function submitOnEnter(event) {
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  /** @type {HTMLTextAreaElement} */ (event.target).form?.requestSubmit();
}
