/** @import { Play } from "../play/play.js" */
import { html, nothing } from "lit-html";
import { isEmbedded } from "../host/embedder.js";
import { dialog } from "../ui/dialog.js";
import { keysList, rulesList } from "../ui/widgets.js";

/** @param {Play} play */
export function openRules({ screen, controls }) {
  const hasGamepad = document.documentElement.hasAttribute("data-gamepad");
  dialog.open(
    `Rules of ${screen.name}`,
    () => html`
      ${rulesList(screen.rules)}
      <p>${controls.how_to}</p>
      <p class="aside">${screen.stakes}</p>
      <a class="button" href=${screen.help} target=${isEmbedded ? "_blank" : nothing}>
        Worked examples and lessons
      </a>
      <div class="for-keys">${keysList(hasGamepad ? controls.button_help : controls.key_help)}</div>
    `,
  );
}
