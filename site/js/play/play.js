/** @import { App } from "../app.js" */
/** @import { Direction, Intent, PlayScreen, Position, Target } from "../types.js" */
import { CELL } from "../board/scene.js";
import { Viewport } from "../board/viewport.js";
import { Pointers } from "../input/pointers.js";

/** A puzzle on screen: what Python last said of it, and what the player's hands are doing. */
export class Play {
  /** The island or cell that a link will start from. @type {Target | null} */
  anchor = null;
  /** The gesture under way. @type {Intent | null} */
  draft = null;
  /** Moves that the engine has not answered yet. @type {Intent[]} */
  pending = [];
  /** Why the last move was refused. @type {string | null} */
  refusal = null;
  isPencilling = false;
  isPanning = false;
  /** Whether the keyboard is choosing a tool for the cursor's cell. */
  isRailOpen = false;

  #app;
  #targets;

  /**
   * @param {App} app
   * @param {PlayScreen} screen
   */
  constructor(app, screen) {
    this.#app = app;
    this.#targets = new Map(screen.layout.targets.map((target) => [target.cell, target]));
    this.screen = screen;
    this.controls = screen.controls;
    this.position = screen.position;
    this.cursor = screen.layout.targets[0];
    this.heldTool = screen.controls.tools[0];
    this.viewport = new Viewport(screen.layout, () => app.draw());
    this.pointers = new Pointers(this);
  }

  /** @param {string | undefined} cell */
  target(cell) {
    return cell === undefined ? undefined : this.#targets.get(cell);
  }

  /** @param {{x: number, y: number}} point */
  targetAt({ x, y }) {
    return this.target(`${Math.floor(y / CELL)},${Math.floor(x / CELL)}`);
  }

  /** @param {string | undefined} id */
  tool(id) {
    return this.controls.tools.find((tool) => tool.id === id);
  }

  /**
   * Changes some of the fields above, and draws.
   * @param {Partial<Play>} changes
   */
  update(changes) {
    Object.assign(this, changes);
    this.#app.draw();
  }

  /** @param {Position} position */
  advance(position) {
    if (position.route !== this.screen.route) return;
    this.position = position;
    this.refusal = null;
    if (position.solved) this.anchor = null;
  }

  /** @param {Target} target */
  moveCursor(target) {
    this.update({ cursor: target, isRailOpen: false });
    this.focusCursor();
  }

  focusCursor() {
    this.viewport.focus(this.cursor);
  }

  /**
   * A tap on a target, or Enter.
   * @param {Target} target
   */
  activate(target) {
    this.moveCursor(target);
    if (this.position.solved) return;
    if (this.controls.gesture === "stroke") this.use(this.heldTool.id);
    if (this.controls.gesture === "link") this.#selectOrLink(target);
  }

  /** @param {string} id A tool, to use on the cursor's cell. */
  use(id) {
    const pencil = this.isPencilling ? this.tool(id)?.pencil : undefined;
    this.send({ tool: pencil ?? id, cells: [this.cursor.cell] });
  }

  /** @param {Direction} direction */
  linkToward(direction) {
    const other = this.cursor.links?.[direction];
    if (other) this.send({ tool: this.heldTool.id, cells: [this.cursor.cell, other] });
    else this.update({ refusal: "There is nothing to link to that way." });
  }

  /** @param {Intent} intent */
  async send(intent) {
    this.update({ pending: [...this.pending, intent], draft: null, anchor: null });
    const { error } = await this.#app.ask({ op: "move", route: this.screen.route, ...intent });
    const pending = this.pending.filter((other) => other !== intent);
    this.update({ pending, refusal: error?.message ?? null });
  }

  /** @param {"undo" | "redo" | "restart"} op */
  async ask(op) {
    const { error } = await this.#app.ask({ op, route: this.screen.route });
    if (error) this.update({ refusal: error.message });
  }

  /** @param {Target} target */
  #selectOrLink(target) {
    const { anchor } = this;
    if (anchor && Object.values(anchor.links ?? {}).includes(target.cell)) {
      this.send({ tool: this.heldTool.id, cells: [anchor.cell, target.cell] });
    } else {
      this.update({ anchor: anchor === target ? null : target, refusal: null });
    }
  }
}
