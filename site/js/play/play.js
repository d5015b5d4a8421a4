/** @import { App } from "../app.js" */
/** @import { Press } from "../board/pointers.js" */
/** @import { BoardOptions } from "../board/view.js" */
/** @import { Op, Reply, Request } from "../engine/client.js" */
/** @import { Aid, Command, MoveRequest, Operations, PlayScreen, PlayState, Target } from "../protocol.js" */
/** @import { Cue } from "../ui/cues.js" */
/** @import { Gesture } from "./gestures/gesture.js" */
import { BoardView } from "../board/view.js";
import { Review } from "../explain/review.js";
import { Tutor } from "../explain/tutor.js";
import { isEmbedded, isResting } from "../host/embedder.js";
import { gettext } from "../messages.js";
import { cue } from "../ui/cues.js";
import { perform } from "./commands.js";
import { LinkGesture } from "./gestures/link.js";
import { PickGesture } from "./gestures/pick.js";
import { StrokeGesture } from "./gestures/stroke.js";
import { Highlight } from "./highlight.js";
import { Pause } from "./pause.js";
import { Tips } from "./tips.js";

/** @typedef {Omit<MoveRequest, "route">} Intent A tool, and the cells to use it on. */
/** @typedef {{[O in Op]: Operations[O][0] extends {route: string} ? O : never}[Op]} PuzzleOp */
/**
 * @template {PuzzleOp} O
 * @typedef {Omit<Operations[O][0], "route" | "savedAs">} Fields
 */

const GESTURES = { pick: PickGesture, stroke: StrokeGesture, link: LinkGesture };
// A win comes in the middle of play, so its buttons wait until the player's hands have stopped.
const CELEBRATION_MS = 600;
const REFUSAL_MS = 5000;
const SECOND_THOUGHT_MS = 900;
const UNDOS_BEFORE_TIP = 3;

/** A puzzle on screen: what Python last said of it. It joins a board, a gesture and a tutor. */
export class Play {
  /** @readonly @type {BoardView} */
  board;
  /** @readonly @type {Gesture} */
  gesture;
  /** @readonly @type {Tutor} */
  tutor;
  /** @readonly @type {Pause} */
  pause = new Pause(this);
  /** @readonly @type {Review} */
  review = new Review(this);
  /** @readonly @type {Tips} */
  tips = new Tips(this);

  /** @type {Intent[]} */
  #pending = [];
  /** Those of them that were made before this board was drawn. @type {Intent[]} */
  #earlier;
  /** @type {string | undefined} */
  #refusal;
  /** @type {string | undefined} */
  #remark;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #refusalTimer;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #reasonTimer;
  #spoken = "";
  #undosRunning = 0;
  #highlight = new Highlight(this);
  #isCelebrating = false;
  #awaitsWholeBoard = false;
  #screen;
  #state;

