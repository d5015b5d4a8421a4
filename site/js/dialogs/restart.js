/** @import { Play } from "../play/play.js" */
import { html } from "lit-html";
import { dialog } from "../ui/dialog.js";

/** @param {Play} play */
export function confirmRestart(play) {
  const { solved, helpCost } = play.position;
  const restart = async () => {
    dialog.close();
    play.update({ answer: undefined });
    await play.ask("restart");
    play.focusCursor();
  };
  const unfinished = `Undo brings them back. ${helpCost ? play.screen.afterRestart : ""}`;
  dialog.open(
    "Restart this puzzle?",
    () => html`
      <p>This clears your entries. ${solved ? "Your first finish is kept." : unfinished}</p>
      <div class="actions">
        <button class="button" autofocus @click=${dialog.close}>Cancel</button>
        <button class="button primary" @click=${restart}>Restart</button>
      </div>
    `,
  );
}
