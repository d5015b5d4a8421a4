/** @import { Play } from "../play/play.js" */
/** @import { MomentReply, Review as Outline } from "../protocol.js" */

const MOVE_MS = 350;
const MOMENT_MS = 3500;

/** Replays a won puzzle a move at a time, and stops at what there is to learn from. */
export class Review {
  /** @type {Outline | undefined} */
  #outline;
  /** @type {MomentReply | undefined} */
  #moment;
  /** Before the first move, the summary is shown. */
  #index = -1;
  #isAsking = false;
  #isPlaying = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  /** Set while the review is open. */
  get outline() {
    return this.#outline;
  }

  get moment() {
    return this.#moment;
  }

  get index() {
    return this.#index;
  }

  get isPlaying() {
    return this.#isPlaying;
  }

  async open() {
    this.#outline = (await this.#play.ask("review")).review;
    this.#play.draw();
    /** @type {HTMLElement | null} */ (document.querySelector(".review-actions .primary"))?.focus();
  }

  /** The caller draws. */
  close() {
    this.#stop();
    this.#outline = this.#moment = undefined;
    this.#index = -1;
  }

  /**
   * Returns the nearest long pause or slip in a direction, if there is any.
   * @param {1 | -1} by
   */
  momentToward(by) {
    const places = (this.#outline?.moves ?? []).flatMap(({ kind }, index) =>
      (kind === "pause" || kind === "slip") && Math.sign(index - this.#index) === by ? [index] : [],
    );
    return places.at(by === 1 ? 0 : -1);
  }

  /** @param {number} index */
  seek(index) {
    this.#stop();
    this.#show(index);
  }

  togglePlaying() {
    if (this.#isPlaying) return this.seek(this.#index);
    this.#isPlaying = true;
    this.#show((this.#index + 1) % (this.#outline?.moves.length ?? 1));
  }

  #stop() {
    this.#isPlaying = false;
    clearTimeout(this.#timer);
  }

  /** @param {number} wanted */
  async #show(wanted) {
    const play = this.#play;
    const moves = this.#outline?.moves ?? [];
    const index = Math.max(-1, Math.min(wanted, moves.length - 1));
    this.#index = index;
    if (index < 0) this.#moment = undefined;
    play.draw();
    // A dragged slider asks only for the place that it has reached when the engine is free.
    if (this.#isAsking || index < 0) return;
    this.#isAsking = true;
    const { heading, frame } = await play.ask("review-move", { index });
    this.#isAsking = false;
    if (!this.#outline) return;
    if (index !== this.#index) return void this.#show(this.#index);
    this.#moment = heading && frame ? { heading, frame } : undefined;
    if (index === moves.length - 1 || !frame) this.#stop();
    const delay = frame?.technique ? MOMENT_MS : MOVE_MS;
    if (this.#isPlaying) this.#timer = setTimeout(() => this.#show(index + 1), delay);
    play.draw();
  }
}
