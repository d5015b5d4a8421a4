/** @import { Play } from "../play/play.js" */
/** @import { Picture } from "../protocol.js" */
import { html, nothing } from "lit-html";
import { picture } from "../board/scene.js";
import { confirm } from "../ui/confirm.js";
import { dialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { iconButton } from "../ui/widgets.js";

/** @param {Play} play */
export async function openCheckpoints(play) {
  const { checkpoints, variants } = await play.ask("checkpoints");
  if (!checkpoints || !variants) return;

  /**
   * @param {string} op
   * @param {number} [index]
   */
  async function change(op, index) {
    const { error } = await play.ask(op, { index });
    if (error) dialog.tell(error.message);
    else if (op.startsWith("to-")) dialog.close();
    else openCheckpoints(play);
  }

  /**
   * @param {"checkpoint" | "variant"} kind
   * @param {number} index
   */
  function discard(kind, index) {
    const remove = () => change(`delete-${kind}`, index);
    if (kind === "checkpoint") return remove();
    const warning = html`<p>Its marks may be nowhere else, and Undo does not bring them back.</p>`;
    confirm("Delete this version?", warning, "Delete", remove);
  }

  /**
   * @param {"checkpoint" | "variant"} kind
   * @param {Picture} board
   * @param {number} index
   * @param {[go: string, remove: string]} labels
   */
  const row = (kind, board, index, [go, remove]) => html`
    <li class="actions">
      <button class="card row-card" @click=${() => change(`to-${kind}`, index)}>
        <span class="framed">${picture(board)}</span> ${go}
      </button>
      ${iconButton("close", remove, () => discard(kind, index))}
    </li>
  `;
  const rows = [
    ...variants.map((board, index) => {
      const name = variants.length > 1 ? `version ${index + 2}` : "the other version";
      return row("variant", board, index, [`Switch to ${name}`, `Delete ${name}`]);
    }),
    ...checkpoints.map((board, index) => {
      const name = `checkpoint ${index + 1}`;
      return row("checkpoint", board, index, [`Return to ${name}`, `Delete ${name}`]);
    }),
  ];
  const setOne = html`<button class="button primary" autofocus @click=${() => change("set-checkpoint")}>
    ${icon("flag")} Set a checkpoint
  </button>`;
  const advice =
    variants.length > 0
      ? "Another version came from a backup, a file or a closed tab. Switching to it is a single move."
      : "Set one before you try something. Returning is a single move, and is not help.";
  dialog.open(
    "Checkpoints",
    () => html`
      <p class="aside">${advice}</p>
      <div class="checkpoints">
        <ul class="plain-list">${rows}</ul>
        ${play.isFinished ? nothing : setOne}
      </div>
    `,
  );
}
