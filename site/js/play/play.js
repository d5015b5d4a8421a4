/** @import { App } from "../app.js" */
/** @import { Direction, Frame, Intent, PlayScreen, PlayState, Reply, Target } from "../protocol.js" */
import { CELL } from "../board/scene.js";
import { Viewport } from "../board/viewport.js";
import { Tutor } from "../explain/tutor.js";
import { isEmbedded } from "../host/embedder.js";
import { Pointers } from "../input/pointers.js";

// A win comes in the middle of play, so its buttons wait until the player's hands have stopped.
const CELEBRATION_MS = 600;

/** A puzzle on screen: what Python last said of it, and what the player's hands are doing. */
export class Play {
  /** The target that a link will start from. @type {Target | null} */
  anchor = null;
  /** The way from there that the direction buttons have chosen. @type {Direction | null} */
  heading = null;
  /** The gesture under way. @type {Intent | null} */
  draft = null;
  /** Moves that the engine has not answered yet. @type {Intent[]} */
  pending = [];
  /** Why the last move was refused. @type {string | null} */
  refusal = null;
  /** What came of passing the result on. @type {string | null} */
  remark = null;
  /** The solution, while it is shown over the player's marks. @type {Reply["answer"]} */
  answer;
  isPencilling = false;
  isPanning = false;
  /** Whether the keyboard or the controller is choosing a tool for the cursor's cell. */
  isRailOpen = false;
  /** A press on a tool, until it ends. @type {"held" | "cancelled" | null} */
  railPress = null;
  isCelebrating = false;

  /** What the tutor was showing when the cursor was last put somewhere. @type {Frame | undefined} */
  #frameAtCursor;
  #targets;
  #board;

  /**
   * @param {App} app
   * @param {PlayScreen} screen
   */
  constructor(app, screen) {
    this.#targets = new Map(screen.layout.targets.map((target) => [target.cell, target]));
    this.app = app;
    this.screen = screen;
    this.controls = screen.controls;
    this.state = screen.state;
    this.#patch(screen.state.board);
    this.cursor = this.target(screen.state.lesson?.focus) ?? screen.layout.targets[0];
    this.heldTool = screen.controls.tools[0];
    this.viewport = new Viewport(screen.layout, app.settings, () => app.draw());
    this.pointers = new Pointers(this);
    this.tutor = new Tutor(this);
  }

  get isFinished() {
    return this.state.solved || Boolean(this.state.lesson?.isLearnt);
  }

  get takesMoves() {
    return !this.isFinished && !this.answer;
  }

  get showsFaults() {
    return this.app.settings.values.showsFaults && !this.answer;
  }

  /** The tutor's lights hide the cursor, until the player reaches for it again. */
  get isCursorVeiled() {
    const { frame } = this.tutor;
    return frame !== undefined && frame !== this.#frameAtCursor;
  }

  get showsLinkPad() {
    return this.controls.gesture === "link" && this.app.settings.values.showsLinkPad;
  }

  /** What a press on the board uses: the held tool, but only while the rail shows which that is. */
  get boardTool() {
    return this.showsLinkPad || this.tutor.isTelling ? this.controls.tools[0] : this.heldTool;
  }

  /** The two cells that the direction buttons point at. */
  get chosenLink() {
    const other = this.heading && this.anchor?.links?.[this.heading];
    return this.anchor && other ? [this.anchor.cell, other] : null;
  }

  /** @param {string | null | undefined} cell */
  target(cell) {
    return cell ? this.#targets.get(cell) : undefined;
  }

  /** @param {Event} event */
  targetOf(event) {
    return this.target(/** @type {SVGElement} */ (event.target).dataset.cell);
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
    this.app.draw();
  }

  /** @param {PlayScreen} screen The engine's own word on a puzzle that is on screen already. */
  refresh(screen) {
    this.screen = { ...screen, layout: this.screen.layout };
    this.state = screen.state;
    this.#patch(screen.state.board);
  }

