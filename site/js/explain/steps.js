/** @import { Frame } from "../protocol.js" */
/** @import { Tutor } from "./tutor.js" */

import { html, nothing } from "lit-html";
import { cellPicture } from "../board/scene.js";
import { isEmbedded } from "../host/embedder.js";
import { gettext } from "../messages.js";
import { icon } from "../ui/icons.js";
import { keyHint, spokenText } from "../ui/widgets.js";

/**
 * The step of an explanation that is lit on the board.
 * @param {Tutor} tutor
 * @param {Frame} frame
 */
export function explanationStep(tutor, frame) {
  const legend = frame.legend?.map(
    ({ sample, meaning }) => html`<span>${cellPicture([sample])} ${meaning}</span>`,
  );
  const lessonLabel = gettext("{technique}: open its lesson", { technique: frame.technique ?? "" });
  return html`
    <div class="explanation-step ${frame.isSupposed ? "supposed" : ""}">
      <div class="step-head">
        <a href=${frame.lesson} target=${isEmbedded ? "_blank" : nothing} title=${gettext("Open its lesson")} aria-label=${lessonLabel}>
          ${frame.technique}
        </a>
        <span>${place(tutor, frame)}</span>
      </div>
      <p>${spokenText(frame)}</p>
      <div class="legend" aria-hidden="true">${legend}</div>
    </div>
  `;
}

/**
 * @param {Tutor} tutor
 * @param {Frame} frame
 */
function place({ index, groundwork, frames }, { isSupposed }) {
  const number = (index ?? 0) + 1;
  if (number <= groundwork) {
    const fields = { number, total: groundwork };
    return isSupposed
      ? gettext("Supposing · Groundwork {number} of {total}", fields)
      : gettext("Groundwork {number} of {total}", fields);
  }
  const fields = { number: number - groundwork, total: frames.length - groundwork };
  if (fields.total <= 1) return isSupposed ? gettext("Supposing") : "";
  return isSupposed
    ? gettext("Supposing · Step {number} of {total}", fields)
    : gettext("Step {number} of {total}", fields);
}

/**
 * The buttons that stand where Undo and Redo do while an explanation is open.
 * @param {Tutor} tutor
 */
export function explanationButtons(tutor) {
  const close = html`<button class="button square" aria-label=${gettext("Close the explanation")} @click=${() => tutor.close()}>
    ${icon("close")}
  </button>`;
  const hasSteps = tutor.isShowingSteps && tutor.frames.length > 1;
  const isAtOnlyStep = tutor.index === tutor.groundwork && !tutor.hasUnread;
  const toGroundwork = html`<button class="button" @click=${() => tutor.show(0)}>
    ${icon("back")} ${gettext("Groundwork")}
  </button>`;
  if (!hasSteps) return [close];
  return [close, isAtOnlyStep ? toGroundwork : stepButtons(tutor)];
}

/** @param {Tutor} tutor */
function stepButtons(tutor) {
  const { index, hasUnread } = tutor;
  return html`
    <button class="button square" aria-label=${gettext("Previous step")} aria-disabled=${index === 0} @click=${() => tutor.step(-1)}>
      ${icon("back")}
    </button>
    <button class="button ${hasUnread ? "primary" : ""}" aria-label=${gettext("Next step")} aria-disabled=${!hasUnread} @click=${() => tutor.step(1)}>
      ${gettext("Next")} ${keyHint("→")}
    </button>
  `;
}
