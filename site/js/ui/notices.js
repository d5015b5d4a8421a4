/** @import { App } from "../app.js" */
import { html, nothing } from "lit-html";
import { openSettings } from "../dialogs/settings.js";
import { isEmbedded } from "../host/embedder.js";
import { dialog } from "./dialog.js";
import { icon } from "./icons.js";
import { iconButton, progress } from "./widgets.js";

const BLOCKED = "Storage is blocked here. You can play, but nothing will be remembered.";
const FULL = "Storage is full. Until there is room, nothing will be remembered.";
const CANNOT_LOAD =
  "The puzzle engine failed to load. Check your connection, and that this browser is up to " +
  "date and allows WebAssembly. Your saves are safe.";

/**
 * The strip at the top of the page, for what has gone wrong and what is taking time.
 * @param {App} app
 */
export function notices(app) {
  const { engine } = app;
  const dismiss = () => app.tell(null);
  const makeRoom = html`<button class="button" @click=${() => openSettings(app)}>Make room</button>`;
  const work = dialog.isOpen && dialog.showsProgress ? undefined : engine.progress;
  return html`
    <div class="notices" role="alert">
      ${engine.fault === "load" ? notice(CANNOT_LOAD, retryButton(app)) : nothing}
      ${app.saves.fault === "blocked" ? notice(BLOCKED, nothing, isEmbedded) : nothing}
      ${app.saves.fault === "full" ? notice(FULL, makeRoom) : nothing}
      ${app.notice ? notice(app.notice, iconButton("close", "Dismiss", dismiss)) : nothing}
    </div>
    <aside aria-label="Progress" ?hidden=${engine.state !== "loading" && !work}>
      ${
        engine.state === "loading"
          ? html`<progress class="download" max="100" value=${engine.percentLoaded} aria-label="Loading the puzzle engine"></progress>`
          : nothing
      }
      ${work ? progress(work, () => app.ask({ op: "cancel" })) : nothing}
    </aside>
  `;
}

/** @param {App} app */
function retryButton({ engine }) {
  const isRetrying = engine.state === "loading";
  return html`<button class="button" aria-disabled=${isRetrying} @click=${() => engine.start()}>
    ${isRetrying ? "Trying…" : "Try again"}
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
