// A short drag that means a direction, and the picker that shows what each direction does.

/** @import { Drag } from "../../board/pointers.js" */
/** @import { ScreenPoint } from "../../board/viewport.js" */
/** @import { Direction, Tool } from "../../protocol.js" */
import { html, nothing } from "lit-html";
import { distance } from "../../board/long-press.js";
import { cellPicture } from "../../board/scene.js";
import { callout } from "../../ui/callout.js";

// Well past a tap's wobble.
export const FLICK_PX = 16;
// How much further than sideways a flick must go. Between two directions, a guess could be wrong.
const CLEAR_LEAD = 1.3;
// A plain tap is over by then, and so never flashes the picker.
export const OPEN_AFTER_MS = 150;

/**
 * Returns which way a pointer has plainly gone, if any.
 * @param {ScreenPoint} from
 * @param {ScreenPoint} to
 * @returns {Direction | undefined}
 */
export function flickDirection(from, to) {
  if (distance(from, to) < FLICK_PX) return undefined;
  const [right, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
  if (Math.abs(right) > CLEAR_LEAD * Math.abs(down)) return right > 0 ? "right" : "left";
  if (Math.abs(down) > CLEAR_LEAD * Math.abs(right)) return down > 0 ? "down" : "up";
  return undefined;
}

/**
 * @typedef {object} Picker
 * @property {Partial<Record<Direction, Tool>>} petals
 * @property {Tool} [centre] Chosen by staying put.
 * @property {(tool: Tool | undefined) => void} onChoice What a release would use has changed.
 * @property {(tool: Tool) => void} onPick
 * @property {() => void} [onTap] It stayed put, and there is nothing in the centre.
 */

/**
 * Follows a flick towards one of a picker's tools. Coming back, or going between two, picks none.
 * @param {ScreenPoint} origin
 * @param {Picker} picker
 * @returns {Drag}
 */
export function pickerDrag(origin, { petals, centre, onChoice, onPick, onTap }) {
  let hasLeft = false;
  let choice = centre;
  const draw = () => callout.show(origin, drawPicker(petals, hasLeft ? undefined : centre, choice));
  const timer = setTimeout(draw, centre ? 0 : OPEN_AFTER_MS);
  const close = () => {
    clearTimeout(timer);
    callout.hide();
  };
  if (centre) onChoice(centre);

  return {
    move(_point, event) {
      hasLeft ||= distance(origin, event) >= FLICK_PX;
      if (!hasLeft) return;
      const direction = flickDirection(origin, event);
      const tool = direction && petals[direction];
      if (tool !== choice) onChoice(tool);
      choice = tool;
      draw();
    },
    release() {
      close();
      if (choice) onPick(choice);
      else if (!hasLeft) onTap?.();
    },
    cancel() {
      close();
      onChoice(undefined);
    },
  };
}

/**
 * @param {Picker["petals"]} petals
 * @param {Tool | undefined} centre
 * @param {Tool | undefined} choice
 */
function drawPicker(petals, centre, choice) {
  const places = Object.entries(centre ? { ...petals, centre } : petals).map(
    ([place, tool]) =>
      html`<div class="petal ${place} ${tool === choice ? "chosen" : ""}">${cellPicture(tool.icon)}</div>`,
  );
  // The finger hides the middle and what lies below it, so the choice is named above.
  return html`<div class="picker">${places} ${choice ? html`<p>${choice.label}</p>` : nothing}</div>`;
}
