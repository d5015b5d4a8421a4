/** @import { App } from "../app.js" */
import { html, nothing } from "lit-html";
import { openSettings } from "../dialogs/settings.js";
import { gettext } from "../messages.js";
import { styled } from "./widgets.js";

/**
 * Tells a player whose browser will not promise to keep their progress how to keep it.
 * @param {App} app
 */
export function evictionAdvice(app) {
  if (!app.persistence.isAdvising) return nothing;
  const dismiss = () => app.persistence.dismissAdvice();
  const backUp = () => {
    dismiss();
    openSettings(app);
  };
  const advice = gettext(
    "<b>This browser may erase your progress</b> if you stay away: Safari does after seven days. " +
      "To keep it, export a backup, or install Lamplit on your home screen and merge the backup " +
      "there.",
  );
  return html`<section class="card advice-card" aria-label=${gettext("Keeping your progress")}>
    <p>${styled(advice)}</p>
    <div class="actions">
      <button class="button" @click=${dismiss}>${gettext("Got it")}</button>
      <button class="button" @click=${backUp}>${gettext("Back up now")}</button>
    </div>
  </section>`;
}
