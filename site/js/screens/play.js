// The screen around a board in play: the bar above it, and the panel under or beside it.

/** @import { Play } from "../play/play.js" */
import { html, nothing } from "lit-html";
import { openMenu } from "../dialogs/menu.js";
import { showLatestScore } from "../dialogs/records.js";
import { openRules } from "../dialogs/views.js";
import { isEmbedded } from "../host/embedder.js";
import { gettext } from "../messages.js";
import { keepFocus } from "../play/gestures/gesture.js";
import { clock } from "../play/panel/clock.js";
import { controls } from "../play/panel/controls.js";
import { status } from "../play/panel/status.js";
import { afterwards, victory } from "../play/panel/victory.js";
import { backLink, iconButton, rulesList } from "../ui/widgets.js";

/** @param {Play} play */
export function playScreen(play) {
  const { back, name, caption } = play.screen;
  play.board.show(play.boardOptions);
  return html`
    <main class="play ${play.isFinished ? "solved" : ""}">
      <header class="bar">
        ${isEmbedded ? nothing : backLink(back)}
        <h1>${name} <small>${caption}</small></h1>
        ${clock(play)}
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
      ${play.isFinished ? afterwards(play) : controls(play)}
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
