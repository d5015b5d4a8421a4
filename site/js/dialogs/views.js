// What can be looked up during play: the rules, and other ways to see the board.

import { html, nothing } from "lit-html";
import { boardPicture } from "../board/scene.js";
import { isEmbedded } from "../host/embedder.js";
import { prebuilt } from "../host/release.js";
/** @import { Play } from "../play/play.js" */
import { gettext } from "../messages.js";
import { dialog } from "../ui/dialog.js";
import { keysList, rulesList } from "../ui/widgets.js";
import { workedRules } from "../ui/worked-rules.js";

/** @param {Play} play */
export function openOverview(play) {
  const { screen } = play;
  const shape = `--shape: ${screen.layout.width / screen.layout.height}`;
  const whole = boardPicture(screen.layout, play.board.shapes);
  const label = gettext("{name} {caption}, as it stands", {
    name: screen.name,
    caption: screen.caption,
  });
  dialog.open(
    gettext("Whole chart"),
    () =>
      html`<div class="framed overview" .style=${shape} role="img" aria-label=${label}>${whole}</div>`,
  );
}

/** @param {Play} play */
export async function openBoardText(play) {
  const { text } = await play.ask("describe", { revealed: play.tutor.answer !== undefined });
  if (!text) return;
  const items = play.screen.layout.targets.map(
    (target) => html`<li>${play.board.labelOf(target)}</li>`,
  );
  dialog.open(
    gettext("Board as text"),
    () => html`
      <pre class="board-text" tabindex="0">${text}</pre>
      <h3>${play.screen.noun}</h3>
      <ul class="plain-list">${items}</ul>
    `,
  );
}

/** @param {Play} play */
export function openRules({ screen, controls }) {
  /** The rules stand alone until their diagrams have come. @type {unknown} */
  let rules = rulesList(screen.rules);
  prebuilt(screen.help).then((help) => {
    if (help?.kind === "help") rules = workedRules(help.rules);
    dialog.redraw();
  });
  const hasGamepad = document.documentElement.hasAttribute("data-gamepad");
  const keys = html`<div class="for-keys">${keysList(hasGamepad ? controls.button_help : controls.key_help)}</div>`;
  // Whoever asks by a key has most likely come for the others.
  const isByKey = document.documentElement.hasAttribute("data-keys");
  dialog.open(
    gettext("Rules of {name}", { name: screen.name }),
    () => html`
      ${isByKey ? keys : nothing}
      ${rules}
      <p>${controls.how_to}</p>
      ${keysList(controls.gesture_help ?? [])}
      <p class="aside">${screen.stakes}</p>
      <a class="button" href=${screen.help} target=${isEmbedded ? "_blank" : nothing}>
        ${gettext("Worked examples and lessons")}
      </a>
      ${isByKey ? nothing : keys}
    `,
  );
}
