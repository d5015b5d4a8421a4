/** @import { Press, PressAnswer } from "../../board/pointers.js" */
/** @import { BoardOptions } from "../../board/view.js" */
/** @import { Command, Direction, Frame, Target, Tool } from "../../protocol.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Intent, Play } from "../play.js" */
import { html, nothing } from "lit-html";
import { LONG_PRESS_MS } from "../../board/long-press.js";
import { cellPicture } from "../../board/scene.js";
import { gettext } from "../../messages.js";
import { icon } from "../../ui/icons.js";
import { keyHint } from "../../ui/widgets.js";

/**
 * A way of turning input into moves. It owns the cursor, the selection and the tool in hand.
 *
 * The page uses `press`, `tap`, `activate`, `perform`, `letGo`, `clearSelection`, `overlays` and
 * `rail`, and each kind of gesture overrides those. The rest is what all kinds have in common.
 * @abstract
 */
export class Gesture {
  /** The drag under way. @type {Intent | null} */
  #draft = null;
  /** A press on a tool, until it ends. @type {{event: PointerEvent, isSpent: boolean} | null} */
  #railPress = null;
  /** What the tutor was showing when the cursor was last put somewhere. @type {Frame | undefined} */
  #frameAtCursor;
  #cursor;

  /** @param {Play} play */
  constructor(play) {
    /** @protected @readonly */
    this.play = play;
    this.#cursor = play.board.target(play.state.lesson?.focus) ?? play.screen.layout.targets[0];
    /** @protected */
    this.heldTool = play.controls.tools[0];
  }

  get cursor() {
    return this.#cursor;
  }

  /** Whether one cell is enough to say which place a question is about. */
  get namesCells() {
    return true;
  }

  /** What a hint should be about. */
  get subject() {
    return this.#cursor;
  }

  /** What an expert's highlight should be about, if anything. @type {Target | undefined} */
  get highlighted() {
    return undefined;
  }

  /** What to say in place of how to play, while something unusual is in hand. */
  get advice() {
    return "";
  }

  /** Whether the keyboard or the controller is choosing a tool for the cursor's cell. */
  get isRailOpen() {
    return false;
  }

  /**
   * A pointer has landed on a board that takes moves.
   * @param {Press} press
   * @returns {PressAnswer | undefined}
   */
  press({ target }) {
    return target && { tap: () => this.tap(target) };
  }

  /** @param {Target} target */
  tap(target) {
    // An explanation's steps stand where the rail does.
    this.play.tutor.leaveSteps();
    this.moveCursor(target);
  }

