/** @import { App } from "../app.js" */
/** @import { PackScreen } from "../protocol.js" */
import { html, nothing } from "lit-html";
import { openBooklet } from "../dialogs/booklet.js";
import { downloadSet, editSet } from "../dialogs/set.js";
import { openSettings } from "../dialogs/settings.js";
import { isEmbedded } from "../host/embedder.js";
import { gettext, pgettext } from "../messages.js";
import { evictionAdvice } from "../ui/eviction-advice.js";
import { icon, seal } from "../ui/icons.js";
import { filteredShelves, nextForYou } from "../ui/shelves.js";
import { updateOffer } from "../ui/update-offer.js";
import { backLink, iconButton, sealedText, tallyBar } from "../ui/widgets.js";

/**
 * @param {App} app
 * @param {PackScreen} screen
 */
export function packScreen(app, screen) {
  const { back, name, byline, description, done, total, suggestion } = screen;
  const complete = html`<div class="card next-for-you">
    ${seal()}
    <div><h2>${gettext("Every puzzle is sealed")}</h2><small>${gettext("Any of them can be played again, as practice.")}</small></div>
  </div>`;
  return html`
    <main class="page atlas pack">
      <header class="bar">
        ${isEmbedded ? nothing : backLink(app.navigation.wayBack(back))}
        <h1 tabindex="-1"><bdi>${name}</bdi> ${byline ? html`<small>${byline}</small>` : nothing}</h1>
        ${iconButton("settings", gettext("Settings"), () => openSettings(app))}
      </header>
      ${updateOffer(app)}
      <div class="pack-summary">
        ${description ? html`<p dir="auto">${description}</p>` : nothing}
        <p class="pack-tally">${sealedText(done, total)} ${tallyBar(screen)}</p>
        ${isEmbedded ? nothing : actions(app, screen)}
      </div>
      ${suggestion ? nextForYou(suggestion) : complete}
      ${evictionAdvice(app)}
      ${filteredShelves(app, screen)}
    </main>
  `;
}

/**
 * @param {App} app
 * @param {PackScreen} screen
 */
function actions(app, { route, name, set }) {
  const print = html`<button class="button" @click=${() => openBooklet(app, route)}>${icon("print")} ${pgettext("button", "Print")}</button>`;
  if (!set) return html`<div class="actions pack-actions">${print}</div>`;
  return html`
    <p class="aside">${gettext("This set is kept in this browser, under Packs on the home screen.")}</p>
    <div class="actions pack-actions">
      ${print}
      <button class="button" @click=${() => downloadSet(app, set)}>${icon("down")} ${pgettext("button", "Download")}</button>
      <button class="button" @click=${() => editSet(app, name, set)}>${icon("pencil")} ${pgettext("button", "Edit")}</button>
    </div>
  `;
}
