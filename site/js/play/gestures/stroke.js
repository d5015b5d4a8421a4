/** @import { Press } from "../../board/pointers.js" */
/** @import { Command, Direction, Target, Tool } from "../../protocol.js" */
/** @import { Intent } from "../play.js" */
import { shiftPress } from "../../input/shift.js";
import { gettext, pgettext } from "../../messages.js";
import { BrushGesture } from "./brush.js";
import { toolForPress } from "./gesture.js";

/** Hold a tool, then tap or drag over cells. */
export class StrokeGesture extends BrushGesture {
  #isPanning = false;
  /** The last move, if that was a tap. @type {Intent | undefined} */
  #lastTap;

  get advice() {
    return this.#isPanning ? gettext("Pan is on: a drag moves the board, and marks nothing.") : "";
  }

  /** @param {Press} press */
  press(press) {
    const { target } = press;
    if (this.#isPanning || !target) return undefined;
    if (this.play.tutor.isShowingSteps) return super.press(press);
    const { opposite } = this.heldTool;
    const drag = this.stroke(press, target, toolForPress(this.heldTool, press));
    if (press.isSecondary) this.play.tips.drop("other-tool");
    // A hand often rests on a mouse before it drags.
    if (press.isMouse || !opposite) return { drag };
    const longPress = () => {
      this.play.cue("hold");
      this.play.tips.drop("other-tool");
      return this.stroke(press, target, opposite);
    };
    return { drag, longPress };
  }

  /** @param {Target} target */
  tap(target) {
    const { tutor, takesMoves } = this.play;
    const marks = takesMoves && !tutor.isShowingSteps && !this.#isPanning;
    super.tap(target);
    if (!marks) return;
    this.use(this.heldTool.id);
    this.extendRun(this.heldTool.id, target);
  }

  /** @param {Command} command */
  perform(command) {
    const { action, direction } = command;
    if (action === "pan") this.#togglePanning();
    else if (action === "sweep" && direction) this.#sweep(direction);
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

  /**
   * Taps on one cell go on round its colours. Otherwise the third would only repeat the first.
   * @param {Intent} intent
   */
  send(intent) {
    const { board } = this.play;
    const target = intent.manner === "tap" ? board.target(intent.cells[0]) : undefined;
    const isRepeat =
      target?.cell === this.#lastTap?.cells[0] && intent.tool === this.#lastTap?.tool;
    const again = target && isRepeat && board.toneOf(target) && this.tool(intent.tool)?.again;
    this.#lastTap = target && intent;
    super.send({ ...intent, tool: again || intent.tool });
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
    if (tool.opposite === this.heldTool.id) this.play.tips.offer("other-tool");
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
    const [from, tool] = [this.cursor, this.heldTool.id];
    this.step(direction);
    this.send({ tool, cells: [from.cell, this.cursor.cell], stroke: shiftPress() });
    this.extendRun(tool, from);
    this.extendRun(tool, this.cursor);
  }
}
