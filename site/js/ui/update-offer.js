/** @import { App } from "../app.js" */
import { html, nothing } from "lit-html";
import { gettext, pgettext } from "../messages.js";

/**
 * For pages that a new release may change. The notice of a refused link has its own button.
 * @param {App} app
 */
export function updateOffer(app) {
  if (!app.updates.isWaiting || mayNeedUpdate(app)) return nothing;
  return html`<div class="card offer">
    <p>${gettext("A new version of Lamplit is ready. Your saves carry over.")}</p>
    ${updateButton(app)}
  </div>`;
}

/**
 * Tells whether the notice on screen refuses a link that the waiting release may open.
 * @param {App} app
 */
export function mayNeedUpdate({ updates, notice }) {
  return updates.isWaiting && updates.refused?.cause === notice;
}

/**
 * @param {App} app
 * @param {string} [address] To open afterwards.
 */
export function updateButton(app, address) {
  const update = async () => {
    const refusal = await app.updates.apply(address);
    // The button stays with the new notice, for another try.
    if (address) app.updates.noteRefusal(address, refusal);
    app.tell(refusal);
  };
  return html`<button class="button primary" @click=${update}>${pgettext("button", "Update")}</button>`;
}