  /**
   * @param {App} app
   * @param {PlayScreen} screen
   */
  constructor(app, screen) {
    const { layout, controls, state } = screen;
    /** @readonly */
    this.app = app;
    /** @readonly */
    this.controls = controls;
    this.#screen = screen;
    this.#state = state;
    this.#earlier = app.engine.state === "ready" ? [] : app.engine.journal.movesOn(screen.savedAs);
    this.#pending = this.#earlier;
    this.board = new BoardView(layout, {
      needsFullSize: screen.keepsFullSize,
      opensWhole: app.settings.values.prefersWholeBoards,
      sharesScrolling: isEmbedded,
      isResting,
      onPress: (press) => (this.takesMoves ? this.#press(press) : undefined),
      onClick: (target) =>
        this.isPointingAtCells ? this.#askAbout(target) : this.gesture.tap(target),
      onFocus: (target) => this.#followFocus(target),
      onFit: (prefersWholeBoards) => app.settings.change({ prefersWholeBoards }),
      onOverflow: () => this.draw(),
    });
    this.board.apply(state.board);
    this.tutor = new Tutor(this);
    this.gesture = new GESTURES[controls.gesture](this);
  }

  get screen() {
    return this.#screen;
  }

  get state() {
    return this.#state;
  }

  /** Moves that the engine has not answered yet. @type {readonly Intent[]} */
  get pending() {
    return this.#pending;
  }

  /** Why the last move was refused. */
  get refusal() {
    return this.#refusal;
  }

  /** What came of passing the result on. */
  get remark() {
    return this.#remark;
  }

  /** What only a screen reader is told, since the board shows it. */
  get spoken() {
    return this.#spoken;
  }

  get isCelebrating() {
    return this.#isCelebrating;
  }

  get isFinished() {
    return this.#state.solved || Boolean(this.#state.lesson?.isLearnt);
  }

  get takesMoves() {
    return !this.isFinished && !this.tutor.answer;
  }

  get showsFaults() {
    return this.app.settings.values.showsFaults && !this.tutor.answer;
  }

  /** The broken rule that is named under the board, if any. */
  get shownFault() {
    return this.showsFaults ? this.#state.fault : null;
  }

  /** Whether a touch on a cell now asks about it. */
  get isPointingAtCells() {
    return this.tutor.awaitsPlace && this.gesture.namesCells;
  }

  get offersTrial() {
    const { offersTrials } = this.app.settings.values;
    return offersTrials && this.takesMoves && !this.#state.isOnTrial && !this.#state.lesson;
  }

  /**
   * Tells whether this game has an aid, and the player has left it on.
   * @param {Aid} aid
   */
  uses(aid) {
    return Boolean(this.controls.aids?.[aid]) && this.app.settings.uses(this.#screen.game, aid);
  }

  /** Brings the board up to date with all that is in hand. */
  showBoard() {
    const { lesson } = this.#state;
    const isClear = this.takesMoves && !this.tutor.frame && !lesson && !this.shownFault;
    this.#highlight.follow(
      isClear && this.uses("highlight") ? this.gesture.highlighted : undefined,
    );
    this.board.show(this.#boardOptions);
  }

  /** @returns {BoardOptions} */
  get #boardOptions() {
    const { name, caption } = this.#screen;
    const { answer, shapes } = this.tutor;
    const reviewed = this.review.moment?.frame;
    const frame = reviewed ?? this.tutor.frame;
    const { guides = [], classes, ...overlays } = this.gesture.overlays();
    return {
      ...(reviewed ? {} : overlays),
      guides: [...this.#highlight.shapes, ...guides],
      classes: {
        ...classes,
        "fades-spent": this.uses("fades-spent") && !frame,
        "shows-chain": this.uses("shows-chain"),
      },
      label: gettext("{name} board, {caption}", { name, caption }),
      isSolved: this.#state.solved && !reviewed,
      isBusy: this.#pending.length > 0,
      otherMarks: reviewed?.shapes ?? shapes,
      otherLabels: answer?.labels,
      over: frame?.over ?? (this.isFinished ? undefined : this.#state.lesson?.over),
      drawsFlags: this.showsFaults && !frame,
      namesFlags: this.showsFaults,
    };
  }

  /**
   * Sends a move. The board shows it as a ghost until the engine has answered.
   * @param {Intent} intent
   */
  async move(intent) {
    if (this.tutor.answer) return this.draw();
    if (this.tutor.awaitsPlace) return this.tutor.whyHere(intent.cells);
    this.#pending = [...this.#pending, intent];
    this.#refusal = undefined;
    this.#undosRunning = 0;
    this.cue("move");
    // Asked first, so that the engine works while the ghost is drawn.
    const answered = this.ask("move", intent);
    this.draw();
    await answered;
    this.#pending = this.#pending.filter((other) => other !== intent);
    this.draw();
  }

  /**
   * Asks the engine about this puzzle, and shows the reason if it refuses. The reply is empty
   * if the player has left the puzzle meanwhile.
   * @template {PuzzleOp} O
   * @param {O} op
   * @param {keyof Fields<O> extends never ? [] : [Fields<O>]} fields
   * @returns {Promise<Reply<O>>}
   */
  async ask(op, ...fields) {
    const { route, savedAs } = this.#screen;
    const request = /** @type {Request<O>} */ ({ op, route, savedAs, ...fields[0] });
    const reply = await this.app.ask(request);
    if (reply.error) this.refuse(reply.error.message);
    return this.app.play === this ? reply : {};
  }

  /** An embedded puzzle leads nowhere, unless it is one of a pack. */
  get hasWaysOut() {
    return !isEmbedded || this.#screen.credit !== null;
  }

  /** @param {PlayState} state From any reply. */
  advance(state) {
    if (state.route !== this.#screen.route) return;
    const wasFinished = this.isFinished;
    const wasWrong = this.#state.lesson?.isTriedWrongly;
    if (state.fault && !this.#state.fault && this.showsFaults) this.cue("fault");
    this.#state = state;
    const outcome = this.board.apply(state.board);
    if (outcome === "missed") this.#askForWholeBoard();
    if (outcome === "changed") {
      this.#refusal = this.#remark = undefined;
      this.tutor.noteMove();
      this.review.close();
    }
    if (this.isFinished && !wasFinished) this.#celebrate();
    if (state.lesson?.isTriedWrongly && !wasWrong) this.#giveReasonSoon();
  }

  /** @param {PlayScreen} screen The engine's own word on a puzzle that is on screen already. */
  refresh(screen) {
    this.#screen = { ...screen, layout: this.#screen.layout };
    this.#state = screen.state;
    this.#pending = this.#pending.filter((intent) => !this.#earlier.includes(intent));
    this.board.apply(screen.state.board);
  }

  /** @param {Command} command */
  perform(command) {
    perform(this, command);
  }

  closeReview() {
    this.review.close();
    this.draw();
    this.focusWayOnward();
  }

  undo() {
    const isBacktracking = this.#state.canUndo && ++this.#undosRunning >= UNDOS_BEFORE_TIP;
    if (isBacktracking && this.offersTrial) this.tips.offerTrial();
    return this.ask("undo");
  }

  async restart() {
    this.gesture.clearSelection();
    this.tutor.hideAnswer();
    await this.ask("restart");
    this.focusCursor();
  }

  /** @param {string | undefined} reason */
  refuse(reason) {
    this.#refusal = reason;
    clearTimeout(this.#refusalTimer);
    if (reason) {
      this.cue("fault");
      this.#refusalTimer = setTimeout(() => this.refuse(undefined), REFUSAL_MS);
    }
    this.draw();
  }

  /** @param {Cue} name */
  cue(name) {
    cue(name, this.app.settings);
  }

  /** @param {string} text For a screen reader alone. */
  say(text) {
    this.#spoken = text;
    this.draw();
  }

  /** The caller draws. */
  clearRefusal() {
    this.#refusal = undefined;
  }

  /** @param {string} remark */
  showRemark(remark) {
    this.#remark = remark;
    this.draw();
  }

  draw() {
    this.app.draw();
  }

  /**
   * Returns what is printed on the key for an action, if it has one.
   * @param {Command["action"]} action
   */
  keyFor(action) {
    const { keys } = this.controls;
    return Object.keys(keys)
      .find((key) => keys[key].action === action)
      ?.toUpperCase();
  }

  offerFocus() {
    this.board.offerFocus(this.gesture.cursor);
  }

  focusCursor() {
    this.board.focus(this.gesture.cursor);
  }

  /** Of the buttons under a finished board, the last leads on. */
  focusWayOnward() {
    const onward = document.querySelector(".afterwards > :last-child");
    if (onward instanceof HTMLElement) onward.focus({ preventScroll: true });
  }

  leave() {
    const { atlas, back } = this.#screen;
    if (!isEmbedded) location.hash = atlas ?? this.app.navigation.wayBack(back);
    else if (atlas && this.hasWaysOut) location.replace(atlas);
  }

  /** Another screen has taken this one's place. */
  close() {
    this.board.close();
    this.pause.close();
    this.review.close();
  }

  /** @param {Press} press */
  #press(press) {
    const { target } = press;
    if (!this.isPointingAtCells) return this.gesture.press(press);
    return target && { tap: () => this.#askAbout(target) };
  }

  /** @param {Target} target */
  #askAbout(target) {
    this.gesture.moveCursor(target);
    this.tutor.whyHere([target.cell]);
  }

  /**
   * A wrong try in a lesson gets its reason, unless it was only a tap on the way to another mark,
   * or breaks a rule that is named already.
   */
  #giveReasonSoon() {
    clearTimeout(this.#reasonTimer);
    this.#reasonTimer = setTimeout(() => {
      const isIdle = this.app.play === this && !this.tutor.frame && !this.board.pointers.isHeld;
      const isUnexplained = this.#state.lesson?.isTriedWrongly && !this.shownFault;
      if (isIdle && isUnexplained) this.tutor.whyWrong();
    }, SECOND_THOUGHT_MS);
  }

  /** @param {Target} target */
  #followFocus(target) {
    const { gesture } = this;
    if (target !== gesture.cursor || gesture.isRailOpen) gesture.moveCursor(target);
  }

  async #askForWholeBoard() {
    if (this.#awaitsWholeBoard) return;
    this.#awaitsWholeBoard = true;
    await this.ask("whole-board");
    this.#awaitsWholeBoard = false;
  }

  #celebrate() {
    this.#isCelebrating = true;
    this.cue("win");
    this.gesture.finish();
    if (this.tutor.answer) this.tutor.hideAnswer();
    this.app.embedder.announceWin();
    this.board.viewport.fitForNow();
    setTimeout(() => {
      this.#isCelebrating = false;
      this.draw();
      if (this.app.play === this && document.hasFocus()) this.focusWayOnward();
    }, CELEBRATION_MS);
  }
}
