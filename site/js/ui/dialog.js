// One modal dialog for the whole page. The browser gives the focus back when it closes.

import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { icon } from "./icons.js";

const dialog = document.body.appendChild(document.createElement("dialog"));
dialog.setAttribute("aria-labelledby", "dialog-title");
// The content fills the element, so only the backdrop is the element itself.
dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());

/**
 * Shows a dialog, in place of any that is open. The focus starts on its `autofocus` element.
 * @param {string} title
 * @param {unknown} content
 */
export function openDialog(title, content) {
  const page = html`
    <div class="dialog-page">
      <header>
        <h2 id="dialog-title">${title}</h2>
        <button class="icon-button" aria-label="Close" @click=${closeDialog}>${icon("close")}</button>
      </header>
      ${content}
    </div>
  `;
  render(keyed(Symbol(), page), dialog);
  if (!dialog.open) dialog.showModal();
  const first = dialog.querySelector("[autofocus]") ?? dialog.querySelector("button");
  if (first instanceof HTMLElement) first.focus();
}

export function closeDialog() {
  dialog.close();
}

export function isDialogOpen() {
  return dialog.open;
}
