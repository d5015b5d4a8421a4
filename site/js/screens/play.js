// The screen around a board in play: the bar above it, and the panel under or beside it.

/** @import { Play } from "../play/play.js" */
import { html, nothing } from "lit-html";
import { classMap } from "lit-html/directives/class-map.js";
import { openMenu } from "../dialogs/menu.js";
import { openRules } from "../dialogs/views.js";
import { isEmbedded } from "../host/embedder.js";
import { gettext } from "../messages.js";
import { clock } from "../play/panel/clock.js";
import { controls } from "../play/panel/controls.js";
import { standing } from "../play/panel/standing.js";
import { status } from "../play/panel/status.js";
import { afterwards, victory } from "../play/panel/victory.js";
import { backLink, iconButton, rulesList } from "../ui/widgets.js";

/** @param {Play} play */
export function playScreen(play) {
  const { back, name, caption } = play.screen;
  const classes = {
    solved: play.isFinished,
    paused: play.pause.isTaken,
    "on-trial": play.state.isOnTrial && play.takesMoves,
  };
  play.showBoard();
  return html`
    <main class="play ${classMap(classes)}">
      <header class="bar">
        ${isEmbedded ? nothing : backLink(play.app.navigation.wayBack(back))}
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
      <div class="status-row">
        <div class="status" role="status">${play.isFinished ? victory(play) : status(play)}</div>
        ${play.board.viewport.overflows ? play.board.minimap.element : nothing}
      </div>
      <p class="visually-hidden" aria-live="polite">${play.spoken}</p>
      ${play.isFinished ? afterwards(play) : controls(play)}
      <section class="side-rules" aria-label=${gettext("Rules")}>${rulesList(play.screen.rules)}</section>
    </div>
  `;
}
