/** @import { Op } from "./client.js" */

/**
 * Adds the time at which the player acted, however long the request then waits.
 * @template {{op: Op}} R
 * @param {R} request
 */
export function stamped(request) {
  const now = new Date();
  const tick = Math.round(performance.now());
  return { now: now.getTime(), tick, today: localDate(now), utcOffset: offset(now), ...request };
}

/**
 * Returns the player's date, such as 2027-01-31.
 * @param {Date} now
 */
export function localDate(now) {
  return new Date(now.getTime() + offset(now) * 60_000).toISOString().slice(0, 10);
}

/** @param {Date} now */
function offset(now) {
  return -Math.round(now.getTimezoneOffset());
}

/** Returns the chance that a request brings along, since the engine has none of its own. */
export function entropy() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
