/** @import { Direction, Target } from "../protocol.js" */
/** @import { BoardView } from "./view.js" */
/** @import { Point, ScreenPoint } from "./viewport.js" */
import { distance, TAP_SLOP_PX, withLongPress } from "./long-press.js";

/**
 * @typedef {object} Press
 * @property {Point} point
 * @property {ScreenPoint & {timeStamp: number}} onScreen
 * @property {Target | undefined} target
 * @property {boolean} isMouse
 * @property {boolean} isSecondary Made with the right button, or a pen's eraser.
 */

/**
 * @typedef {object} Drag What one pointer does between press and release.
 * @property {(point: Point, event: PointerEvent) => void} move
 * @property {(event: PointerEvent) => void} release
 * @property {() => void} [cancel]
 * @property {boolean} [isPan]
 */

/**
 * @typedef {object} PressAnswer
 * @property {Drag} [drag] Without one, the board pans.
 * @property {() => void} [tap] For a press that would have panned, but stayed put.
 * @property {() => Drag} [longPress] Takes over if the pointer stays put for long.
 */

/**
 * @typedef {object} PointerListener
 * @property {(press: Press) => PressAnswer | undefined} [onPress]
 * @property {(target: Target) => void} [onClick] One that came with no press.
 * @property {boolean} [sharesScrolling] A drag with no work to do scrolls the page.
 * @property {() => boolean} [isResting] While so, fingers and the wheel are left to the page.
 */

// The left and right buttons, and a pen's eraser.
const MARKING_BUTTONS = [0, 2, 5];
const FINGER_SPREAD_PX = 44;

/** Follows the mouse, pen and fingers on a board. One makes a drag; two pan and zoom. */
export class Pointers {
  /** The latest event of each pointer that is down. @type {Map<number, PointerEvent>} */
  #down = new Map();
  /** @type {Drag | null} */
  #drag = null;
  /** Whether any pointer of the present touch has landed on the board. */
  #isOnBoard = false;
  /** The release of a press on the board, until its click comes. @type {PointerEvent | null} */
  #handled = null;
  #listening = new AbortController();
  #board;
  #viewport;
  #frame;
  #listener;

