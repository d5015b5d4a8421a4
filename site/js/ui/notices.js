/** @import { App } from "../app.js" */
import { html, nothing } from "lit-html";
import { isEmbedded } from "../host/embedder.js";
import { icon } from "./icons.js";
import { iconButton } from "./widgets.js";

const CANNOT_SAVE =
  "Storage is blocked or full here. You can play, but nothing will be remembered.";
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
  return html`
    <div class="notices" role="alert">
      ${engine.fault === "load" ? notice(CANNOT_LOAD, retryButton(app)) : nothing}
      ${app.saves.isFailing ? notice(CANNOT_SAVE, nothing, isEmbedded) : nothing}
      ${app.notice ? notice(app.notice, iconButton("close", "Dismiss", dismiss)) : nothing}
    </div>
    <aside aria-label="Progress" ?hidden=${engine.state !== "loading" && !engine.progress}>
      ${
        engine.state === "loading"
          ? html`<progress class="download" max="100" value=${engine.percentLoaded} aria-label="Loading the puzzle engine"></progress>`
          : nothing
      }
      ${engine.progress ? progress(app, engine.progress) : nothing}
    </aside>
  `;
}

/**
 * @param {App} app
 * @param {string} text
 */
function progress(app, text) {
  const cancel = () => app.ask({ op: "cancel" });
  return html`
    <div class="working">
      <span class="spinner" role="progressbar" aria-label="Working"></span>
      <p>${text}</p>
      <button class="button" @click=${cancel}>Cancel</button>
    </div>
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
