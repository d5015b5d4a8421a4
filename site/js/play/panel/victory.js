// What takes the tools' place once a puzzle is won.

/** @import { LessonStatus } from "../../protocol.js" */
/** @import { Play } from "../play.js" */
import { html, nothing } from "lit-html";
import { chooseNewPuzzle, newPuzzle } from "../../dialogs/maker.js";
import { cardButtons, openTimes } from "../../dialogs/records.js";
import { pasteAdvice } from "../../dialogs/share.js";
import { isEmbedded } from "../../host/embedder.js";
import { gettext } from "../../messages.js";
import { icon, seal } from "../../ui/icons.js";

/** @param {Play} play */
export function victory({ state, remark }) {
  const { outcome } = state;
  const smallPrint = html`<details>
    <summary>${outcome?.headline} ${icon("info")}</summary>
    <p>${outcome?.detail}</p>
  </details>`;
  return html`
    <div class="victory">
      ${seal()}
      <div>
        <h2>${(outcome ?? state.lesson)?.praise}</h2>
        ${outcome?.detail ? smallPrint : html`<p>${outcome?.headline}</p>`}
        ${outcome?.remark ? html`<p>${outcome.remark}</p>` : nothing}
        ${remark ? html`<p class="remark">${remark}</p>${pasteAdvice()}` : nothing}
      </div>
    </div>
  `;
}

/** @param {Play} play */
export function afterwards(play) {
  const { outcome, lesson, records } = play.state;
  const sharing = outcome?.card && cardButtons(outcome.card, (remark) => play.showRemark(remark));
  const claim = records?.name ? gettext("Share your time") : gettext("Add your name");
  return html`
    ${sharing ? html`<div class="actions sharing" ?inert=${play.isCelebrating}>${sharing}</div>` : nothing}
    <div class="actions afterwards" ?inert=${play.isCelebrating}>
      ${records?.canClaim ? button(claim, () => openTimes(play)) : nothing}
      ${play.state.canReview ? button(gettext("Review"), () => play.review.open()) : nothing}
      ${lesson ? lessonAside(lesson) : button(gettext("Replay as practice"), () => play.restart())}
      ${isEmbedded ? nothing : onward(play)}
    </div>
  `;
}

/** @param {Play} play */
function onward({ app, screen }) {
  if (screen.next)
    return html`<a class="button primary" href=${screen.next.route}>${screen.next.label}</a>`;
  return html`
    ${button(gettext("Size and grade"), () => chooseNewPuzzle(app, screen.maker))}
    <button class="button primary" @click=${() => newPuzzle(app, screen.maker)}>${gettext("New puzzle")}</button>
  `;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 */
function button(label, action) {
  return html`<button class="text-button" @click=${action}>${label}</button>`;
}

/** @param {LessonStatus} lesson */
export function lessonAside({ aside }) {
  return aside && !isEmbedded
    ? html`<a class="text-button" href=${aside.route}>${aside.label}</a>`
    : nothing;
}
