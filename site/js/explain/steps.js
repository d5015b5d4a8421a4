/** @import { Frame } from "../protocol.js" */
/** @import { Tutor } from "./tutor.js" */

import { html, nothing } from "lit-html";
import { cellPicture } from "../board/scene.js";
import { isEmbedded } from "../host/embedder.js";
import { gettext, ngettext } from "../messages.js";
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
  const step = tutor.frames[tutor.index ?? 0];
  return html`
    <div class="explanation-step ${step.isSupposed ? "supposed" : ""}">
      <div class="step-head">
        ${techniqueLink(step, gettext("{technique}: open its lesson", { technique: step.technique ?? "" }))}
        <span>${place(tutor, step)}</span>
      </div>
      <p>${spokenText(frame)}</p>
      <div class="step-foot">
        <div class="legend" aria-hidden="true">${legend}</div>
        ${sideWay(tutor)}
      </div>
    </div>
  `;
}

/**
 * @param {Frame} frame
 * @param {string} label
 */
export function techniqueLink({ technique, lesson }, label) {
  if (!lesson) return html`<b>${technique}</b>`;
  return html`<a href=${lesson} target=${isEmbedded ? "_blank" : nothing} title=${label} aria-label=${label}>${technique}</a>`;
}

/**
 * What else a step offers: its cases or, at the end, keeping what was ruled out.
 * @param {Tutor} tutor
 */
function sideWay(tutor) {
  const { cases, explanation, hasUnread } = tutor;
  /** @type {(label: string, action: () => unknown) => unknown} */
  const button = (label, action) =>
    html`<button class="text-button" @click=${action}>${label}</button>`;
  if (tutor.case !== null) return button(gettext("Back to the step"), () => tutor.showCase(null));
  const seeCases = ngettext("See the case", "See the {count} cases", cases.length);
  const offersNotes = explanation?.keptNotes && !hasUnread;
  return html`
    ${cases.length > 0 ? button(seeCases, () => tutor.showCase(0)) : nothing}
    ${offersNotes ? button(gettext("Move, and keep notes"), () => tutor.keep()) : nothing}
  `;
}

/**
 * @param {Tutor} tutor
 * @param {Frame} frame
 */
function place(tutor, { isSupposed }) {
  const { index, groundwork, frames, cases } = tutor;
  if (tutor.case !== null) {
    return gettext("Case {number} of {total}", { number: tutor.case + 1, total: cases.length });
  }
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
  if (!tutor.isShowingSteps) return [close, question(tutor)];
  const hasSteps = tutor.frames.length > 1 || tutor.case !== null;
  const isAtOnlyStep = tutor.index === tutor.groundwork && !tutor.hasUnread;
  const toGroundwork = html`<button class="button" @click=${() => tutor.show(0)}>
    ${icon("back")} ${gettext("Groundwork")}
  </button>`;
  if (!hasSteps) return [close];
  return [close, isAtOnlyStep ? toGroundwork : stepButtons(tutor)];
}

/**
 * The player's own question, in place of the one that Explain chose.
 * @param {Tutor} tutor
 */
function question(tutor) {
  return tutor.explanation?.kind === "mistake"
    ? html`<button class="button question" @click=${() => tutor.whyWrong()}>${gettext("Why is it wrong?")}</button>`
    : html`<button class="button question" @click=${() => tutor.askWhere()}>${gettext("Ask elsewhere")}</button>`;
}

/** @param {Tutor} tutor */
function stepButtons(tutor) {
  const { index, hasUnread } = tutor;
  return html`
    <button class="button square" aria-label=${gettext("Previous step")} aria-disabled=${index === 0 && tutor.case === null} @click=${() => tutor.step(-1)}>
      ${icon("back")}
    </button>
    <button class="button ${hasUnread ? "primary" : ""}" aria-label=${gettext("Next step")} aria-disabled=${!hasUnread} @click=${() => tutor.step(1)}>
      ${gettext("Next")} ${keyHint("→")}
    </button>
  `;
}
