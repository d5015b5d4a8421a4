/** @import { Drag, Press } from "../../board/pointers.js" */
/** @import { Command, Direction, Target, Tool } from "../../protocol.js" */
/** @import { Intent } from "../play.js" */
import { distance } from "../../board/long-press.js";
import { stepInGrid } from "../../input/focus.js";
import { shiftPress } from "../../input/shift.js";
import { gettext, pgettext } from "../../messages.js";
import { BrushGesture } from "./brush.js";
import { FLICK_PX, OPEN_AFTER_MS, pickerDrag } from "./flick.js";

// A drag that goes further is no flick. On a zoomed board it soon pans, unless the picker was open.
const LONGEST_FLICK_PX = 150;
const PANS_AFTER_PX = 40;
const REPEATS_BEFORE_TIP = 3;

/** Select a cell and pick a tool for it, or flick from the cell towards one, or keep one in hand. */
export class PickGesture extends BrushGesture {
  #isPencilling = false;
  #isRailOpen = false;
  /** Whether `heldTool`, the last that was used, is in hand for every cell pressed. */
  #isKept = false;
  #repeats = 0;

  get isRailOpen() {
    return this.#isRailOpen;
  }

  get advice() {
    if (!this.#isKept) return "";
    const tool = this.#form(this.heldTool).label;
    return gettext("In hand: {tool}. Press it again to put it down.", { tool });
  }

  get highlighted() {
    return this.play.board.toneOf(this.cursor) ? this.cursor : undefined;
  }

  /** @param {Press} press */
  press(press) {
    const { target } = press;
    const { tutor, controls, board } = this.play;
    if (!target || tutor.isShowingSteps) return super.press(press);
    const brush = press.isSecondary ? this.tool(controls.secondary) : this.#toolInHand;
    if (brush?.sweeps) return { drag: this.stroke(press, target, brush.id) };
    if (target.fixed) return super.press(press);

    const drag = this.#flick(press, target);
    // Outside Notes, a finger may be resting only to look at the picker.
    const centre = this.#isPencilling && this.expertMark;
    if (!centre || press.isMouse || board.toneOf(target)) return { drag };
    return { drag, longPress: () => this.#flick(press, target, centre) };
  }

  /** @param {Target} target */
  tap(target) {
    const { tutor, takesMoves } = this.play;
    const tool = takesMoves && !tutor.isShowingSteps && this.#toolInHand;
    super.tap(target);
    if (tool && !target.fixed) this.send({ tool: tool.id, cells: [target.cell], manner: "tap" });
  }

  activate() {
    if (this.#isKept) return this.tap(this.cursor);
    const [first] = railButtons();
    this.#isRailOpen = first !== undefined;
    first?.focus();
  }

  /** @param {Command} command */
  perform(command) {
    const { action, direction } = command;
    if (action === "pencil") this.#togglePencil();
    else if (action === "keep") this.#keep(this.#isKept ? undefined : this.heldTool);
    else if (action !== "sweep" || !direction) super.perform(command);
    else this.#sweep(direction);
  }

  letGo() {
    if (super.letGo()) return true;
    if (this.#isRailOpen) this.moveCursor(this.cursor);
    else if (this.#isKept) this.#keep(undefined);
    else return false;
    return true;
  }

  finish() {
    this.#isRailOpen = this.#isKept = false;
  }

  overlays() {
    const shared = super.overlays();
    return { ...shared, classes: { ...shared.classes, "gesture-pick": true } };
  }

  rail() {
    const { tools } = this.play.controls;
    const extra = this.#isPencilling && this.expertMark;
    const buttons = (extra ? [...tools, extra] : tools).map((tool) =>
      this.toolButton(tool, () => this.#pick(tool), {
        isHeld: this.#isKept ? tool === this.heldTool : undefined,
        isInPencil: this.#form(tool) !== tool,
        onLongPress: () => this.#keep(tool),
      }),
    );
    const notes = this.modeButton(
      "pencil",
      pgettext("tool", "Notes"),
      "pencil",
      this.#isPencilling,
    );
    // Apart from the tools, so that it keeps the focus as their number changes.
    return this.railOf(tools.some((tool) => tool.pencil) ? [buttons, notes] : buttons);
  }

  /** @param {Target} target */
  moveCursor(target) {
    this.#isRailOpen = false;
    super.moveCursor(target);
  }

  /** @param {Direction} direction */
  step(direction) {
    if (this.#isRailOpen) stepInGrid(railButtons(), direction);
    else super.step(direction);
  }

  /** @param {string} id */
  use(id) {
    const tool = this.tool(id);
    if (tool) this.#noteUse(tool);
    super.use(tool ? this.#form(tool).id : id);
  }

  /** @param {Intent} intent */
  send(intent) {
    super.send({ ...intent, tidies: this.play.uses("tidies") });
  }

  get #toolInHand() {
    return this.#isKept ? this.#form(this.heldTool) : undefined;
  }

  /**
   * Returns a tool, or in pencil mode its pencil form.
   * @param {Tool} tool
   */
  #form(tool) {
    return (this.#isPencilling && this.tool(tool.pencil)) || tool;
  }

  #togglePencil() {
    this.#isPencilling = !this.#isPencilling;
    // Its button goes, and nothing may be in hand unseen.
    if (this.heldTool === this.expertMark) this.#isKept = false;
    if (this.#isPencilling && this.expertMark) this.play.tips.offer("expert-mark");
    this.play.draw();
  }

  /** @param {Tool | undefined} tool To keep in hand, or none to put it down. */
  #keep(tool) {
    this.#isKept = tool !== undefined;
    this.play.tips.drop("same-tool");
    this.play.clearRefusal();
    this.hold(tool ?? this.heldTool);
  }

  /** @param {Tool} tool */
  #pick(tool) {
    if (this.#isKept) return this.#keep(tool === this.heldTool ? undefined : tool);
    if (this.confirmCursor()) {
      this.use(tool.id);
      if (tool.flick) this.play.tips.offer("slow-move");
    }
    if (this.#isRailOpen) this.moveCursor(this.cursor);
  }

  /** @param {Tool} tool */
  #noteUse(tool) {
    if (this.#isKept || !this.play.controls.tools.includes(tool)) return;
    this.#repeats = tool === this.heldTool ? this.#repeats + 1 : 1;
    if (this.#repeats >= REPEATS_BEFORE_TIP) this.play.tips.offer("same-tool");
    this.heldTool = tool;
  }

  /**
   * Moves on, and lays the tool in hand there.
   * @param {Direction} direction
   */
  #sweep(direction) {
    const tool = this.#toolInHand;
    if (!tool?.sweeps || !this.play.takesMoves || !this.confirmCursor()) return;
    const from = this.cursor;
    this.step(direction);
    if (this.cursor === from) return;
    this.send({ tool: tool.id, cells: [this.cursor.cell], manner: "stroke", stroke: shiftPress() });
  }

  /**
   * @param {Press} press
   * @param {Target} target
   * @param {Tool} [centre]
   * @returns {Drag}
   */
  #flick({ onScreen }, target, centre) {
    const { play } = this;
    const flicked = play.controls.tools.filter((tool) => tool.flick);
    /** @type {(tool: Tool) => Intent} */
    const intent = (tool) => ({ tool: tool.id, cells: [target.cell], manner: "tap" });
    const picker = pickerDrag(onScreen, {
      petals: Object.fromEntries(flicked.map((tool) => [tool.flick, this.#form(tool)])),
      centre,
      onChoice: (tool) => {
        if (tool) play.cue("hold");
        this.preview(tool ? intent(tool) : null);
      },
      onPick: (tool) => {
        play.tips.drop(tool === centre ? "expert-mark" : "slow-move");
        this.#noteUse(flicked.find((each) => this.#form(each) === tool) ?? tool);
        this.send(intent(tool));
        this.moveCursor(target);
      },
      onTap: () => this.tap(target),
    });
    return this.#untilTooLong(picker, onScreen);
  }

  /**
   * @param {Drag} flick
   * @param {Press["onScreen"]} origin
   * @returns {Drag}
   */
  #untilTooLong(flick, origin) {
    const { viewport } = this.play.board;
    /** @type {number | undefined} */
    let longest;
    /** Where the pointer last was, once it has gone too far. @type {Press["onScreen"] | undefined} */
    let last;
    return {
      move(point, event) {
        if (distance(origin, event) >= FLICK_PX) {
          const isHasty = event.timeStamp - origin.timeStamp < OPEN_AFTER_MS;
          longest ??= viewport.overflows && isHasty ? PANS_AFTER_PX : LONGEST_FLICK_PX;
        }
        if (!last && distance(origin, event) <= (longest ?? FLICK_PX))
          return flick.move(point, event);
        if (!last) flick.cancel?.();
        last ??= origin;
        viewport.panBy(event.clientX - last.clientX, event.clientY - last.clientY);
        last = event;
      },
      release: (event) => last ?? flick.release(event),
      cancel: flick.cancel,
    };
  }
}

function railButtons() {
  return [...document.querySelectorAll("button")].filter((button) => button.closest(".rail"));
}
