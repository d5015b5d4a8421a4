// Linking by a list and buttons, for anyone who cannot aim at a small target.

/** @import { Direction } from "../protocol.js" */
/** @import { Play } from "./play.js" */
import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { DIRECTIONS } from "../board/scene.js";
import { icon } from "../ui/icons.js";
import { iconButton } from "../ui/widgets.js";

/** @param {Play} play */
export function linkPad(play) {
  const { chosenLink, anchor } = play;
  const actions = play.controls.tools.map(
    (tool) => html`<button
      class="button"
      aria-disabled=${!chosenLink}
      @click=${() => chosenLink && play.send({ tool: tool.id, cells: chosenLink }, anchor)}
    >
      ${tool.action}
    </button>`,
  );
  return html`
    <div class="link-pad" role="group" aria-label="Buttons">
      <div class="actions">
        ${targetList(play)} ${iconButton("close", "Hide buttons", () => showLinkPad(play, false))}
      </div>
      <div class="actions">
        ${DIRECTIONS.map((direction) => directionButton(play, direction))}
        <button class="button" aria-disabled=${!anchor} @click=${() => play.clearSelection()}>
          Clear selection
        </button>
      </div>
      <div class="actions">${actions}</div>
    </div>
  `;
}

/**
 * @param {Play} play
 * @param {boolean} showsLinkPad
 */
export function showLinkPad(play, showsLinkPad) {
  play.app.settings.change({ showsLinkPad });
  play.clearSelection();
  const list = document.querySelector("select");
  if (list) list.focus();
  else play.focusCursor();
}

/** @param {Play} play */
function targetList(play) {
  const label = play.controls.link_words?.from;
  /** @param {Event} event */
  const choose = (event) => {
    const anchor = play.target(/** @type {HTMLSelectElement} */ (event.target).value) ?? null;
    play.update({ anchor, heading: null, cursor: anchor ?? play.cursor });
    play.offerFocus();
    play.viewport.reveal(play.cursor);
  };
  const options = play.screen.layout.targets.map(
    (target, index) => html`<option value=${target.cell} .selected=${live(target === play.anchor)}>
      ${play.labels[index]}
    </option>`,
  );
  return html`<select aria-label=${label} @change=${choose}>
    <option value="" .selected=${live(!play.anchor)}>${label}…</option>
    ${options}
  </select>`;
}

/**
 * @param {Play} play
 * @param {Direction} direction
 */
function directionButton(play, direction) {
  const isPossible = Boolean(play.anchor?.links?.[direction]);
  return html`<button
    class="button square"
    aria-label=${direction[0].toUpperCase() + direction.slice(1)}
    aria-disabled=${!isPossible}
    aria-pressed=${isPossible && play.heading === direction}
    @click=${() => isPossible && play.update({ heading: direction })}
  >
    ${icon(direction)}
  </button>`;
}
