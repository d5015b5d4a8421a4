// What the page adds to a scene by itself: the cursor, the selection and moves under way.

/** @import { Intent, Target } from "../protocol.js" */
/** @import { Play } from "../play/play.js" */
import { nothing, svg } from "lit-html";
import { CELL, drawShapes } from "./scene.js";

/** @param {Play} play */
export function cursor(play) {
  return svg`
    ${play.anchor ? outline(play, play.anchor, "anchor", 1) : nothing}
    <g class="cursor">
      ${outline(play, play.cursor, "cursor-halo", 0)}${outline(play, play.cursor, "cursor-line", 0)}
    </g>
  `;
}

/**
 * Lines to where the selected target can be linked, and the link being made.
 * @param {Play} play
 */
export function linkGuides(play) {
  if (play.controls.gesture !== "link") return nothing;
  const { anchor } = play;
  const offers = anchor ? Object.values(anchor.links ?? {}).map((to) => [anchor.cell, to]) : [];
  const drafts = [...unanswered(play).map(({ cells }) => cells), play.chosenLink ?? []].filter(
    (cells) => cells.length === 2,
  );
  return [
    offers.map((cells) => line(play, cells, "link-offer")),
    drafts.map((cells) => line(play, cells, "link-draft")),
  ];
}

/**
 * Each tool's likeness in the cells that it is about to change.
 * @param {Play} play
 */
export function ghosts(play) {
  return unanswered(play).flatMap(({ tool, cells }) => {
    const shapes = play.tool(tool)?.ghost ?? [];
    return targetsOf(play, cells)
      .filter((target) => !target.fixed)
      .map(
        ({ x, y }) =>
          svg`<g transform="translate(${x - CELL / 2} ${y - CELL / 2})">${drawShapes(shapes)}</g>`,
      );
  });
}

/**
 * @param {Play} play
 * @returns {Intent[]}
 */
function unanswered({ pending, draft }) {
  return draft ? [...pending, draft] : pending;
}

/**
 * @param {Play} play
 * @param {string[]} cells
 */
function targetsOf(play, cells) {
  return cells.flatMap((cell) => play.target(cell) ?? []);
}

/**
 * @param {Play} play
 * @param {string[]} cells
 * @param {string} paint
 */
function line(play, cells, paint) {
  const [from, to] = targetsOf(play, cells);
  return svg`<path class=${paint} d="M${from.x} ${from.y}L${to.x} ${to.y}" />`;
}

/**
 * A ring around a linkable target, or a square inside a cell.
 * @param {Play} play
 * @param {Target} target
 * @param {string} paint
 * @param {number} grow
 */
function outline(play, { x, y, links }, paint, grow) {
  if (links) {
    const radius = play.screen.layout.reach / 2 + 6 + grow;
    return svg`<circle class=${paint} cx=${x} cy=${y} r=${radius} />`;
  }
  const half = CELL / 2 - 6 + grow;
  return svg`<rect class=${paint} x=${x - half} y=${y - half} width=${2 * half} height=${2 * half} rx="8" />`;
}
