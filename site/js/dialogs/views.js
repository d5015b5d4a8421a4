// Other ways to see the board in play.

/** @import { Play } from "../play/play.js" */
import { html } from "lit-html";
import { boardPicture } from "../board/scene.js";
import { dialog } from "../ui/dialog.js";

/** @param {Play} play */
export function openOverview(play) {
  const { screen } = play;
  const whole = boardPicture(screen.layout, play.shapes);
  const label = `${screen.name} ${screen.caption}, as it stands`;
  dialog.open(
    "Whole chart",
    () => html`<div class="framed overview" role="img" aria-label=${label}>${whole}</div>`,
  );
}

/** @param {Play} play */
export async function openBoardText(play) {
  const { text } = await play.ask("describe");
  if (!text) return;
  const items = play.labels.map((label) => html`<li>${label}</li>`);
  dialog.open(
    "Board as text",
    () => html`
      <pre class="board-text" tabindex="0">${text}</pre>
      <h3>Every ${play.screen.noun}</h3>
      <ul class="plain-list">${items}</ul>
    `,
  );
}