  /**
   * @param {BoardView} board
   * @param {HTMLElement} frame
   * @param {PointerListener} listener
   */
  constructor(board, frame, listener) {
    this.#board = board;
    this.#viewport = board.viewport;
    this.#frame = frame;
    this.#listener = listener;
    // On the whole page, since one finger of a pinch often misses the board.
    const { signal } = this.#listening;
    addEventListener("pointerdown", (event) => this.#press(event), { signal });
    addEventListener("pointermove", (event) => this.#move(event), { signal });
    addEventListener("pointerup", (event) => this.#release(event), { signal });
    addEventListener("pointercancel", (event) => this.#lose(event), { signal });
    frame.addEventListener("click", (event) => this.#click(event));
    frame.addEventListener("touchmove", (event) => this.#claimTouch(event), { passive: false });
    frame.addEventListener("wheel", (event) => this.#turnWheel(event), { passive: false });
  }

  get isHeld() {
    return this.#drag !== null;
  }

  /** Drops the drag under way, if any. */
  cancel() {
    const drag = this.#drag;
    this.#drag = null;
    drag?.cancel?.();
  }

  close() {
    this.#listening.abort();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.#handled = null;
    // The first pointer of a new touch proves that any earlier ones are gone.
    if (event.isPrimary) {
      this.#down.clear();
      this.#isOnBoard = false;
    }
    this.cancel();
    // These are left to their click, if one comes.
    if (isVirtual(event) || (this.#listener.isResting?.() && event.pointerType !== "mouse")) return;

    this.#down.set(event.pointerId, event);
    const surface = /** @type {Element} */ (event.target).closest("[data-board], [data-side]");
    if (!surface || !this.#frame.contains(surface)) return;
    this.#isOnBoard = true;
    if (!event.isPrimary) return;
    // With capture, the release is heard even far outside the page.
    surface.setPointerCapture(event.pointerId);
    this.#drag = this.#beginDrag(event);
  }

  /** @param {PointerEvent} event */
  #beginDrag(event) {
    const side = sideOf(event);
    if (side) return this.#pan(event, () => this.#viewport.panToward(side));
    if (!MARKING_BUTTONS.includes(event.button)) return this.#pan(event);
    const point = this.#viewport.pointAt(event);
    const answer = this.#listener.onPress?.({
      point,
      onScreen: event,
      target: this.#board.targetAt(point),
      isMouse: event.pointerType === "mouse",
      isSecondary: event.button !== 0,
    });
    const drag = answer?.drag ?? this.#pan(event, answer?.tap);
    return answer?.longPress ? withLongPress(event, drag, answer.longPress) : drag;
  }

  /**
   * Drags the board around. A press that stays put is a tap.
   * @param {PointerEvent} press
   * @param {() => void} [onTap]
   * @returns {Drag}
   */
  #pan(press, onTap) {
    let last = press;
    let isTap = true;
    return {
      isPan: true,
      move: (_point, event) => {
        isTap &&= distance(event, press) < TAP_SLOP_PX;
        if (isTap) return;
        this.#viewport.panBy(event.clientX - last.clientX, event.clientY - last.clientY);
        last = event;
      },
      release() {
        if (isTap) onTap?.();
      },
    };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const previous = this.#down.get(event.pointerId);
    if (!previous) return;
    this.#down.set(event.pointerId, event);
    const other = [...this.#down.values()].find((pointer) => pointer !== event);
    if (other && this.#isOnBoard) this.#pinch(other, previous, event);
    else this.#drag?.move(this.#viewport.pointAt(event), event);
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#down.delete(event.pointerId) || !this.#isOnBoard) return;
    const drag = this.#drag;
    this.#drag = null;
    this.#handled = event;
    drag?.release(event);
  }

  /** @param {PointerEvent} event */
  #lose(event) {
    if (this.#down.delete(event.pointerId)) this.cancel();
  }

  /**
   * A click that no press has handled acts on its own target. Screen readers and voice control
   * make those, with any `detail`, and so does the tap that engages a frame.
   * @param {MouseEvent} event
   */
  #click(event) {
    const handled = this.#handled;
    this.#handled = null;
    // A drag ends with no click, so a release can be left over from one.
    if (handled && event.detail > 0 && isSameSpot(handled, event)) return;
    const side = sideOf(event);
    const target = this.#board.targetOf(event);
    if (side) this.#viewport.panToward(side);
    if (target) this.#listener.onClick?.(target);
  }

  /**
   * Keeps a drag from the browser, which would fling and then swallow the next tap.
   * @param {TouchEvent} event
   */
  #claimTouch(event) {
    const isIdle = !this.#isOnBoard || (this.#drag?.isPan && !this.#viewport.overflows);
    if (event.cancelable && !(this.#listener.sharesScrolling && isIdle)) event.preventDefault();
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    if (event.ctrlKey) {
      // A touchpad's pinch arrives this way too.
      event.preventDefault();
      this.#viewport.zoomBy(Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 100), event);
    } else if (sideOf(event) && !this.#listener.isResting?.()) {
      // An arrow lies over the part that scrolls, not in it.
      event.preventDefault();
      this.#viewport.panBy(-event.deltaX, -event.deltaY);
    }
  }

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
    this.#viewport.panBy((to.clientX - from.clientX) / 2, (to.clientY - from.clientY) / 2);
    this.#viewport.zoomBy(span(to) / span(from), middle);
  }
}

/**
 * Returns the side whose arrow an event is on, if any.
 * @param {Event} event
 */
function sideOf({ target }) {
  const side = /** @type {Element} */ (target).closest("[data-side]")?.getAttribute("data-side");
  return /** @type {Direction | undefined} */ (side);
}

/**
 * VoiceOver's presses have no size, and the wrong place and target (WebKit bug 222627). Only the
 * click that follows one is right. On Android a real finger can have no size either.
 * @param {PointerEvent} press
 */
export function isVirtual({ width, height }) {
  return width === 0 && height === 0 && !navigator.userAgent.includes("Android");
}

/**
 * Tells whether a finger that aimed twice at one spot could have landed on both of these.
 * @param {ScreenPoint} one
 * @param {ScreenPoint} other
 */
export function isSameSpot(one, other) {
  return distance(one, other) < FINGER_SPREAD_PX;
}
