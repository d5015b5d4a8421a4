/** @import { App } from "../app.js" */
import { html } from "lit-html";
import { gettext } from "../messages.js";
import { lamp } from "../ui/icons.js";

/** @param {App} app */
export function loadingScreen({ engine }) {
  return html`
    <main class="loading">
      ${lamp()}
      <h1 tabindex="-1">${engine.state === "failed" ? gettext("The lamp is out") : gettext("Lighting the lamp…")}</h1>
    </main>
  `;
}
