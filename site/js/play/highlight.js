/** @import { Shape, Target } from "../protocol.js" */
/** @import { Play } from "./play.js" */

/** What an expert sees from the selected target. The engine is asked again as either changes. */
export class Highlight {
  /** @type {Shape[]} */
  shapes = [];

  /** @type {Target | undefined} */
  #target;
  /** The target and the revision of the board that were last asked about. */
  #asked = "";
  #isAsking = false;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  /** @param {Target | undefined} target */
  follow(target) {
    const play = this.#play;
    if (target !== this.#target) {
      this.shapes = [];
      this.#asked = "";
    }
    this.#target = target;
    const question = `${target?.cell} ${play.state.board.revision}`;
    // Moves come first.
    const mustWait = this.#isAsking || play.pending.length > 0 || play.app.engine.state !== "ready";
    if (!target || question === this.#asked || mustWait) return;
    this.#asked = question;
    this.#ask(target);
  }

  /** @param {Target} target */
  async #ask(target) {
    const play = this.#play;
    this.#isAsking = true;
    const { highlight } = await play.ask("highlight", { cell: target.cell });
    this.#isAsking = false;
    if (target === this.#target) this.shapes = highlight?.shapes ?? [];
    if (this.shapes.length > 0) play.tips.offer("highlight");
    play.say(target === this.#target && highlight ? highlight.spoken : "");
  }
}
