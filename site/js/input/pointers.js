/** @import { Play } from "../play/play.js" */
/** @import { Gesture } from "./gestures.js" */
import { isEmbedded } from "../host/embedder.js";
import { beginGesture } from "./gestures.js";

/** Follows the mouse, pen and fingers on a board. One makes a gesture; two pan and zoom. */
export class Pointers {
  /** The latest event of each pointer that is down. @type {Map<number, PointerEvent>} */
  #down = new Map();
  /** @type {Gesture | null} */
  #gesture = null;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
  }

  get isHeld() {
    return this.#gesture !== null;
  }

  /**
   * Keeps a drag from the browser, which would fling and then swallow the next tap. In a frame,
   * a drag that has no work to do is left to scroll the host's page.
   * @param {TouchEvent} event
   */
  claimTouch = (event) => {
    const isIdle = this.#gesture?.isPan && !this.#play.viewport.overflows;
    if (event.cancelable && !(isEmbedded && isIdle)) event.preventDefault();
  };

  cancel() {
    this.#gesture = null;
    this.#play.update({ draft: null });
  }

  /** @param {PointerEvent} event */
  press = (event) => {
    // The first pointer of a new touch proves that any earlier ones are gone.
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, event);
    if (this.#down.size > 1) return this.cancel();
    // With capture, the release is heard even far outside the board.
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    this.#gesture = beginGesture(this.#play, this.#play.viewport.pointAt(event), event);
  };

  /** @param {PointerEvent} event */
  move = (event) => {
    const previous = this.#down.get(event.pointerId);
    if (!previous) return;
    this.#down.set(event.pointerId, event);
    const other = [...this.#down.values()].find((pointer) => pointer !== event);
    if (other) this.#pinch(other, previous, event);
    else this.#gesture?.move(this.#play.viewport.pointAt(event), event);
  };

  /** @param {PointerEvent} event */
  release = (event) => {
    if (!this.#down.delete(event.pointerId)) return;
    const gesture = this.#gesture;
    this.#gesture = null;
    gesture?.release();
  };

  /** @param {PointerEvent} event */
  lose = (event) => {
    if (this.#down.delete(event.pointerId)) this.cancel();
  };

  /**
   * @param {PointerEvent} still
   * @param {PointerEvent} from
   * @param {PointerEvent} to
   */
  #pinch(still, from, to) {
    /** @param {PointerEvent} finger */
    const span = (finger) =>
      Math.max(1, Math.hypot(finger.clientX - still.clientX, finger.clientY - still.clientY));
    const middle = {
      clientX: (still.clientX + to.clientX) / 2,
      clientY: (still.clientY + to.clientY) / 2,
    };
    this.#play.viewport.panBy((to.clientX - from.clientX) / 2, (to.clientY - from.clientY) / 2);
    this.#play.viewport.zoomBy(span(to) / span(from), middle);
  }
}
