/** @import { BoardView } from "../../board/view.js" */
/** @import { Point } from "../../board/viewport.js" */
/** @import { Target } from "../../protocol.js" */
import { CELL } from "../../board/scene.js";

const SAMPLE_EVERY = 0.2 * CELL;
// How far a pointer goes before it is taken to have a direction.
const SETS_OFF = 0.35 * CELL;
// How far from a cell's middle it must go to leave its row or column, which a wobble never does.
const TURNS_AT = 0.85 * CELL;

/** The cells that a drag passes over. It keeps to its row or column until it plainly turns. */
export class Trace {
  /** @type {Set<Target>} */
  targets = new Set();

  /** @type {"x" | "y" | undefined} */
  #axis;
  /** The middle of the cell that it is in, which may be off the board. */
  #cell;
  /** How far from the first cell's middle it has ever been, along its first axis. */
  #depth = 0;
  #first;
  #start;
  #latest;
  #board;

  /**
   * @param {BoardView} board
   * @param {Target} first
   * @param {Point} start
   */
  constructor(board, first, start) {
    this.#board = board;
    this.#cell = { x: first.x, y: first.y };
    this.#start = this.#latest = start;
    this.#first = first;
    this.targets.add(first);
    /** The cell on the board that it was in last. */
    this.last = first;
  }

  /** @param {Point} to */
  extend(to) {
    // A quick hand skips cells between two events, so the line between them is walked.
    const from = this.#latest;
    const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_EVERY);
    for (let sample = 1; sample <= count; sample++) {
      const share = sample / count;
      this.#follow({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
    }
    this.#latest = to;
  }

  /** @param {Point} point */
  #follow(point) {
    this.#axis ??= firstAxis(this.#start, point);
    if (!this.#axis) return;
    const across = this.#axis === "x" ? "y" : "x";
    this.#depth = Math.max(this.#depth, Math.abs(point[this.#axis] - this.#first[this.#axis]));
    if (Math.abs(point[across] - this.#cell[across]) > TURNS_AT) this.#turn(across);
    const ahead = point[this.#axis] - this.#cell[this.#axis];
    if (Math.abs(ahead) <= CELL / 2) return;

    this.#cell[this.#axis] += Math.sign(ahead) * CELL;
    const target = this.#board.targetAt(this.#cell);
    if (!target || !this.#board.viewport.shows(target)) return;
    this.targets.add(target);
    this.last = target;
  }

  /** @param {"x" | "y"} axis */
  #turn(axis) {
    // A finger often rolls as it lands. If it never got well into the next cell, that was no move.
    if (this.#depth < TURNS_AT) {
      this.targets = new Set([this.#first]);
      this.last = this.#first;
      this.#cell = { x: this.#first.x, y: this.#first.y };
    }
    this.#axis = axis;
    this.#depth = TURNS_AT;
  }
}

/**
 * @param {Point} start
 * @param {Point} point
 */
function firstAxis(start, point) {
  const [across, down] = [Math.abs(point.x - start.x), Math.abs(point.y - start.y)];
  if (Math.max(across, down) < SETS_OFF) return undefined;
  return across > down ? "x" : "y";
}
