/** @import { Drag, Press } from "../../board/pointers.js" */
/** @import { Target } from "../../protocol.js" */
/** @import { Intent } from "../play.js" */
import { html } from "lit-html";
import { distance, TAP_SLOP_PX } from "../../board/long-press.js";
import { CELL } from "../../board/scene.js";
import { gettext, ngettext } from "../../messages.js";
import { callout } from "../../ui/callout.js";
import { Gesture } from "./gesture.js";
import { Trace } from "./trace.js";

const KEYED_TALLY_MS = 1500;

/**
 * What the gestures that mark cells have in common: laying a tool over many of them.
 * @abstract
 */
export class BrushGesture extends Gesture {
  /** The cells that keys have just marked alike, each beside the last. */
  #run = { tool: "", targets: /** @type {Target[]} */ ([]) };

  /**
   * @protected
   * @param {Press} press
   * @param {Target} first
   * @param {string} tool
   * @returns {Drag}
   */
  stroke({ point, onScreen }, first, tool) {
    const trace = new Trace(this.play.board, first, point);
    let isTap = true;
    /** @returns {Intent} */
    const intent = () => ({
      tool,
      cells: [...trace.targets].map((target) => target.cell),
      manner: trace.targets.size === 1 && isTap ? "tap" : "stroke",
    });
    this.preview(intent());
    return {
      move: (to, event) => {
        // On a board of tiny cells, a tap's wobble would cross several.
        if (trace.targets.size === 1 && distance(event, onScreen) < TAP_SLOP_PX) return;
        const before = trace.last;
        trace.extend(to);
        isTap &&= Math.hypot(to.x - point.x, to.y - point.y) < CELL / 2;
        if (trace.last !== before) this.preview(intent());
        this.#showTally([...trace.targets], trace.last);
      },
      release: () => {
        callout.hide();
        this.send(intent());
        this.moveCursor(trace.last);
      },
      cancel: () => {
        callout.hide();
        this.preview(null);
      },
    };
  }

  /**
   * Counts a cell that a key or a button has marked, as a drag would have.
   * @protected
   * @param {string} tool
   * @param {Target} target
   */
  extendRun(tool, target) {
    const last = this.#run.targets.at(-1);
    const isBeside = last && Math.hypot(last.x - target.x, last.y - target.y) <= CELL;
    if (!isBeside || tool !== this.#run.tool) this.#run = { tool, targets: [] };
    this.#run.targets.push(target);
    this.#showTally([...new Set(this.#run.targets)], target, KEYED_TALLY_MS);
  }

  /**
   * @param {Target[]} targets
   * @param {Target} at
   * @param {number} [milliseconds]
   */
  #showTally(targets, at, milliseconds) {
    const { play } = this;
    if (targets.length < 2 || !play.uses("tally")) return;
    const count = targets.length;
    const width = new Set(targets.map(({ x }) => x)).size;
    const height = new Set(targets.map(({ y }) => y)).size;
    const isRectangle = width * height === count;
    // Keys mark a winding wall cell by cell, and nobody counts that.
    if (milliseconds && !isRectangle) return callout.hide();
    const isBlock = isRectangle && width > 1 && height > 1;
    const cells = ngettext("{count} cell", "{count} cells", count);
    const text = isBlock ? gettext("{width}×{height} = {count}", { width, height, count }) : cells;
    const above = play.board.viewport.onScreen({ x: at.x, y: at.y - CELL / 2 });
    callout.show(above, html`<p class="tally">${text}</p>`, milliseconds);
    if (milliseconds) play.say(cells);
  }
}
