/** @import { Play } from "../play/play.js" */
/** @import { Picture } from "../types.js" */
import { html } from "lit-html";
import { picture } from "../board/scene.js";
import { dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { iconButton } from "../ui/widgets.js";

/** @param {Play} play */
export async function openCheckpoints(play) {
  const { checkpoints } = await play.ask("checkpoints");
  if (!checkpoints) return;

  /**
   * @param {string} op
   * @param {number} [index]
   */
  async function change(op, index) {
    const { error } = await play.ask(op, { index });
    if (error) dialog.tell(error.message);
    else if (op === "to-checkpoint") dialog.close();
    else openCheckpoints(play);
  }

  /**
   * @param {Picture} board
   * @param {number} index
   */
  const row = (board, index) => html`
    <li class="actions">
      <button class="card row-card" @click=${() => change("to-checkpoint", index)}>
        <span class="framed">${picture(board)}</span> Return to checkpoint ${index + 1}
      </button>
      ${iconButton("close", `Delete checkpoint ${index + 1}`, () => change("delete-checkpoint", index))}
    </li>
  `;
  dialog.open(
    "Checkpoints",
    () => html`
      <p class="aside">Set one before you try something. Returning is a single move, and is not help.</p>
      <div class="checkpoints">
        <ul class="plain-list">${checkpoints.map(row)}</ul>
        <button class="button primary" autofocus @click=${() => change("set-checkpoint")}>
          ${icon("flag")} Set a checkpoint
        </button>
      </div>
    `,
  );
}
