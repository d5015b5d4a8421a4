/** @import { Play } from "../play/play.js" */
import { html, nothing } from "lit-html";
import { board } from "../board/board.js";
import { openMenu } from "../dialogs/menu.js";
import { openRules } from "../dialogs/rules.js";
import { isEmbedded } from "../host/embedder.js";
import { runningTime } from "../play/clock.js";
import { panel } from "../play/panel.js";
import { backLink, iconButton } from "../ui/widgets.js";

/** @param {Play} play */
export function playScreen(play) {
  const { back, name, caption } = play.screen;
  const { clock } = play.state;
  return html`
    <main class="play ${play.isFinished ? "solved" : ""}">
      <header class="bar">
        ${isEmbedded ? nothing : backLink(back)}
        <h1>${name} <small>${caption}</small></h1>
        ${
          clock && play.app.settings.values.showsClock
            ? html`<span class="clock" role="timer" aria-label="Time">${runningTime(clock)}</span>`
            : nothing
        }
        ${iconButton("help", "Rules", () => openRules(play))}
        ${iconButton("menu", "Menu", () => openMenu(play))}
      </header>
      ${board(play)} ${panel(play)}
    </main>
  `;
}
