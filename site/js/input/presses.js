// What can be told about a press from its events alone.

/** @typedef {{clientX: number, clientY: number}} ScreenPoint */

const FINGER_SPREAD_PX = 44;

/**
 * VoiceOver's presses have no size, and the wrong place and target (WebKit bug 222627). Only the
 * click that follows one is right. On Android a real finger can have no size either.
 * @param {PointerEvent} press
 */
export function isVirtual({ width, height }) {
  return width === 0 && height === 0 && !navigator.userAgent.includes("Android");
}

/**
 * @param {ScreenPoint} one
 * @param {ScreenPoint} other
 */
export function distance(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

/**
 * Tells whether a finger that aimed twice at one spot could have landed on both of these.
 * @param {ScreenPoint} one
 * @param {ScreenPoint} other
 */
export function isSameSpot(one, other) {
  return distance(one, other) < FINGER_SPREAD_PX;
}
