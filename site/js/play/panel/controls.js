// The buttons under a board in play.

/** @import { Play } from "../play.js" */
import { html, nothing } from "lit-html";
import { explanationButtons } from "../../explain/steps.js";
import { gettext } from "../../messages.js";
import { icon } from "../../ui/icons.js";
import { keyHint } from "../../ui/widgets.js";
import { keepFocus } from "../gestures/gesture.js";

/** @param {Play} play */
export function controls(play) {
  const { tutor } = play;
  if (tutor.answer) {
    return html`<button class="button primary" @click=${() => tutor.hideAnswer()}>${gettext("Hide solution")}</button>`;
  }
  if (tutor.awaitsPlace) {
    return html`<button class="button" @click=${() => tutor.close()}>${gettext("Cancel")}</button>`;
  }
  return html`
    ${play.gesture.rail()}
    <div class="actions main-actions" @mousedown=${keepFocus}>
      ${tutor.explanation ? explanationButtons(tutor) : historyButtons(play)}
      ${explainButton(play)}
    </div>
  `;
}

/** @param {Play} play */
function explainButton(play) {
  const { tutor } = play;
  const isPrimary = tutor.explanation && !tutor.hasUnread;
  return html`
    <button
      class="button explain ${isPrimary ? "primary" : ""}"
      @click=${() => tutor.advance()}
    >
      <span>${tutor.explanation ? nothing : icon("flame")} ${tutor.nextLabel} ${keyHint(play.keyFor("explain"))}</span>
    </button>
  `;
}

/** @param {Play} play */
function historyButtons(play) {
  const { canUndo, canRedo } = play.state;
  const mayUndo = canUndo || play.pending.length > 0;
  // aria-disabled, unlike disabled, lets a button keep the focus when its last step is taken.
  return html`
    <button class="button" aria-disabled=${!mayUndo} @click=${() => play.undo()}>
      ${icon("undo")} ${gettext("Undo")}
    </button>
    <button class="button" aria-disabled=${!canRedo} @click=${() => play.ask("redo")}>
      ${icon("redo")} ${gettext("Redo")}
    </button>
  `;
}
