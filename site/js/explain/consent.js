/** @import { Play } from "../play/play.js" */

import { html } from "lit-html";
import { gettext } from "../messages.js";
import { confirm } from "../ui/confirm.js";
import { toggle } from "../ui/widgets.js";

/**
 * Gives help, but asks first if that would cost the run its time or its score.
 * @param {Play} play
 * @param {string} label
 * @param {() => unknown} help
 */
export function withConsent(play, label, help) {
  const { settings } = play.app;
  const { helpCost } = play.state;
  if (!helpCost || !settings.values.asksBeforeHelp) return help();

  let asksBeforeHelp = true;
  const stopAsking = toggle(gettext("Don’t ask again"), false, (isOn) => {
    asksBeforeHelp = !isOn;
  });
  confirm(gettext("Take help?"), html`<p>${helpCost}</p>${stopAsking}`, label, () => {
    if (!asksBeforeHelp) settings.change({ asksBeforeHelp });
    play.focusCursor();
    help();
  });
}
