/** @import { PlayState } from "../protocol.js" */
import { AsyncDirective, directive } from "lit-html/async-directive.js";

/** @typedef {NonNullable<PlayState["clock"]>} Reading */

const TICK_MS = 250;

/** Shows a running time, carried on from Python's last reading. */
export const runningTime = directive(
  class extends AsyncDirective {
    /** @type {ReturnType<typeof setInterval> | undefined} */
    #timer;

    /** @param {Reading} reading */
    render(reading) {
      clearInterval(this.#timer);
      this.#timer = setInterval(() => this.setValue(timeSince(reading)), TICK_MS);
      return timeSince(reading);
    }

    disconnected() {
      clearInterval(this.#timer);
    }
  },
);

/** @param {Reading} reading */
function timeSince({ elapsed, now, tick }) {
  const since = Math.max(0, Date.now() - now, performance.now() - tick);
  const seconds = Math.floor((elapsed + since) / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (/** @type {number} */ number) => String(number % 60).padStart(2, "0");
  const leading = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${leading}:${twoDigits(seconds)}`;
}
