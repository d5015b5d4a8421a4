/** @import { App } from "../app.js" */
import { html, nothing } from "lit-html";
import { icon } from "./icons.js";

/**
 * The strip at the top of the page for what has gone wrong.
 * @param {App} app
 */
export function notices(app) {
  const cannotSave =
    "This browser’s storage is blocked or full. You can play, but nothing will be remembered.";
  return html`
    <div class="notices" role="alert">
      ${app.engine.fault === "load" ? loadFailure(app) : nothing}
      ${app.saves.isFailing ? notice(cannotSave) : nothing}
      ${app.notice ? notice(app.notice, dismissButton(app)) : nothing}
    </div>
  `;
}

/** @param {App} app */
function loadFailure({ engine }) {
  const text =
    "The puzzle engine failed to load. Check your connection, and that this browser is " +
    "up to date and allows WebAssembly. Your saves are safe.";
  const isRetrying = engine.state === "loading";
  return notice(
    text,
    html`<button class="button" aria-disabled=${isRetrying} @click=${() => engine.start()}>
      ${isRetrying ? "Trying…" : "Try again"}
    </button>`,
  );
}

/** @param {App} app */
function dismissButton(app) {
  const dismiss = () => {
    app.tell(null);
    app.play?.focusCursor();
  };
  return html`<button class="icon-button" aria-label="Dismiss" @click=${dismiss}>
    ${icon("close")}
  </button>`;
}

/**
 * @param {string} text
 * @param {unknown} [button]
 */
function notice(text, button = nothing) {
  return html`<div class="notice">${icon("warning")}<p>${text}</p>${button}</div>`;
}
