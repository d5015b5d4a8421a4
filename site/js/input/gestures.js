/** @import { Direction, Point, Target } from "../protocol.js" */
/** @import { Play } from "../play/play.js" */
import { CELL } from "../board/scene.js";
import { distance } from "./presses.js";

/**
 * @typedef {object} Gesture What one pointer does between press and release.
 * @property {(point: Point, event: PointerEvent) => void} move
 * @property {() => void} release
 * @property {boolean} [isPan]
 */

// The left and right buttons, and a pen's eraser.
const MARKING_BUTTONS = [0, 2, 5];
const TAP_SLOP_PX = 10;
const LINK_THRESHOLD = 0.5 * CELL;
const LINK_TAP_REACH = 0.35 * CELL;
const LINK_TAP_LEAD = 0.15 * CELL;
const STROKE_SAMPLE = 0.2 * CELL;

/**
 * @param {Play} play
 * @param {Point} point
 * @param {PointerEvent} event
 * @returns {Gesture}
 */
export function beginGesture(play, point, event) {
  const target = play.targetAt(point);
  const side = sideOf(event);
  if (side) return pan(play, event, () => play.viewport.panToward(side));
  const isMarking = MARKING_BUTTONS.includes(event.button);
  if (play.isPanning || !play.takesMoves || !isMarking) return pan(play, event);
  if (!target) return pan(play, event, () => tapBetweenTargets(play, point, event));
  switch (play.controls.gesture) {
    case "pick":
      return pan(play, event, () => play.activate(target));
    case "stroke":
      if (play.tutor.isTelling) return pan(play, event, () => play.activate(target));
      return stroke(play, point, toolFor(play, event));
    case "link":
      return link(play, target, point, toolFor(play, event));
  }
}

/**
 * Returns the side whose arrow an event is on, if any.
 * @param {Event} event
 */
export function sideOf({ target }) {
  const side = /** @type {Element} */ (target).closest("[data-side]")?.getAttribute("data-side");
  return /** @type {Direction | undefined} */ (side);
}

/**
 * @param {Play} play
 * @param {PointerEvent} press
 */
function toolFor({ boardTool }, press) {
  return (press.button !== 0 && boardTool.opposite) || boardTool.id;
}

/**
 * Lets go of the selection or, with none, uses the tool on the link that runs there.
 * @param {Play} play
 * @param {Point} point
 * @param {PointerEvent} press
 */
function tapBetweenTargets(play, point, press) {
  const cells = play.anchor ? undefined : linkAt(play, point);
  if (cells) play.send({ tool: toolFor(play, press), cells });
  else play.clearSelection();
}

/**
 * Returns the ends of the link that a point plainly lies on, if any.
 * @param {Play} play
 * @param {Point} point
 */
function linkAt(play, { x, y }) {
  const links = play.screen.layout.targets.flatMap((from) =>
    [from.links?.right, from.links?.down]
      .flatMap((cell) => play.target(cell) ?? [])
      .map((to) => ({
        cells: [from.cell, to.cell],
        distance: Math.max(from.x - x, x - to.x, from.y - y, y - to.y),
      })),
  );
  const [nearest, next] = links.sort((one, other) => one.distance - other.distance);
  if (!nearest || nearest.distance > LINK_TAP_REACH) return undefined;
  // Where two links cross, a guess could cost a placement.
  return next && next.distance - nearest.distance < LINK_TAP_LEAD ? undefined : nearest.cells;
}

/**
 * Drags the board around. A press that stays put is a tap.
 * @param {Play} play
 * @param {PointerEvent} press
 * @param {() => void} [onTap]
 * @returns {Gesture}
 */
function pan(play, press, onTap) {
  let last = press;
  let isTap = true;
  return {
    isPan: true,
    move(_point, event) {
      isTap &&= distance(event, press) < TAP_SLOP_PX;
      if (isTap) return;
      play.viewport.panBy(event.clientX - last.clientX, event.clientY - last.clientY);
      last = event;
    },
    release() {
      if (isTap) onTap?.();
    },
  };
}

/**
 * @param {Play} play
 * @param {Point} start
 * @param {string} tool
 * @returns {Gesture}
 */
function stroke(play, start, tool) {
  /** @type {Set<Target>} */
  const touched = new Set();
  let last = start;
  let lastTarget = play.cursor;
  const intent = () => ({ tool, cells: [...touched].map((target) => target.cell) });

  /** @param {Point} point */
  function move(point) {
    // A quick hand skips cells between two events, so the line between them is walked.
    const samples = Math.ceil(Math.hypot(point.x - last.x, point.y - last.y) / STROKE_SAMPLE) || 1;
    const countBefore = touched.size;
    for (let sample = 1; sample <= samples; sample++) {
      const share = sample / samples;
      const x = last.x + (point.x - last.x) * share;
      const target = play.targetAt({ x, y: last.y + (point.y - last.y) * share });
      if (target && play.viewport.shows(target)) {
        touched.add(target);
        lastTarget = target;
      }
    }
    last = point;
    if (touched.size > countBefore) play.update({ draft: intent() });
  }

  move(start);
  return {
    move,
    release() {
      play.send(intent());
      play.moveCursor(lastTarget);
    },
  };
}

/**
 * A flick toward a neighbour is enough: the pointer need not arrive.
 * @param {Play} play
 * @param {Target} from
 * @param {Point} start
 * @param {string} tool
 * @returns {Gesture}
 */
function link(play, from, start, tool) {
  let hasLeft = false;
  return {
    move(point) {
      const under = play.targetAt(point);
      const isAway =
        under !== from && Math.hypot(point.x - start.x, point.y - start.y) > LINK_THRESHOLD;
      hasLeft ||= isAway;
      const to = isAway ? linkEnd(from, point, under) : undefined;
      if (to === play.draft?.cells[1]) return;
      play.update({ draft: to ? { tool, cells: [from.cell, to] } : null });
    },
    release() {
      if (!hasLeft) return play.activate(from, tool);
      if (play.draft) play.send(play.draft);
      play.moveCursor(from);
    },
  };
}

/**
 * @param {Target} from
 * @param {Point} point
 * @param {Target | undefined} under
 */
function linkEnd(from, point, under) {
  // Aiming at something out of line goes to the engine, which says why it cannot be linked.
  if (under && under.x !== from.x && under.y !== from.y) return under.cell;
  return from.links?.[directionOf(point.x - from.x, point.y - from.y)];
}

/**
 * @param {number} right
 * @param {number} down
 * @returns {Direction}
 */
function directionOf(right, down) {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? "right" : "left";
  return down > 0 ? "down" : "up";
}
