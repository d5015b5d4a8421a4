/** @import { Frame } from "../protocol.js" */
/** @import { Tutor } from "./tutor.js" */
import { html, nothing } from "lit-html";
import { cellPicture } from "../board/scene.js";
import { isEmbedded } from "../host/embedder.js";
import { icon } from "../ui/icons.js";
import { keyHint, spokenText } from "../ui/widgets.js";

/**
 * The step of an explanation that is lit on the board.
 * @param {Tutor} tutor
 * @param {Frame} frame
 */
export function telling(tutor, frame) {
  const legend = frame.legend?.map(
    ({ sample, meaning }) => html`<span>${cellPicture([sample])} ${meaning}</span>`,
  );
  return html`
    <div class="telling ${frame.isSupposed ? "supposed" : ""}">
      <div class="telling-head">
        <a href=${frame.lesson} target=${isEmbedded ? "_blank" : nothing} title="Open its lesson">
          ${frame.technique}<span class="visually-hidden">: open its lesson</span>
        </a>
        <span>${frame.isSupposed ? "Supposing · " : ""}${place(tutor)}</span>
      </div>
      <p>${spokenText(frame)}</p>
      <div class="legend" aria-hidden="true">${legend}</div>
    </div>
  `;
}

/** @param {Tutor} tutor */
function place({ index, groundwork, frames }) {
  const number = (index ?? 0) + 1;
  if (number <= groundwork) return `Groundwork ${number} of ${groundwork}`;
  const steps = frames.length - groundwork;
  return steps > 1 ? `Step ${number - groundwork} of ${steps}` : "";
}

/**
 * The buttons that stand where Undo and Redo do while an explanation is open.
 * @param {Tutor} tutor
 */
export function tellingButtons(tutor) {
  const close = html`<button class="button square" aria-label="Close the explanation" @click=${() => tutor.close()}>
    ${icon("close")}
  </button>`;
  const hasSteps = tutor.isTelling && tutor.frames.length > 1;
  const isAtOnlyStep = tutor.index === tutor.groundwork && !tutor.hasUnread;
  const toGroundwork = html`<button class="button" @click=${() => tutor.show(0)}>
    ${icon("back")} Groundwork
  </button>`;
  if (!hasSteps) return [close];
  return [close, isAtOnlyStep ? toGroundwork : stepButtons(tutor)];
}

/** @param {Tutor} tutor */
function stepButtons(tutor) {
  const { index, hasUnread } = tutor;
  return html`
    <button class="button square" aria-label="Previous step" aria-disabled=${index === 0} @click=${() => tutor.step(-1)}>
      ${icon("back")}
    </button>
    <button class="button ${hasUnread ? "primary" : ""}" aria-label="Next step" aria-disabled=${!hasUnread} @click=${() => tutor.step(1)}>
      Next ${keyHint("→")}
    </button>
  `;
}
