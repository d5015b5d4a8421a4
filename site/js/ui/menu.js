/** @import { IconName } from "./icons.js" */
import { html } from "lit-html";
import { gettext } from "../messages.js";
import { dialog } from "./dialog.js";
import { icon } from "./icons.js";
import { keyHint } from "./widgets.js";

/** @typedef {[icon: IconName, label: string, action: () => unknown, key?: string]} Item */

/** @param {(Item | false)[][]} offered The focus starts on the first item, so that must cost nothing. */
export function showMenu(offered) {
  const groups = offered
    .map((group) => group.filter((item) => item !== false))
    .filter((group) => group.length > 0);
  /** @param {Item} item */
  const button = (item) => {
    const [name, label, action, key] = item;
    return html`<button ?autofocus=${item === groups[0][0]} @click=${action}>
      ${icon(name)} <span>${label}</span> ${keyHint(key)}
    </button>`;
  };
  dialog.open(
    gettext("Menu"),
    () =>
      html`<div class="menu">${groups.map((group) => html`<div>${group.map(button)}</div>`)}</div>`,
  );
}

/**
 * Returns an item's action that first goes back to the board.
 * @param {{focusCursor: () => void}} stage
 * @param {() => unknown} action
 */
export function onBoard(stage, action) {
  return () => {
    dialog.close();
    stage.focusCursor();
    action();
  };
}
