/** @import { App } from "../app.js" */
/** @import { Play } from "../play/play.js" */
import { html, nothing } from "lit-html";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { form } from "../ui/form.js";
import { icon } from "../ui/icons.js";
import { askForPuzzle } from "./open-dialog.js";

/**
 * @param {App} app
 * @param {Play} play
 */
export function openMenu(app, play) {
  const { seeded, link } = play.screen;
  const seedItem =
    seeded &&
    html`<button @click=${() => chooseSeed(app, play, seeded)}>${icon("plus")} New puzzle…</button>`;
  openDialog(
    "Menu",
    html`
      <div class="menu">
        ${seedItem ?? nothing}
        <button @click=${() => confirmRestart(play)}>${icon("restart")} Restart…</button>
        <button @click=${() => askForPuzzle(app)}>${icon("open")} Open a puzzle…</button>
        <a href=${link} target="_blank" rel="noreferrer">${icon("link")} View on puzz.link</a>
      </div>
    `,
  );
}

/** @param {Play} play */
export function rulesList({ screen }) {
  return html`<ol class="rules">${screen.rules.map((rule) => html`<li>${rule}</li>`)}</ol>`;
}

/** @param {Play} play */
export function openRules(play) {
  const keys = play.controls.key_help.map(
    ([key, meaning]) => html`<dt><kbd>${key}</kbd></dt><dd>${meaning}</dd>`,
  );
  openDialog(
    `How to play ${play.screen.name}`,
    html`
      ${rulesList(play)}
      <p>${play.controls.how_to}</p>
      <h3>Keys</h3>
      <dl class="keys">${keys}</dl>
    `,
  );
}

/** @param {Play} play */
export function confirmRestart(play) {
  const restart = () => {
    closeDialog();
    play.ask("restart");
  };
  openDialog(
    "Restart this puzzle?",
    html`
      <p>This clears your entries.${play.position.solved ? "" : " Undo brings them back."}</p>
      <div class="actions">
        <button class="button" autofocus @click=${closeDialog}>Cancel</button>
        <button class="button primary" @click=${restart}>Restart</button>
      </div>
    `,
  );
}

/**
 * @param {App} app
 * @param {Play} play
 * @param {number | string} size
 */
export function newPuzzle(app, play, size) {
  const [entropy] = crypto.getRandomValues(new Uint32Array(1));
  return app.visit({ op: "new", game: play.screen.game, size: `${size}`, entropy });
}

/**
 * @param {App} app
 * @param {Play} play
 * @param {{sizes: number[], size: number}} seeded
 */
function chooseSeed(app, play, seeded) {
  const sizes = seeded.sizes.map(
    (size) => html`
      <label class="chip">
        <input type="radio" name="size" value=${size} ?checked=${size === seeded.size} />
        ${size}×${size}
      </label>
    `,
  );
  const fields = html`
    <fieldset class="chips"><legend>Size</legend>${sizes}</fieldset>
    <label class="field">
      <span>Seed, for a puzzle that someone else can play too</span>
      <input name="seed" inputmode="numeric" autocomplete="off" />
    </label>
    <div class="actions">
      <button class="button">Generate from seed</button>
      <button class="button primary" name="random" value="yes">New puzzle</button>
    </div>
  `;
  /** @param {Record<string, string>} values */
  const generate = ({ size, seed, random }) => {
    if (random) return newPuzzle(app, play, size);
    const route = `#/${play.screen.game}?${new URLSearchParams({ size, seed })}`;
    return app.visit({ op: "open", route });
  };
  openDialog("New puzzle", form(fields, generate));
}