  /** Enter, on a cursor that can be seen. */
  activate() {
    this.tap(this.#cursor);
  }

  /** @param {Command} command One that the page has no use for itself. */
  perform({ action, tool, direction }) {
    if (action === "move" && direction) this.step(direction);
    if (action === "hold") this.hold(this.tool(tool) ?? this.heldTool);
    if (action === "next-tool") this.#holdNeighbour(1);
    if (action === "previous-tool") this.#holdNeighbour(-1);
    const isSwitchedOff = tool === this.play.controls.expert_mark && !this.expertMark;
    if (action === "use" && tool && !isSwitchedOff && this.confirmCursor()) {
      this.moveCursor(this.#cursor);
      this.use(tool);
    }
  }

  /** Cancels a choice of tool that is under way, and tells whether there was one. */
  letGo() {
    if (!this.#railPress) return false;
    this.#railPress.isSpent = true;
    return true;
  }

  /** Tells whether anything was selected. The caller draws. */
  clearSelection() {
    return false;
  }

  /** Puts down all that is in hand, since the puzzle is finished. The caller draws. */
  finish() {
    this.clearSelection();
  }

  /** @returns {BoardOptions} What this adds to the board. */
  overlays() {
    const { frame } = this.play.tutor;
    return {
      cursor: this.#cursor,
      ghosts: this.unanswered.flatMap((intent) => this.#ghostsOf(intent)),
      classes: { "cursor-veiled": this.#isVeiledBy(frame) },
    };
  }

  /** @returns {unknown} The tools under or beside the board. */
  rail() {
    return nothing;
  }

  /** @param {Target} target */
  moveCursor(target) {
    this.#frameAtCursor = this.play.tutor.frame;
    this.placeCursor(target);
    this.play.focusCursor();
  }

  /**
   * Tells whether the player can see what a tool would act on. If not, this shows it, and the
   * press should do no more.
   */
  confirmCursor() {
    const { tutor, board } = this.play;
    if (!tutor.isShowingSteps && board.showsCursor()) return true;
    // Whoever reaches for a tool on hearing of a mistake means that one.
    const isAfterMistake = this.#isVeiledBy(tutor.frame) && tutor.explanation?.kind === "mistake";
    const mistake = isAfterMistake ? board.target(tutor.frame?.focus) : undefined;
    tutor.leaveSteps();
    this.moveCursor(mistake ?? this.#cursor);
    board.viewport.reveal(this.#cursor);
    return false;
  }

  /**
   * The mark that only experts need, unless it is switched off.
   * @protected
   */
  get expertMark() {
    return this.play.uses("expert-mark") ? this.tool(this.play.controls.expert_mark) : undefined;
  }

  /** @protected */
  get unanswered() {
    return this.#draft ? [...this.play.pending, this.#draft] : this.play.pending;
  }

  /**
   * Moves the cursor, and leaves the focus where it is.
   * @protected
   * @param {Target} target
   */
  placeCursor(target) {
    this.#cursor = target;
    this.play.draw();
  }

  /**
   * @protected
   * @param {Direction} direction
   */
  step(direction) {
    const { board } = this.play;
    this.moveCursor(board.target(this.#cursor.arrows[direction]) ?? this.#cursor);
    board.viewport.reveal(this.#cursor);
  }

  /**
   * @protected
   * @param {string | undefined} id
   */
  tool(id) {
    const { tools, extras = [] } = this.play.controls;
    return [...tools, ...extras].find((tool) => tool.id === id);
  }

  /**
   * @protected
   * @param {Tool} tool
   */
  hold(tool) {
    this.heldTool = tool;
    this.play.draw();
  }

  /**
   * @protected
   * @param {string} tool To use on the cursor's cell.
   */
  use(tool) {
    this.play.board.viewport.reveal(this.#cursor, 0);
    this.send({ tool, cells: [this.#cursor.cell] });
  }

  /**
   * @protected
   * @param {Intent | null} draft What the drag would do if it ended now.
   */
  preview(draft) {
    this.#draft = draft;
    this.play.draw();
  }

  /**
   * @protected
   * @param {Intent} intent
   */
  send(intent) {
    this.#draft = null;
    this.play.move(intent);
    // A move that became a question leaves no ghost.
    if (this.play.tutor.awaitsPlace) this.play.draw();
  }

  /**
   * @protected
   * @param {unknown[]} buttons
   */
  railOf(buttons) {
    const watch = (/** @type {PointerEvent} */ event) => this.#watchRailPress(event);
    return html`
      <div class="rail" role="group" aria-label=${gettext("Tools")} @mousedown=${keepFocus} @pointerdown=${watch}>
        ${buttons}
      </div>
    `;
  }

  /**
   * @protected
   * @param {Tool} tool
   * @param {() => void} action
   * @param {{isHeld?: boolean, isInPencil?: boolean, onLongPress?: () => void}} options
   */
  toolButton(tool, action, { isHeld, isInPencil, onLongPress }) {
    /**
     * Android and the right button ask for a context menu. iOS only says when the finger lifts.
     * @param {MouseEvent} event
     */
    const keep = (event) => {
      const press = this.#railPress;
      if (!onLongPress) return;
      const isLong = press && event.timeStamp - press.event.timeStamp >= LONG_PRESS_MS;
      if (event.type === "pointerup" && (!isLong || press.event.pointerType === "mouse")) return;
      event.preventDefault();
      if (!press?.isSpent) onLongPress();
      if (press) press.isSpent = true;
    };
    return html`
      <button
        class="tool ${isInPencil ? "in-pencil" : ""}"
        aria-pressed=${isHeld ?? nothing}
        @click=${() => this.#railPress?.isSpent || action()}
        @contextmenu=${keep}
        @pointerup=${keep}
      >
        ${cellPicture(tool.icon)}<span>${tool.label}</span>${keyHint(tool.key)}
      </button>
    `;
  }

  /**
   * @protected
   * @param {IconName} name
   * @param {string} label
   * @param {Command["action"]} action Which switches the mode on and off.
   * @param {boolean} isOn
   */
  modeButton(name, label, action, isOn) {
    return html`
      <button class="tool" aria-pressed=${isOn} @click=${() => this.perform({ action })}>
        ${icon(name)}<span>${label}</span>${keyHint(this.play.keyFor(action))}
      </button>
    `;
  }

  /**
   * The tutor's lights hide the cursor, until the player reaches for it again.
   * @param {Frame | undefined} frame
   */
  #isVeiledBy(frame) {
    return frame !== undefined && frame !== this.#frameAtCursor;
  }

  /**
   * A tool's likeness, in the cells that it is about to change.
   * @param {Intent} intent
   */
  #ghostsOf({ tool, cells, manner }) {
    const { board } = this.play;
    const { ghost: shapes = [], tone } = this.tool(tool) ?? {};
    const open = cells.flatMap((cell) => board.target(cell) ?? []).filter(({ fixed }) => !fixed);
    const first = open[0] && board.toneOf(open[0]);
    return open
      .filter(
        (target) => manner !== "stroke" || board.toneOf(target) === (first === tone ? 0 : first),
      )
      .map((target) => ({ target, shapes }));
  }

  /** @param {number} step */
  #holdNeighbour(step) {
    const { tools } = this.play.controls;
    this.hold(tools[(tools.indexOf(this.heldTool) + step + tools.length) % tools.length]);
  }

  /**
   * Notes that a tool is being pressed, so that Escape or a long press can cancel its click.
   * @param {PointerEvent} event
   */
  #watchRailPress(event) {
    const ended = new AbortController();
    const press = { event, isSpent: false };
    this.#railPress = press;
    const end = () => {
      ended.abort();
      // Later, since the click comes after the release.
      setTimeout(() => {
        if (this.#railPress === press) this.#railPress = null;
      });
    };
    // A context menu can swallow the release.
    for (const type of ["pointerup", "pointercancel", "contextmenu"]) {
      addEventListener(type, end, { signal: ended.signal });
    }
  }
}

/**
 * @param {Tool} tool
 * @param {Press} press
 */
export function toolForPress(tool, { isSecondary }) {
  return (isSecondary && tool.opposite) || tool.id;
}

/**
 * Leaves the focus on the board, so that keys go on working there after a click.
 * @param {MouseEvent} event
 */
export function keepFocus(event) {
  event.preventDefault();
}
