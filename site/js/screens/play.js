// The screen around a board in play: the bar above it, and the panel under or beside it.

import { html, nothing } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { openCheckpoints } from "../dialogs/checkpoints.js";
import { chooseNewPuzzle, newPuzzle } from "../dialogs/maker.js";
import { openMenu } from "../dialogs/menu.js";
import { cardButtons, openTimes, showLatestScore } from "../dialogs/records.js";
import { pasteAdvice } from "../dialogs/share.js";
import { openRules } from "../dialogs/views.js";
import { explanationButtons, explanationStep } from "../explain/steps.js";
import { isEmbedded } from "../host/embedder.js";
/** @import { Play } from "../play/play.js" */
/** @import { ClockReading } from "../protocol.js" */
import { gettext } from "../messages.js";
import { keepFocus } from "../play/gestures/gesture.js";
import { icon, seal } from "../ui/icons.js";
import { backLink, iconButton, keyHint, rulesList, spokenText } from "../ui/widgets.js";

const TICK_MS = 250;

/** @param {Play} play */
export function playScreen(play) {
  const { back, name, caption } = play.screen;
  const { clock } = play.state;
  play.board.show(play.boardOptions);
  return html`
    <main class="play ${play.isFinished ? "solved" : ""}">
      <header class="bar">
        ${isEmbedded ? nothing : backLink(back)}
        <h1>${name} <small>${caption}</small></h1>
        ${
          clock && play.app.settings.values.showsClock
            ? html`<span class="clock" role="timer" aria-label=${gettext("Time")}>${runningTime(clock)}</span>`
            : nothing
        }
        ${iconButton("help", gettext("Rules"), () => openRules(play))}
        ${iconButton("menu", gettext("Menu"), () => openMenu(play))}
      </header>
      ${play.board.element} ${panel(play)}
    </main>
  `;
}

/** @param {Play} play */
function panel(play) {
  const { lesson } = play.state;
  return html`
    <div class="panel ${play.tutor.isShowingSteps ? "shows-steps" : ""} ${lesson ? "in-lesson" : ""}">
      ${lesson ? html`<div class="lesson"><h2>${lesson.name}</h2><p>${lesson.summary}</p></div>` : nothing}
      ${standing(play)}
      <div class="status" role="status">${play.isFinished ? victory(play) : status(play)}</div>
      ${controls(play)}
      <section class="side-rules" aria-label=${gettext("Rules")}>${rulesList(play.screen.rules)}</section>
    </div>
  `;
}

