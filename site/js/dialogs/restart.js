/** @import { Play } from "../play/play.js" */
import { html } from "lit-html";
import { confirm } from "../ui/confirm.js";
import { dialog } from "../ui/dialog.js";

/** @param {Play} play */
export function confirmRestart(play) {
  const { solved, helpCost } = play.state;
  const restart = async () => {
    play.update({ answer: undefined });
    await play.ask("restart");
    play.focusCursor();
  };
  const unfinished = `Undo brings them back. ${helpCost ? play.screen.afterRestart : ""}`;
  const text = html`<p>This clears your entries. ${solved ? "Your first finish is kept." : unfinished}</p>`;
  dialog.close();
  confirm("Restart this puzzle?", text, "Restart", restart);
}
