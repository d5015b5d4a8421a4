/** @import { Play } from "../play/play.js" */
/** @import { Answer, Explanation, Frame, KeptNotes, Target } from "../protocol.js" */

import { gettext } from "../messages.js";
import { withConsent } from "./consent.js";

/** Takes the player through Explain's three presses, answers questions, and shows the answer. */
export class Tutor {
  /** @type {Explanation | undefined} */
  #explanation;
  /** @type {number | null} */
  #index = null;
  /** @type {number | null} */
  #case = null;
  /** @type {Answer | undefined} */
  #answer;
  /** @type {Frame | undefined} */
  #hint;
  /** Where the cursor was when the board last changed. @type {Target | undefined} */
  #cursorAtMove;
  #isAsking = false;
  #awaitsPlace = false;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  get explanation() {
    return this.#explanation;
  }

  /** Which of its frames is on the board, once the player has asked why. */
  get index() {
    return this.#index;
  }

  /** Which of that frame's cases is, once the player has asked for them. */
  get case() {
    return this.#case;
  }

  /** The solution, while it is shown over the player's marks. */
  get answer() {
    return this.#answer;
  }

  /** Whether the next place that the player touches is to be explained, and not marked. */
  get awaitsPlace() {
    return this.#awaitsPlace;
  }

  get frames() {
    return this.#explanation?.frames ?? [];
  }

  get cases() {
    return this.#step?.cases?.frames ?? [];
  }

  get groundwork() {
    return this.#explanation?.groundwork ?? 0;
  }

  get isShowingSteps() {
    return this.#index !== null;
  }

  get hasUnread() {
    return this.#case !== null || (this.#index !== null && this.#index < this.frames.length - 1);
  }

  /** What is being said and lit just now, if anything. @type {Frame | undefined} */
  get frame() {
    if (this.#case !== null) return this.cases[this.#case];
    return this.#step ?? this.#explanation?.look ?? this.#hint;
  }

  /** What stands in place of the board's marks. */
  get shapes() {
    const { shapes } = (this.#case === null ? this.frame : this.#step?.cases) ?? {};
    return this.#answer?.shapes ?? shapes;
  }

  /** What the next press does. */
  get nextLabel() {
    const explanation = this.#explanation;
    if (!explanation) return gettext("Explain");
    if (explanation.kind === "stalled") return gettext("Hint");
    if (explanation.kind === "mistake") {
      if (this.#play.state.lesson) return gettext("Take it back");
      return this.isShowingSteps
        ? gettext("Go back")
        : gettext("Go back to my last correct position");
    }
    if (!this.isShowingSteps) return gettext("Why?");
    return explanation.isOnlyNotes ? gettext("Note it down") : gettext("Make the move");
  }

  advance() {
    const play = this.#play;
    if (!this.#isAsking && play.takesMoves)
      withConsent(play, gettext("Explain"), () => this.#advance());
  }

  /** Makes the move, and notes down what was ruled out on the way. */
  keep() {
    const keptNotes = this.#explanation?.keptNotes;
    if (keptNotes && !this.#isAsking) this.#follow(keptNotes);
  }

  /** Waits for the player to point at a place. */
  askWhere() {
    const play = this.#play;
    if (!play.takesMoves) return;
    this.forget();
    this.#awaitsPlace = true;
    play.gesture.clearSelection();
    play.refuse(undefined);
    play.focusCursor();
  }

  /** @param {string[]} cells A cell, or the two ends of a link. */
  whyHere(cells) {
    const play = this.#play;
    if (this.#isAsking || !play.takesMoves) return;
    withConsent(play, gettext("Explain"), async () => {
      const { explanation } = await this.#while(play.ask("why", { cells }));
      if (explanation) this.#open(explanation, explanation.kind === "answer" ? 0 : null);
    });
  }

  /** Follows a mistake to the rule that it breaks. */
  async whyWrong() {
    const play = this.#play;
    if (this.#isAsking) return;
    const { frames } = await this.#while(
      play.ask("why-wrong", { cells: [play.gesture.cursor.cell] }),
    );
    if (frames)
      this.#open({ kind: "mistake", look: this.#explanation?.look ?? frames[0], frames }, 0);
  }

  hint() {
    withConsent(this.#play, gettext("Hint"), () => this.#giveHint());
  }

  reveal() {
    withConsent(this.#play, gettext("Reveal"), () => this.#reveal());
  }

  /** @param {number} index */
  show(index) {
    this.#index = Math.max(0, Math.min(index, this.frames.length - 1));
    this.#case = null;
    this.#draw();
  }

  /** @param {number | null} index Past either end, the step itself comes back. */
  showCase(index) {
    this.#case = index !== null && index in this.cases ? index : null;
    this.#draw();
  }

  /** @param {number} by */
  step(by) {
    if (this.#case === null) this.show((this.#index ?? 0) + by);
    else this.showCase(this.#case + by);
  }

  /** Goes back to where to look. The caller draws. */
  leaveSteps() {
    this.#index = this.#case = null;
  }

  hideAnswer() {
    this.#answer = undefined;
    this.#play.draw();
    this.#play.focusCursor();
  }

  close() {
    this.forget();
    const { gesture } = this.#play;
    gesture.moveCursor(gesture.cursor);
  }

  /** The board has changed. The caller draws. */
  noteMove() {
    this.forget();
    this.#cursorAtMove = this.#play.gesture.cursor;
  }

  forget() {
    const play = this.#play;
    const focus = play.board.target(this.frame?.focus) ?? play.gesture.cursor;
    this.#explanation = this.#hint = undefined;
    this.#awaitsPlace = false;
    this.leaveSteps();
    if (!play.isFinished) play.board.viewport.restoreZoom(focus);
  }

  get #step() {
    return this.#index === null ? undefined : this.frames[this.#index];
  }

  async #advance() {
    const play = this.#play;
    const explanation = this.#explanation;
    if (!explanation) return this.#explain();
    if (explanation.kind === "stalled") return this.hint();
    if (explanation.kind === "mistake") {
      await this.#while(play.ask("go-back"));
      return this.#open(undefined);
    }
    if (!this.isShowingSteps) return this.show(this.groundwork);
    return this.#follow({ edits: explanation.edits ?? "" });
  }

  async #explain() {
    const play = this.#play;
    const { subject } = play.gesture;
    // A selection that has not moved since is older than the last move, which the engine knows.
    const cells = subject === this.#cursorAtMove ? [] : [subject.cell];
    this.#open((await this.#while(play.ask("explain", { cells }))).explanation);
  }

  /** @param {KeptNotes | {edits: string}} ending */
  async #follow(ending) {
    await this.#while(this.#play.ask("follow", ending));
    this.#open(undefined);
  }

  /**
   * @template T
   * @param {Promise<T>} reply Until it comes, no other question is asked.
   */
  async #while(reply) {
    this.#isAsking = true;
    const answered = await reply;
    this.#isAsking = false;
    return answered;
  }

  /**
   * @param {Explanation | undefined} explanation
   * @param {number | null} [index]
   */
  #open(explanation, index = null) {
    this.forget();
    this.#explanation = explanation;
    this.#index = index;
    if (explanation) this.#play.board.viewport.fitForNow();
    this.#draw();
  }

  async #giveHint() {
    const play = this.#play;
    const { hint } = await play.ask("hint", { cells: [play.gesture.subject.cell] });
    this.forget();
    if (!play.isFinished) this.#hint = hint;
    this.#draw();
  }

  async #reveal() {
    const { answer } = await this.#play.ask("reveal");
    this.forget();
    this.#answer = answer;
    this.#play.gesture.clearSelection();
    this.#play.draw();
  }

  #draw() {
    const play = this.#play;
    if (this.frame) {
      play.clearRefusal();
      play.gesture.clearSelection();
    }
    play.draw();
    const target = play.board.target(this.frame?.focus);
    if (target) play.board.viewport.reveal(target, 3);
  }
}
