import { html } from "lit-html";
import { gettext } from "../messages.js";
import { dialog, upperDialog } from "./dialog.js";

/**
 * Asks before something that cannot simply be taken back. The focus starts on Cancel.
 * @param {string} title
 * @param {unknown} content
 * @param {string} label Of the button that goes ahead.
 * @param {() => unknown} action
 */
export function confirm(title, content, label, action) {
  const host = dialog.isOpen ? upperDialog : dialog;
  const goAhead = () => {
    host.close();
    action();
  };
  host.open(
    title,
    () => html`
      ${content}
      <div class="actions">
        <button class="button" autofocus @click=${host.close}>${gettext("Cancel")}</button>
        <button class="button primary" @click=${goAhead}>${label}</button>
      </div>
    `,
  );
}
