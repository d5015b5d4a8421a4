/** @import { Drag } from "./pointers.js" */
/** @import { ScreenPoint } from "./viewport.js" */

export const LONG_PRESS_MS = 450;
export const TAP_SLOP_PX = 10;

/**
 * Lets another drag take over from the first if the pointer stays put for long.
 * @param {PointerEvent} press
 * @param {Drag} quick
 * @param {() => Drag} beginHeld
 * @returns {Drag}
 */
export function withLongPress(press, quick, beginHeld) {
  /** @type {Drag | undefined} */
  let held;
  const timer = setTimeout(() => {
    quick.cancel?.();
    held = beginHeld();
  }, LONG_PRESS_MS);

  /**
   * On a busy page the timer can overtake an event, so the event's own time has the last word.
   * @param {PointerEvent} event
   */
  function stopWaiting(event) {
    clearTimeout(timer);
    if (event.timeStamp - press.timeStamp >= LONG_PRESS_MS) return;
    held?.cancel?.();
    held = undefined;
  }

  return {
    get isPan() {
      return (held ?? quick).isPan;
    },
    move(point, event) {
      if (distance(event, press) >= TAP_SLOP_PX) stopWaiting(event);
      (held ?? quick).move(point, event);
    },
    release(event) {
      stopWaiting(event);
      (held ?? quick).release(event);
    },
    cancel() {
      clearTimeout(timer);
      (held ?? quick).cancel?.();
    },
  };
}

/**
 * @param {ScreenPoint} one
 * @param {ScreenPoint} other
 */
export function distance(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
