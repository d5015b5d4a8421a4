/** @import { Play } from "../play/play.js" */
/** @import { Explanation, Frame } from "../protocol.js" */
import { withConsent } from "../dialogs/help-cost.js";

/** Takes the player through Explain's three presses, and shows hints and the answer. */
export class Tutor {
  /** @type {Explanation | undefined} */
  explanation;
  /** Which of its frames is on the board, once the player has asked why. @type {number | null} */
  index = null;

  /** @type {Frame | undefined} */
  #hint;
  #isAsking = false;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  get frames() {
    return this.explanation?.frames ?? [];
  }

  get groundwork() {
    return this.explanation?.groundwork ?? 0;
  }

  get isTelling() {
    return this.index !== null;
  }

  get hasUnread() {
    return this.index !== null && this.index < this.frames.length - 1;
  }

  /** What is being said and lit just now, if anything. */
  get frame() {
    return this.index === null ? (this.explanation?.look ?? this.#hint) : this.frames[this.index];
  }

  /** What the next press does. */
  get nextLabel() {
    if (this.explanation?.kind === "mistake") return "Go back to my last correct position";
    if (this.explanation?.kind === "stalled") return "Hint";
    if (!this.explanation) return "Explain";
    return this.isTelling ? "Make the move" : "Why?";
  }

  advance() {
    const play = this.#play;
    if (!this.#isAsking && play.takesMoves) withConsent(play, "Explain", () => this.#advance());
  }

  hint() {
    withConsent(this.#play, "Hint", () => this.#giveHint());
  }

  reveal() {
    withConsent(this.#play, "Reveal", () => this.#reveal());
  }

  async #advance() {
    const play = this.#play;
    const { explanation } = this;
    if (explanation?.kind === "stalled") return this.hint();
    if (explanation?.kind === "steps" && !this.isTelling) return this.show(this.groundwork);

    this.#isAsking = true;
    if (explanation?.kind === "mistake") await play.ask("go-back");
    else if (explanation) await play.ask("follow", { edits: explanation.edits });
    const reply = explanation ? {} : await play.ask("explain");
    this.#isAsking = false;
    this.forget();
    this.explanation = reply.explanation;
    if (this.explanation) play.viewport.fitForNow();
    this.#draw();
  }

  /** @param {number} index */
  show(index) {
    this.index = Math.max(0, Math.min(index, this.frames.length - 1));
    this.#draw();
  }

  /** @param {number} by */
  step(by) {
    this.show((this.index ?? 0) + by);
  }

  async #giveHint() {
    const play = this.#play;
    const { hint } = await play.ask("hint", { cells: [(play.anchor ?? play.cursor).cell] });
    this.forget();
    if (!play.isFinished) this.#hint = hint;
    this.#draw();
  }

  async #reveal() {
    const { answer } = await this.#play.ask("reveal");
    this.forget();
    this.#play.update({ answer, anchor: null });
  }

  hideAnswer() {
    this.#play.update({ answer: undefined });
    this.#play.focusCursor();
  }

  close() {
    this.forget();
    this.#play.moveCursor(this.#play.cursor);
  }

  forget() {
    const play = this.#play;
    const focus = play.target(this.frame?.focus) ?? play.cursor;
    this.explanation = this.#hint = undefined;
    this.index = null;
    if (!play.isFinished) play.viewport.restoreZoom(focus);
  }

  #draw() {
    const play = this.#play;
    play.update(this.frame ? { refusal: null, anchor: null } : {});
    const target = play.target(this.frame?.focus);
    if (target) play.viewport.reveal(target, 3);
  }
}
