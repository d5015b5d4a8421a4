// Everything under or beside the board.

/** @import { Play } from "./play.js" */
import { html, nothing } from "lit-html";
import { openCheckpoints } from "../dialogs/checkpoints.js";
import { showLatestScore } from "../dialogs/records.js";
import { telling, tellingButtons } from "../explain/telling.js";
import { icon } from "../ui/icons.js";
import { iconButton, keyHint, rulesList, spokenText } from "../ui/widgets.js";
import { keepFocus, keyFor, rail } from "./rail.js";
import { afterwards, victory } from "./victory.js";

/** @param {Play} play */
export function panel(play) {
  const { lesson } = play.state;
  const isTelling = play.tutor.isTelling;
  return html`
    <div class="panel ${isTelling ? "is-telling" : ""} ${lesson ? "in-lesson" : ""}">
      ${lesson ? html`<div class="lesson"><h2>${lesson.name}</h2><p>${lesson.summary}</p></div>` : nothing}
      ${standing(play)}
      <div class="status" role="status">${play.isFinished ? victory(play) : status(play)}</div>
      ${controls(play)}
      <section class="side-rules" aria-label="Rules">${rulesList(play.screen.rules)}</section>
    </div>
  `;
}

/** @param {Play} play */
function standing(play) {
  const { score, standing, solved, outcome } = play.state;
  const { viewport } = play;
  const fitIcon = viewport.overflows ? "whole" : "part";
  const fitLabel = viewport.overflows ? "Fit to screen" : "Full size";
  const zoom = html`
    ${iconButton("minus", "Zoom out", () => viewport.zoomOut())}
    ${iconButton("plus", "Zoom in", () => viewport.zoomIn())}
    ${iconButton(fitIcon, fitLabel, () => viewport.toggleFit())}
  `;
  const lastScore = html`<button class="text-button" @click=${() => showLatestScore(play)}>
    <span>Last score ${score} <small class="cost">self-reported</small></span>
  </button>`;
  return html`
    <div class="standing" @mousedown=${keepFocus}>
      <p>${solved ? "" : standing}</p>
      ${score === null || outcome?.card ? nothing : lastScore} ${viewport.isTooLarge ? zoom : nothing}
    </div>
  `;
}

/** @param {Play} play */
function status(play) {
  const { state, refusal, tutor } = play;
  if (refusal) return fault(refusal);
  if (play.answer) return html`<p>This is the solution. Your own marks are kept underneath.</p>`;
  if (tutor.frame && tutor.isTelling) return telling(tutor, tutor.frame);
  if (tutor.frame) return html`<p class="advice">${spokenText(tutor.frame)}</p>`;

  if (state.fault && play.showsFaults) return fault(state.fault);
  if (state.offer && !state.canFill) {
    const compare = () => openCheckpoints(play);
    return html`<p>${state.offer} <button class="text-button" @click=${compare}>Show</button></p>`;
  }
  if (state.awaitsVerdict) {
    const stop = () => play.ask("stop-check");
    return html`<p>Counting its solutions… <button class="text-button" @click=${stop}>Stop</button></p>`;
  }
  // On an untouched board the verdict matters more, and the menu offers this too.
  if (state.canFill && !state.lesson && (state.canUndo || !state.verdict)) {
    const fill = () => play.ask("fill");
    return html`<button class="button primary" @click=${fill}>
      ${icon("check")} Fill the rest ${keyHint(keyFor(play, "fill"))}
    </button>`;
  }
  if (play.app.engine.state !== "ready" && play.app.saves.read(play.screen.saveKey)) {
    return html`<p>Your earlier moves are on their way…</p>`;
  }
  const remark = state.lesson?.task ?? state.verdict;
  if (remark) return html`<p>${remark}</p>`;
  const goal = state.canUndo ? nothing : html`<span class="goal">${play.screen.goal}</span>`;
  return html`<p class="how-to">${goal} ${play.controls.how_to}</p>`;
}

/** @param {string} text */
function fault(text) {
  return html`<p class="fault">${icon("warning")}<span>${text}</span></p>`;
}

/** @param {Play} play */
function controls(play) {
  const { tutor } = play;
  if (play.isFinished) return afterwards(play);
  if (play.answer) {
    return html`<button class="button primary" @click=${() => tutor.hideAnswer()}>Hide solution</button>`;
  }
  return html`
    ${rail(play)}
    <div class="actions main-actions" @mousedown=${keepFocus}>
      ${tutor.explanation ? tellingButtons(tutor) : historyButtons(play)}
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
      <span>${tutor.explanation ? nothing : icon("flame")} ${tutor.nextLabel} ${keyHint(keyFor(play, "explain"))}</span>
    </button>
  `;
}

/** @param {Play} play */
function historyButtons(play) {
  const { canUndo, canRedo } = play.state;
  const mayUndo = canUndo || play.pending.length > 0;
  // aria-disabled, unlike disabled, lets a button keep the focus when its last step is taken.
  return html`
    <button class="button" aria-disabled=${!mayUndo} @click=${() => play.ask("undo")}>
      ${icon("undo")} Undo
    </button>
    <button class="button" aria-disabled=${!canRedo} @click=${() => play.ask("redo")}>
      ${icon("redo")} Redo
    </button>
  `;
}
