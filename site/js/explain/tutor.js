/** @import { Play } from "../play/play.js" */
/** @import { Answer, Explanation, Frame } from "../protocol.js" */

import { html } from "lit-html";
import { gettext } from "../messages.js";
import { confirm } from "../ui/confirm.js";
import { toggle } from "../ui/widgets.js";

/** Takes the player through Explain's three presses, and shows hints and the answer. */
export class Tutor {
  /** @type {Explanation | undefined} */
  #explanation;
  /** @type {number | null} */
  #index = null;
  /** @type {Answer | undefined} */
  #answer;
  /** @type {Frame | undefined} */
  #hint;
  #isAsking = false;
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

  /** The solution, while it is shown over the player's marks. */
  get answer() {
    return this.#answer;
  }

  get frames() {
    return this.#explanation?.frames ?? [];
  }

  get groundwork() {
    return this.#explanation?.groundwork ?? 0;
  }

  get isShowingSteps() {
    return this.#index !== null;
  }

  get hasUnread() {
    return this.#index !== null && this.#index < this.frames.length - 1;
  }

  /** What is being said and lit just now, if anything. */
  get frame() {
    return this.#index === null
      ? (this.#explanation?.look ?? this.#hint)
      : this.frames[this.#index];
  }

  /** What the next press does. */
  get nextLabel() {
    if (this.#explanation?.kind === "mistake")
      return gettext("Go back to my last correct position");
    if (this.#explanation?.kind === "stalled") return gettext("Hint");
    if (!this.#explanation) return gettext("Explain");
    return this.isShowingSteps ? gettext("Make the move") : gettext("Why?");
  }

  advance() {
    const play = this.#play;
    if (!this.#isAsking && play.takesMoves)
      withConsent(play, gettext("Explain"), () => this.#advance());
  }

  hint() {
    withConsent(this.#play, gettext("Hint"), () => this.#giveHint());
  }

  reveal() {
    withConsent(this.#play, gettext("Reveal"), () => this.#reveal());
  }

  async #advance() {
    const play = this.#play;
    const { explanation } = this;
    if (explanation?.kind === "stalled") return this.hint();
    if (explanation?.kind === "steps" && !this.isShowingSteps) return this.show(this.groundwork);

    this.#isAsking = true;
    if (explanation?.kind === "mistake") await play.ask("go-back");
    else if (explanation) await play.ask("follow", { edits: explanation.edits ?? "" });
    const reply = explanation ? undefined : await play.ask("explain");
    this.#isAsking = false;
    this.forget();
    this.#explanation = reply?.explanation;
    if (this.#explanation) play.board.viewport.fitForNow();
    this.#draw();
  }

  /** @param {number} index */
  show(index) {
    this.#index = Math.max(0, Math.min(index, this.frames.length - 1));
    this.#draw();
  }

  /** @param {number} by */
  step(by) {
    this.show((this.#index ?? 0) + by);
  }

  /** Goes back to where to look. The caller draws. */
  leaveSteps() {
    this.#index = null;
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

  forget() {
    const play = this.#play;
    const focus = play.board.target(this.frame?.focus) ?? play.gesture.cursor;
    this.#explanation = this.#hint = undefined;
    this.#index = null;
    if (!play.isFinished) play.board.viewport.restoreZoom(focus);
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

/**
 * Gives help, but asks first if that would cost the run its time or its score.
 * @param {Play} play
 * @param {string} label
 * @param {() => unknown} help
 */
function withConsent(play, label, help) {
  const { settings } = play.app;
  const { helpCost } = play.state;
  if (!helpCost || !settings.values.asksBeforeHelp) return help();

  let asksBeforeHelp = true;
  const stopAsking = toggle(gettext("Don’t ask again"), false, (isOn) => {
    asksBeforeHelp = !isOn;
  });
  confirm(gettext("Take help?"), html`<p>${helpCost}</p>${stopAsking}`, label, () => {
    if (!asksBeforeHelp) settings.change({ asksBeforeHelp });
    play.focusCursor();
    help();
  });
}
