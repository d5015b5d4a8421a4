/** @import { Command, Direction, Target, Tool } from "../../protocol.js" */
import { pgettext } from "../../messages.js";
import { Gesture } from "./gesture.js";

/** Select a cell, then pick a tool to use on it. */
export class PickGesture extends Gesture {
  #isPencilling = false;
  #isRailOpen = false;

  get isRailOpen() {
    return this.#isRailOpen;
  }

  activate() {
    const [first] = railButtons();
    this.#isRailOpen = first !== undefined;
    first?.focus();
  }

  /** @param {Command} command */
  perform(command) {
    if (command.action !== "pencil") return super.perform(command);
    this.#isPencilling = !this.#isPencilling;
    this.play.draw();
  }

  letGo() {
    if (super.letGo()) return true;
    if (!this.#isRailOpen) return false;
    this.moveCursor(this.cursor);
    return true;
  }

  finish() {
    this.#isRailOpen = false;
  }

  overlays() {
    const shared = super.overlays();
    return { ...shared, classes: { ...shared.classes, "gesture-pick": true } };
  }

  rail() {
    const { tools } = this.play.controls;
    const buttons = tools.map((tool) => {
      const isInPencil = this.#isPencilling && tool.pencil !== undefined;
      return this.toolButton(tool, () => this.#pick(tool), { isInPencil });
    });
    if (tools.some((tool) => tool.pencil)) {
      const label = pgettext("tool", "Notes");
      buttons.push(this.modeButton("pencil", label, "pencil", this.#isPencilling));
    }
    return this.railOf(buttons);
  }

  /** @param {Target} target */
  moveCursor(target) {
    this.#isRailOpen = false;
    super.moveCursor(target);
  }

  /** @param {Direction} direction */
  step(direction) {
    if (!this.#isRailOpen) return super.step(direction);
    const buttons = railButtons();
    const current = buttons.findIndex((button) => button.matches(":focus"));
    const step = direction === "right" || direction === "down" ? 1 : -1;
    buttons.at((current + step) % buttons.length)?.focus();
  }

  /** @param {string} tool */
  use(tool) {
    const pencil = this.#isPencilling ? this.tool(tool)?.pencil : undefined;
    super.use(pencil ?? tool);
  }

  /** @param {Tool} tool */
  #pick(tool) {
    if (this.confirmCursor()) this.use(tool.id);
    if (this.#isRailOpen) this.moveCursor(this.cursor);
  }
}

function railButtons() {
  return [...document.querySelectorAll("button")].filter((button) => button.closest(".rail"));
}
