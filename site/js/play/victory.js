/** @import { Play } from "./play.js" */
import { html, nothing } from "lit-html";
import { newPuzzle } from "../dialogs/maker.js";
import { openTimes, showLatestScore } from "../dialogs/records.js";
import { isEmbedded } from "../host/embedder.js";
import { seal } from "../ui/icons.js";

/** @param {Play} play */
export function victory({ position }) {
  const { headline, detail } = position.outcome ?? { headline: "Well seen", detail: "" };
  return html`
    <div class="victory">
      ${seal()}
      <div>
        <h2>${headline}</h2>
        <p>${detail}</p>
      </div>
    </div>
  `;
}

/** @param {Play} play */
export function afterwards(play) {
  const { outcome, lesson } = play.position;
  const replay = async () => {
    await play.ask("restart");
    play.focusCursor();
  };
  return html`
    <div class="actions afterwards" ?inert=${play.isCelebrating}>
      ${outcome?.share === "claim" ? button("Add your name", () => openTimes(play)) : nothing}
      ${outcome?.share === "result" ? button("Share result", () => showLatestScore(play)) : nothing}
      ${lesson ? nothing : button("Replay as practice", replay)} ${isEmbedded ? nothing : onward(play)}
    </div>
  `;
}

/** @param {Play} play */
function onward({ app, screen }) {
  if (screen.next)
    return html`<a class="button primary" href=${screen.next.route}>${screen.next.label}</a>`;
  return html`<button class="button primary" @click=${() => newPuzzle(app, screen.maker)}>New puzzle</button>`;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 */
function button(label, action) {
  return html`<button class="button" @click=${action}>${label}</button>`;
}
