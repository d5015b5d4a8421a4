/** @import { Occasion } from "../protocol.js" */
/** @import { Play } from "./play.js" */
import { gettext } from "../messages.js";

const SHOWN_FOR_MS = 10_000;

/** Teaches each quicker way once, under the board, just after the player took the slower one. */
export class Tips {
  /** @type {{key: string, text: string} | undefined} */
  #tip;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  /** @param {Occasion} occasion The caller draws. */
  offer(occasion) {
    const tip = this.#play.controls.tips?.[occasion];
    // These are about pointers. Keys are shown on their buttons.
    if (!tip || document.documentElement.matches("[data-keys], [data-gamepad]")) return;
    this.#queue(
      this.#key(occasion),
      matchMedia("(pointer: coarse)").matches ? tip.touch : tip.mouse,
    );
  }

  /** The player has undone several moves running. The caller draws. */
  offerTrial() {
    const text = gettext(
      "Trying something out? Begin a trial in the menu, then keep or drop it all.",
    );
    // What was taught of the move that is now undone has had its turn.
    if (this.#timer && this.#tip?.key !== "trial") this.#clear();
    this.#queue("trial", text);
  }

  /** @param {Occasion} occasion The player has found the quicker way. The caller draws. */
  drop(occasion) {
    const key = this.#key(occasion);
    this.#markTaught(key);
    if (this.#tip?.key === key) this.#clear();
  }

  /** Returns the tip that waits, if any. It counts as taught from now, since it is being shown. */
  take() {
    if (this.#tip && !this.#timer) {
      this.#markTaught(this.#tip.key);
      this.#timer = setTimeout(() => {
        this.#clear();
        this.#play.draw();
      }, SHOWN_FOR_MS);
    }
    return this.#tip?.text;
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #queue(key, text) {
    const { showsTips, taught } = this.#play.app.settings.values;
    if (showsTips && !taught.includes(key)) this.#tip ??= { key, text };
  }

  #clear() {
    clearTimeout(this.#timer);
    this.#tip = this.#timer = undefined;
  }

  /** @param {Occasion} occasion */
  #key(occasion) {
    return `${this.#play.screen.game}:${occasion}`;
  }

  /** @param {string} key */
  #markTaught(key) {
    const { settings } = this.#play.app;
    const { taught } = settings.values;
    if (!taught.includes(key)) settings.change({ taught: [...taught, key] });
  }
}