  /** @param {PlayState} state */
  advance(state) {
    if (state.route !== this.screen.route) return;
    const wasFinished = this.isFinished;
    const hasMoved =
      String(Object.values(state.board.labels)) !==
      String(Object.keys(state.board.labels).map((cell) => this.#board.labels[cell]));
    this.#patch(state.board);
    this.state = state;
    if (hasMoved) {
      this.refusal = this.remark = null;
      this.tutor.forget();
    }
    if (this.isFinished && !wasFinished) this.#celebrate();
  }

  /** @param {Target} target */
  moveCursor(target) {
    this.#frameAtCursor = this.tutor.frame;
    this.update({ cursor: target, isRailOpen: false });
    this.focusCursor();
  }

  /**
   * Tells whether the player can see what a tool would act on. If not, this shows it, and the
   * press should do no more.
   */
  confirmCursor() {
    const { tutor } = this;
    if (!tutor.isTelling && this.viewport.showsCursor(this.cursor)) return true;
    // Whoever reaches for a tool on hearing of a mistake means that one.
    const isAfterMistake = this.isCursorVeiled && tutor.explanation?.kind === "mistake";
    const mistake = isAfterMistake ? this.target(tutor.frame?.focus) : undefined;
    this.#showToolsAt(mistake ?? this.cursor);
    this.viewport.reveal(this.cursor);
    return false;
  }

  offerFocus() {
    this.viewport.offer(this.cursor);
  }

  focusCursor() {
    this.viewport.offer(this.cursor)?.focus({ preventScroll: true });
  }

  /** Of the buttons under a finished board, the last leads on. */
  focusWayOnward() {
    const onward = document.querySelector(".afterwards > :last-child");
    if (onward instanceof HTMLElement) onward.focus({ preventScroll: true });
  }

  /**
   * A tap on a target, or Enter.
   * @param {Target} target
   * @param {string} [tool]
   */
  activate(target, tool = this.boardTool.id) {
    const { gesture } = this.controls;
    if (this.tutor.isTelling && gesture !== "link") return this.#showToolsAt(target);
    this.moveCursor(target);
    if (!this.takesMoves || this.isPanning) return;
    if (gesture === "stroke") this.use(tool);
    if (gesture === "link") this.#selectOrLink(target, tool);
  }

  /** @param {string} id A tool, to use on the cursor's cell or on its link to the anchor. */
  use(id) {
    const pencil = this.isPencilling ? this.tool(id)?.pencil : undefined;
    const ends = new Set([this.anchor ?? this.cursor, this.cursor]);
    this.viewport.reveal(this.cursor, 0);
    this.send({ tool: pencil ?? id, cells: [...ends].map((target) => target.cell) });
  }

  /**
   * @param {Direction} direction
   * @param {string} tool
   */
  linkToward(direction, tool) {
    const other = this.cursor.links?.[direction];
    this.viewport.reveal(this.cursor);
    if (other) this.send({ tool, cells: [this.cursor.cell, other] });
    else this.update({ refusal: this.controls.link_words?.nowhere });
  }

  clearSelection() {
    this.update({ anchor: null, heading: null });
  }

  /**
   * @param {Intent} intent
   * @param {Target | null} [anchor] What stays selected.
   */
  async send(intent, anchor = null) {
    if (this.answer) return;
    this.update({ pending: [...this.pending, intent], draft: null, anchor, refusal: null });
    await this.ask("move", intent);
    this.update({ pending: this.pending.filter((other) => other !== intent) });
  }

  /**
   * Asks the engine about this puzzle, and shows the reason if it refuses. The reply is empty
   * if the player has left the puzzle meanwhile.
   * @param {string} op
   * @param {object} [fields]
   * @returns {Promise<Reply>}
   */
  async ask(op, fields = {}) {
    const reply = await this.app.ask({ op, route: this.screen.route, ...fields });
    if (reply.error) this.update({ refusal: reply.error.message });
    return this.app.play === this ? reply : {};
  }

  leave() {
    if (!isEmbedded) location.hash = this.screen.back;
  }

  /**
   * An explanation's steps stand where the rail does, so it goes back to where to look.
   * @param {Target} target
   */
  #showToolsAt(target) {
    this.tutor.index = null;
    this.moveCursor(target);
  }

  /**
   * @param {Target} target
   * @param {string} tool
   */
  #selectOrLink(target, tool) {
    const { anchor } = this;
    if (anchor && Object.values(anchor.links ?? {}).includes(target.cell)) {
      this.send({ tool, cells: [anchor.cell, target.cell] });
    } else {
      this.update({ anchor: anchor === target ? null : target, heading: null, refusal: null });
    }
  }

  /** @param {PlayState["board"]} patch */
  #patch(patch) {
    const board = patch.base === null ? patch : this.#board;
    if (patch.base !== null && patch.base !== board.revision) return void this.ask("whole-board");
    for (const name of ["marks", "flags"]) {
      patch[name].map((layer, index) => Object.assign(board[name][index], layer));
    }
    Object.assign(board.labels, patch.labels);
    board.revision = patch.revision;
    this.#board = board;
    this.labels = Object.values(board.labels);
    this.shapes = board.marks.flatMap(Object.values).flat();
    this.flags = board.flags.flatMap(Object.values).flat();
    this.flagged = Object.keys(board.flags[0]).filter((cell) => board.flags[0][cell].length > 0);
  }

  #celebrate() {
    Object.assign(this, {
      anchor: null,
      answer: undefined,
      isRailOpen: false,
      isCelebrating: true,
    });
    this.app.embedder.announceWin();
    this.viewport.fitForNow();
    setTimeout(() => {
      this.update({ isCelebrating: false });
      if (this.app.play === this && document.hasFocus()) this.focusWayOnward();
    }, CELEBRATION_MS);
  }
}
