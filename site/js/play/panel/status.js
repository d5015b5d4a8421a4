// What the page says under the board: the most pressing thing, and only that.

/** @import { Play } from "../play.js" */
import { html, nothing } from "lit-html";
import { openCheckpoints } from "../../dialogs/checkpoints.js";
import { explanationStep } from "../../explain/steps.js";
import { isEmbedded } from "../../host/embedder.js";
import { gettext } from "../../messages.js";
import { icon } from "../../ui/icons.js";
import { introOffer } from "../../ui/intro-offer.js";
import { keyHint, spokenText } from "../../ui/widgets.js";

/** @param {Play} play */
export function status(play) {
  const { state, refusal, tutor } = play;
  // On an untouched board the verdict matters more, and the menu offers this too.
  const offersFill = state.canFill && !state.lesson && (state.canUndo || !state.verdict);
  if (refusal && offersFill && play.takesMoves) {
    return html`<div class="beside">${fault(refusal)} ${fillButton(play)}</div>`;
  }
  if (refusal) return fault(refusal);
  if (tutor.answer)
    return html`<p>${gettext("This is the solution. Your own marks are kept underneath.")}</p>`;
  if (tutor.awaitsPlace) {
    const text = play.isPointingAtCells
      ? gettext("Which cell? Choose one to have it explained.")
      : gettext("Which link? Tap the water there, or choose its two islands.");
    return html`<p class="advice">${text}</p>`;
  }
  if (tutor.frame && tutor.isShowingSteps) return explanationStep(tutor, tutor.frame);
  if (tutor.frame) return html`<p class="advice">${spokenText(tutor.frame)}</p>`;

  if (play.shownFault) return fault(play.shownFault);
  if (state.isFullButWrong)
    return html`<p>${gettext("The board is full, but a rule is broken somewhere.")}</p>`;
  if (state.offer && !state.canFill) {
    const compare = () => openCheckpoints(play);
    return html`<p>${state.offer} <button class="text-button" @click=${compare}>${gettext("Show")}</button></p>`;
  }
  if (state.awaitsVerdict) {
    const stop = () => play.ask("stop-check");
    return html`<p>${gettext("Counting its solutions…")} <button class="text-button" @click=${stop}>${gettext("Stop")}</button></p>`;
  }
  if (offersFill) return fillButton(play);
  const tip = !(state.lesson || play.gesture.advice) && play.tips.take();
  if (tip) return html`<p class="tip">${tip}</p>`;
  const remark = play.gesture.advice || (state.lesson?.task ?? state.verdict);
  if (remark) return html`<p>${remark}</p>`;
  const isBegun = state.canUndo || state.isOnTrial;
  const intro = !isEmbedded && !isBegun && introOffer(play.app, play.screen);
  if (intro) return intro;
  const goal = isBegun ? nothing : html`<span class="goal">${play.screen.goal}</span>`;
  const invitation = isEmbedded
    ? html`<span class="tap-to-play">${gettext("Tap to play.")} </span>`
    : nothing;
  return html`<p class="how-to">${invitation}${goal} ${play.controls.how_to}</p>`;
}

/** @param {Play} play */
function fillButton(play) {
  return html`<button class="button primary" @click=${() => play.ask("fill")}>
    ${icon("check")} ${gettext("Fill the rest")} ${keyHint(play.keyFor("fill"))}
  </button>`;
}

/** @param {string} text */
function fault(text) {
  return html`<p class="fault">${icon("warning")}<span>${text}</span></p>`;
}
