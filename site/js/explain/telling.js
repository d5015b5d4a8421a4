/** @import { Frame } from "../types.js" */
/** @import { Tutor } from "./tutor.js" */
import { html, nothing } from "lit-html";
import { isEmbedded } from "../host/embedder.js";
import { icon } from "../ui/icons.js";
import { spokenText } from "../ui/widgets.js";

/**
 * The step of an explanation that is lit on the board.
 * @param {Tutor} tutor
 * @param {Frame} frame
 */
export function telling(tutor, frame) {
  const count = tutor.frames.length;
  const place = count > 1 ? `Step ${(tutor.index ?? 0) + 1} of ${count}` : "";
  return html`
    <div class="telling ${frame.isSupposed ? "supposed" : ""}">
      <div class="telling-head">
        <a href=${frame.lesson} target=${isEmbedded ? "_blank" : nothing} title="Open its lesson">
          ${frame.technique}<span class="visually-hidden">: open its lesson</span>
        </a>
        <span>${frame.isSupposed ? `Supposing · ${place}` : place}</span>
      </div>
      <p>${spokenText(frame)}</p>
    </div>
  `;
}

/**
 * The buttons that stand where Undo and Redo do while an explanation is open.
 * @param {Tutor} tutor
 */
export function tellingButtons(tutor) {
  const last = tutor.frames.length - 1;
  const hasSteps = tutor.isTelling && last > 0;
  const isUnread = hasSteps && tutor.index !== last;
  return html`
    <button class="button square" aria-label="Close the explanation" @click=${() => tutor.close()}>
      ${icon("close")}
    </button>
    ${
      hasSteps
        ? html`
          <button class="button square" aria-label="Previous step" aria-disabled=${tutor.index === 0} @click=${() => tutor.step(-1)}>
            ${icon("back")}
          </button>
          <button class="button ${isUnread ? "primary" : ""}" aria-label="Next step" aria-disabled=${!isUnread} @click=${() => tutor.step(1)}>
            Next
          </button>`
        : nothing
    }
  `;
}
