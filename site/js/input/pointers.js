/** @import { App } from "../app.js" */
/** @import { Play } from "../play/play.js" */
/** @import { Gesture } from "./gestures.js" */
import { isEmbedded } from "../host/embedder.js";
import { isResting } from "../host/engagement.js";
import { beginGesture, sideOf } from "./gestures.js";
import { distance, isSameSpot, isVirtual } from "./presses.js";

/**
 * Listens to the whole page, since one finger of a pinch often misses the board.
 * @param {App} app
 */
export function listenToPointers(app) {
  addEventListener("pointerdown", (event) => app.play?.pointers.press(event));
  addEventListener("pointermove", (event) => app.play?.pointers.move(event));
  addEventListener("pointerup", (event) => app.play?.pointers.release(event));
  addEventListener("pointercancel", (event) => app.play?.pointers.lose(event));
}

/** Follows the mouse, pen and fingers on a board. One makes a gesture; two pan and zoom. */
export class Pointers {
  /** The latest event of each pointer that is down. @type {Map<number, PointerEvent>} */
  #down = new Map();
  /** @type {Gesture | null} */
  #gesture = null;
  /** Whether any pointer of the present touch has landed on the board. */
  #isOnBoard = false;
  /** The release of a press on the board, until its click comes. @type {PointerEvent | null} */
  #handled = null;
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
    const isIdle = !this.#isOnBoard || (this.#gesture?.isPan && !this.#play.viewport.overflows);
    if (event.cancelable && !(isEmbedded && isIdle)) event.preventDefault();
  };

  cancel() {
    this.#gesture = null;
    this.#play.update({ draft: null });
  }

  /** @param {PointerEvent} event */
  press(event) {
    this.#handled = null;
    // The first pointer of a new touch proves that any earlier ones are gone.
    if (event.isPrimary) {
      this.#down.clear();
      this.#isOnBoard = false;
    }
    if (this.isHeld) this.cancel();
    // These are left to their click, if one comes.
    if (isVirtual(event) || (isResting() && event.pointerType !== "mouse")) return;

    this.#down.set(event.pointerId, event);
    const surface = /** @type {Element} */ (event.target).closest("[data-board], [data-side]");
    if (!surface) return;
    this.#isOnBoard = true;
    if (!event.isPrimary) return;
    // With capture, the release is heard even far outside the page.
    surface.setPointerCapture(event.pointerId);
    this.#gesture = beginGesture(this.#play, this.#play.viewport.pointAt(event), event);
  }

  /** @param {PointerEvent} event */
  move(event) {
    const previous = this.#down.get(event.pointerId);
    if (!previous) return;
    this.#down.set(event.pointerId, event);
    const other = [...this.#down.values()].find((pointer) => pointer !== event);
    if (other && this.#isOnBoard) this.#pinch(other, previous, event);
    else this.#gesture?.move(this.#play.viewport.pointAt(event), event);
  }

  /** @param {PointerEvent} event */
  release(event) {
    if (!this.#down.delete(event.pointerId) || !this.#isOnBoard) return;
    const gesture = this.#gesture;
    this.#gesture = null;
    this.#handled = event;
    gesture?.release();
  }

  /** @param {PointerEvent} event */
  lose(event) {
    if (this.#down.delete(event.pointerId) && this.isHeld) this.cancel();
  }

  /**
   * A click that no press has handled acts on its own target. Screen readers and voice control
   * make those, with any `detail`, and so does the tap that engages a frame.
   * @param {MouseEvent} event
   */
  click = (event) => {
    const handled = this.#handled;
    this.#handled = null;
    // A drag ends with no click, so a release can be left over from one.
    if (handled && event.detail > 0 && isSameSpot(handled, event)) return;
    const side = sideOf(event);
    const target = this.#play.targetOf(event);
    if (side) this.#play.viewport.panToward(side);
    if (target) this.#play.activate(target);
  };

  /**
   * @param {PointerEvent} still
   * @param {PointerEvent} from
   * @param {PointerEvent} to
   */
  #pinch(still, from, to) {
    /** @param {PointerEvent} finger */
    const span = (finger) => Math.max(1, distance(finger, still));
    const middle = {
      clientX: (still.clientX + to.clientX) / 2,
      clientY: (still.clientY + to.clientY) / 2,
    };
    this.#play.viewport.panBy((to.clientX - from.clientX) / 2, (to.clientY - from.clientY) / 2);
    this.#play.viewport.zoomBy(span(to) / span(from), middle);
  }
}
