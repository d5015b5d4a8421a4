/** @import { Drag, Press } from "../../board/pointers.js" */
/** @import { Point } from "../../board/viewport.js" */
/** @import { Command, Direction, Target, Tool } from "../../protocol.js" */
import { CELL } from "../../board/scene.js";
import { pgettext } from "../../messages.js";
import { Gesture, toolForPress } from "./gesture.js";

const SAMPLE_EVERY = 0.2 * CELL;

/** Hold a tool, then tap or drag over cells. */
export class StrokeGesture extends Gesture {
  #isPanning = false;

  /** @param {Press} press */
  press(press) {
    if (this.#isPanning || !press.target) return undefined;
    if (this.play.tutor.isShowingSteps) return super.press(press);
    return this.#stroke(press.point, toolForPress(this.heldTool, press));
  }

  /** @param {Target} target */
  tap(target) {
    const { tutor, takesMoves } = this.play;
    const marks = takesMoves && !tutor.isShowingSteps && !this.#isPanning;
    super.tap(target);
    if (marks) this.use(this.heldTool.id);
  }

  /** @param {Command} command */
  perform(command) {
    if (command.action === "pan") this.#togglePanning();
    else if (command.action === "sweep" && command.direction) this.#sweep(command.direction);
    else super.perform(command);
  }

  overlays() {
    const shared = super.overlays();
    const classes = { ...shared.classes, "gesture-stroke": true, panning: this.#isPanning };
    return { ...shared, classes };
  }

  rail() {
    const buttons = this.play.controls.tools.map((tool) => {
      const isHeld = this.heldTool === tool && !this.#isPanning;
      return this.toolButton(tool, () => this.#pickUp(tool), { isHeld });
    });
    const pan = this.modeButton("pan", pgettext("tool", "Pan"), "pan", this.#isPanning);
    return this.railOf([...buttons, pan]);
  }

  /** @param {Tool} tool */
  hold(tool) {
    this.#isPanning = false;
    super.hold(tool);
  }

  #togglePanning() {
    this.#isPanning = !this.#isPanning;
    this.play.draw();
  }

  /**
   * A brush whose key works on the selected cell does so as a button too: if that cell was
   * chosen by keyboard and shows as selected. Picking it up must not change the last cell painted.
   * @param {Tool} tool
   */
  #pickUp(tool) {
    const { controls, board } = this.play;
    this.hold(tool);
    const hasKey = Object.values(controls.keys).some(
      (key) => key.action === "use" && key.tool === tool.id,
    );
    const isByKeyboard = document.documentElement.hasAttribute("data-keys");
    if (hasKey && isByKeyboard && board.showsCursor()) this.use(tool.id);
  }

  /** @param {Direction} direction */
  #sweep(direction) {
    if (!this.play.takesMoves || this.#isPanning || !this.confirmCursor()) return;
    const from = this.cursor;
    this.step(direction);
    this.send({ tool: this.heldTool.id, cells: [from.cell, this.cursor.cell] });
  }

  /**
   * @param {Point} start
   * @param {string} tool
   * @returns {Drag}
   */
  #stroke(start, tool) {
    const { board } = this.play;
    /** @type {Set<Target>} */
    const touched = new Set();
    let last = start;
    let lastTarget = this.cursor;
    const intent = () => ({ tool, cells: [...touched].map((target) => target.cell) });

    /** @param {Point} point */
    const move = (point) => {
      const countBefore = touched.size;
      for (const sample of pointsAlong(last, point)) {
        const target = board.targetAt(sample);
        if (!target || !board.viewport.shows(target)) continue;
        touched.add(target);
        lastTarget = target;
      }
      last = point;
      if (touched.size > countBefore) this.preview(intent());
    };

    move(start);
    return {
      move,
      release: () => {
        this.send(intent());
        this.moveCursor(lastTarget);
      },
      cancel: () => this.preview(null),
    };
  }
}

/**
 * A quick hand skips cells between two events, so the line between them is walked.
 * @param {Point} from
 * @param {Point} to
 */
function* pointsAlong(from, to) {
  const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / SAMPLE_EVERY) || 1;
  for (let sample = 1; sample <= count; sample++) {
    const share = sample / count;
    yield { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }
}