/** @param {Play} play */
function standing(play) {
  const { score, standing, solved, outcome } = play.state;
  const { viewport } = play.board;
  const fitIcon = viewport.overflows ? "whole" : "part";
  const fitLabel = viewport.overflows ? gettext("Fit to screen") : gettext("Full size");
  const zoom = html`
    ${iconButton("minus", gettext("Zoom out"), () => viewport.zoomOut())}
    ${iconButton("plus", gettext("Zoom in"), () => viewport.zoomIn())}
    ${iconButton(fitIcon, fitLabel, () => viewport.toggleFit())}
  `;
  const lastScore = html`<button class="text-button" @click=${() => showLatestScore(play)}>
    <span>${gettext("Last score {score}", { score: score ?? 0 })} <small class="cost">${gettext("self-reported")}</small></span>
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
  if (tutor.answer)
    return html`<p>${gettext("This is the solution. Your own marks are kept underneath.")}</p>`;
  if (tutor.frame && tutor.isShowingSteps) return explanationStep(tutor, tutor.frame);
  if (tutor.frame) return html`<p class="advice">${spokenText(tutor.frame)}</p>`;

  if (state.fault && play.showsFaults) return fault(state.fault);
  if (state.offer && !state.canFill) {
    const compare = () => openCheckpoints(play);
    return html`<p>${state.offer} <button class="text-button" @click=${compare}>${gettext("Show")}</button></p>`;
  }
  if (state.awaitsVerdict) {
    const stop = () => play.ask("stop-check");
    return html`<p>${gettext("Counting its solutions…")} <button class="text-button" @click=${stop}>${gettext("Stop")}</button></p>`;
  }
  // On an untouched board the verdict matters more, and the menu offers this too.
  if (state.canFill && !state.lesson && (state.canUndo || !state.verdict)) {
    const fill = () => play.ask("fill");
    return html`<button class="button primary" @click=${fill}>
      ${icon("check")} ${gettext("Fill the rest")} ${keyHint(play.keyFor("fill"))}
    </button>`;
  }
  if (play.app.engine.state !== "ready" && play.app.saves.read(play.screen.saveKey)) {
    return html`<p>${gettext("Your earlier moves are on their way…")}</p>`;
  }
  const remark = state.lesson?.task ?? state.verdict;
  if (remark) return html`<p>${remark}</p>`;
  const goal = state.canUndo ? nothing : html`<span class="goal">${play.screen.goal}</span>`;
  const invitation = isEmbedded
    ? html`<span class="tap-to-play">${gettext("Tap to play.")} </span>`
    : nothing;
  return html`<p class="how-to">${invitation}${goal} ${play.controls.how_to}</p>`;
}

/** @param {string} text */
function fault(text) {
  return html`<p class="fault">${icon("warning")}<span>${text}</span></p>`;
}

/** @param {Play} play */
function controls(play) {
  const { tutor } = play;
  if (play.isFinished) return afterwards(play);
  if (tutor.answer) {
    return html`<button class="button primary" @click=${() => tutor.hideAnswer()}>${gettext("Hide solution")}</button>`;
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
    <button class="button" aria-disabled=${!mayUndo} @click=${() => play.ask("undo")}>
      ${icon("undo")} ${gettext("Undo")}
    </button>
    <button class="button" aria-disabled=${!canRedo} @click=${() => play.ask("redo")}>
      ${icon("redo")} ${gettext("Redo")}
    </button>
  `;
}

/** @param {Play} play */
function victory({ state, remark }) {
  const { headline, detail } = state.outcome ?? { headline: gettext("Well seen"), detail: "" };
  return html`
    <div class="victory">
      ${seal()}
      <div>
        <h2>${headline}</h2>
        <p>${detail}</p>
        ${remark ? html`<p class="remark">${remark}</p>${pasteAdvice()}` : nothing}
      </div>
    </div>
  `;
}

/** @param {Play} play */
function afterwards(play) {
  const { outcome, lesson, records } = play.state;
  const sharing = outcome?.card && cardButtons(outcome.card, (remark) => play.showRemark(remark));
  const claim = records?.name ? gettext("Share your time") : gettext("Add your name");
  return html`
    ${sharing ? html`<div class="actions sharing" ?inert=${play.isCelebrating}>${sharing}</div>` : nothing}
    <div class="actions afterwards" ?inert=${play.isCelebrating}>
      ${records?.canClaim ? button(claim, () => openTimes(play)) : nothing}
      ${lesson ? nothing : button(gettext("Replay as practice"), () => play.restart())} ${isEmbedded ? nothing : onward(play)}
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
  return html`<button class="button" @click=${action}>${label}</button>`;
}

/** Shows a running time, carried on from Python's last reading. */
const runningTime = directive(
  class extends AsyncDirective {
    /** @type {ReturnType<typeof setInterval> | undefined} */
    #timer;

    /** @param {ClockReading} reading */
    render(reading) {
      clearInterval(this.#timer);
      this.#timer = setInterval(() => this.setValue(timeSince(reading)), TICK_MS);
      return timeSince(reading);
    }

    disconnected() {
      clearInterval(this.#timer);
    }
  },
);

/** @param {ClockReading} reading */
function timeSince({ elapsed, now, tick }) {
  const since = Math.max(0, Date.now() - now, performance.now() - tick);
  const seconds = Math.floor((elapsed + since) / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (/** @type {number} */ number) => String(number % 60).padStart(2, "0");
  const leading = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${leading}:${twoDigits(seconds)}`;
}
