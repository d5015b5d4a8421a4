/** @import { App } from "../app.js" */
import { html, nothing } from "lit-html";
import { openSettings } from "../dialogs/settings.js";
import { isEmbedded } from "../host/embedder.js";
import { gettext, pgettext } from "../messages.js";
import { dialog } from "./dialog.js";
import { icon } from "./icons.js";
import { mayNeedUpdate, updateButton } from "./update-offer.js";
import { iconButton, progress } from "./widgets.js";

/**
 * The strip at the top of the page, for what has gone wrong and what is taking time.
 * @param {App} app
 */
export function notices(app) {
  const { engine } = app;
  const dismiss = () => app.tell(null);
  const work = dialog.isOpen && dialog.showsProgress ? undefined : engine.progress;
  return html`
    <div class="notices" role="alert">
      ${engine.fault === "load" ? cannotLoad(app) : nothing}
      ${app.saves.fault === "blocked" ? storageBlocked() : nothing}
      ${app.saves.fault === "full" ? storageFull(app) : nothing}
      ${app.notice ? notice(app.notice, iconButton("close", gettext("Dismiss"), dismiss)) : nothing}
      ${mayNeedUpdate(app) ? newerRelease(app) : nothing}
    </div>
    <aside aria-label=${pgettext("of work", "Progress")} ?hidden=${engine.state !== "loading" && !work}>
      ${
        engine.state === "loading"
          ? html`<progress class="download" max="100" value=${engine.percentLoaded} aria-label=${gettext("Loading the puzzle engine")}></progress>`
          : nothing
      }
      ${work ? progress(app) : nothing}
    </aside>
  `;
}

/** @param {App} app */
function newerRelease(app) {
  const text = gettext("That link may need the new version of this site, which is ready.");
  return notice(text, updateButton(app, app.updates.refused?.address));
}

function storageBlocked() {
  const text = gettext("Storage is blocked here. You can play, but nothing will be remembered.");
  return notice(text, nothing, isEmbedded);
}

/** @param {App} app */
function storageFull(app) {
  const makeRoom = () => openSettings(app);
  return notice(
    gettext("Storage is full. Until there is room, nothing will be remembered."),
    html`<button class="button" @click=${makeRoom}>${gettext("Make room")}</button>`,
  );
}

/** @param {App} app */
function cannotLoad(app) {
  const text = gettext(
    "The puzzle engine failed to load. Check your connection, and that this browser is up to " +
      "date and allows WebAssembly. Your saves are safe.",
  );
  return notice(text, retryButton(app));
}

/** @param {App} app */
function retryButton({ engine }) {
  const isRetrying = engine.state === "loading";
  return html`<button class="button" aria-disabled=${isRetrying} @click=${() => engine.start()}>
    ${isRetrying ? gettext("Trying…") : gettext("Try again")}
  </button>`;
}

/**
 * @param {string} text
 * @param {unknown} button
 * @param {boolean} [isQuiet]
 */
function notice(text, button, isQuiet = false) {
  return html`<div class="notice ${isQuiet ? "quiet" : ""}">${icon("warning")}<p>${text}</p>${button}</div>`;
}
