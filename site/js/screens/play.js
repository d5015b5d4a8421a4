/** @import { App } from "../app.js" */
/** @import { Play } from "../play/play.js" */
import { html, nothing } from "lit-html";
import { board } from "../board/board.js";
import { keepFocus, rail } from "../play/rail.js";
import { icon, seal } from "../ui/icons.js";
import { newPuzzle, openMenu, openRules, rulesList } from "./play-dialogs.js";

const ZOOM_STEP = 1.4;

/**
 * @param {App} app
 * @param {Play} play
 */
export function playScreen(app, play) {
  const { solved } = play.position;
  return html`
    <main class="play ${solved ? "solved" : ""}">
      ${header(app, play)} ${board(play)}
      <div class="panel">
        <div class="status" role="status">${solved ? victory() : status(play)}</div>
        ${solved ? afterwards(app, play) : html`${rail(play)}${historyButtons(play)}`}
        <section class="side-rules" aria-label="Rules">${rulesList(play)}</section>
      </div>
    </main>
  `;
}

/**
 * @param {App} app
 * @param {Play} play
 */
function header(app, play) {
  const { back, name, caption } = play.screen;
  return html`
    <header class="bar">
      <a class="icon-button" href=${back} aria-label="Back">${icon("back")}</a>
      <h1>${name} <small>${caption}</small></h1>
      <button class="icon-button" aria-label="How to play" @click=${() => openRules(play)}>
        ${icon("help")}
      </button>
      <button class="icon-button" aria-label="Menu" @click=${() => openMenu(app, play)}>
        ${icon("menu")}
      </button>
    </header>
  `;
}

/** @param {Play} play */
function status({ refusal, position, controls }) {
  const faults = [...new Set(position.broken.map((rule) => rule.text))];
  const text = refusal ?? faults[0];
  if (!text) return html`<p>${controls.how_to}</p>`;
  const more = !refusal && faults.length > 1 ? ` (and ${faults.length - 1} more)` : "";
  return html`<p class="fault">${icon("warning")}<span>${text}${more}</span></p>`;
}

/** @param {Play} play */
function historyButtons(play) {
  const { canUndo, canRedo } = play.position;
  // aria-disabled, unlike disabled, lets a button keep the focus when its last step is taken.
  return html`
    <div class="actions" @mousedown=${keepFocus}>
      <button class="button" aria-disabled=${!canUndo} @click=${() => play.ask("undo")}>
        ${icon("undo")} Undo
      </button>
      <button class="button" aria-disabled=${!canRedo} @click=${() => play.ask("redo")}>
        ${icon("redo")} Redo
      </button>
      ${play.viewport.isTooLarge ? zoomButtons(play) : nothing}
    </div>
  `;
}

/** @param {Play} play */
function zoomButtons({ viewport }) {
  return html`
    <button class="button square" aria-label="Zoom out" @click=${() => viewport.zoomBy(1 / ZOOM_STEP)}>
      ${icon("minus")}
    </button>
    <button class="button square" aria-label="Zoom in" @click=${() => viewport.zoomBy(ZOOM_STEP)}>
      ${icon("plus")}
    </button>
  `;
}

function victory() {
  return html`
    <div class="victory">
      ${seal()}
      <div>
        <h2>Solved</h2>
        <p>The seal is restored.</p>
      </div>
    </div>
  `;
}

/**
 * @param {App} app
 * @param {Play} play
 */
function afterwards(app, play) {
  const { seeded, back } = play.screen;
  const playAgain = async () => {
    await play.ask("restart");
    play.focusCursor();
  };
  const onward = seeded
    ? html`<button class="button primary" @click=${() => newPuzzle(app, play, seeded.size)}>
        New puzzle
      </button>`
    : html`<a class="button primary" href=${back}>More puzzles</a>`;
  return html`
    <div class="actions">
      <button class="button" @click=${playAgain}>Play again</button>
      ${onward}
    </div>
  `;
}
