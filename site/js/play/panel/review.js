// What takes the win's place while the solve is reviewed.

/** @import { Review } from "../../explain/review.js" */
/** @import { ReviewedMove } from "../../protocol.js" */
/** @import { Play } from "../play.js" */
import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { techniqueLink } from "../../explain/steps.js";
import { gettext, pgettext } from "../../messages.js";
import { icon } from "../../ui/icons.js";
import { spokenText } from "../../ui/widgets.js";

/** @param {Review} review */
export function reviewCard({ outline, moment }) {
  const technique = moment?.frame.technique;
  const drill =
    technique && techniqueLink(moment.frame, gettext("{technique}: open its drill", { technique }));
  return html`
    <div class="explanation-step">
      <div class="step-head">
        ${drill || html`<b>${gettext("Review")}</b>`} <span>${moment?.heading}</span>
      </div>
      <p>${moment ? spokenText(moment.frame) : outline?.summary}</p>
    </div>
  `;
}

/** @param {Play} play */
export function reviewControls(play) {
  const { review } = play;
  const moves = review.outline?.moves ?? [];
  const seek = (/** @type {Event} */ { target }) =>
    review.seek(/** @type {HTMLInputElement} */ (target).valueAsNumber - 1);
  /** @type {(by: 1 | -1, label: string) => unknown} */
  const toMoment = (by, label) => {
    const place = review.momentToward(by);
    const go = () => place === undefined || review.seek(place);
    return html`<button class="button square" aria-label=${label} title=${label} aria-disabled=${place === undefined} @click=${go}>
      ${icon(by === 1 ? "next" : "back")}
    </button>`;
  };
  return html`
    <div class="timeline">
      ${guard([moves], () => bars(moves))}
      <input type="range" aria-label=${gettext("Move of the solve")} max=${moves.length} .value=${live(`${review.index + 1}`)} @input=${seek} />
    </div>
    <div class="actions review-actions">
      <button class="button square" aria-label=${gettext("Close the review")} @click=${() => play.closeReview()}>
        ${icon("close")}
      </button>
      ${toMoment(-1, gettext("Previous pause or slip"))}
      <button class="button primary" @click=${() => review.togglePlaying()}>
        ${icon(review.isPlaying ? "pause" : "play")}
        ${review.isPlaying ? pgettext("animation", "Pause") : pgettext("animation", "Play")}
      </button>
      ${toMoment(1, gettext("Next pause or slip"))}
    </div>
  `;
}

/**
 * A bar for the time that each move took, and a cross over each slip.
 * @param {ReviewedMove[]} moves
 */
function bars(moves) {
  const longest = Math.max(1, ...moves.map(({ took }) => took));
  const width = 100 / moves.length;
  const drawn = moves.map(({ took, kind }, index) => {
    const [x, height] = [(index + 1) * width, 6 + (94 * took) / longest];
    const bar = svg`<rect class=${kind} x="${x - 0.4 * width}%" width="${0.8 * width}%" y="${100 - height}%" height="${height}%" />`;
    return [bar, kind === "slip" ? svg`<text x="${x}%" y="12">×</text>` : nothing];
  });
  return html`<svg aria-hidden="true">${drawn}</svg>`;
}
