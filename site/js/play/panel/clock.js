/** @import { ClockReading } from "../../protocol.js" */
/** @import { Play } from "../play.js" */
import { html, nothing } from "lit-html";
import { AsyncDirective, directive } from "lit-html/async-directive.js";
import { gettext } from "../../messages.js";
import { iconButton } from "../../ui/widgets.js";

const TICK_MS = 250;

/** @param {Play} play */
export function clock({ app, state, pause }) {
  if (!state.clock || !app.settings.values.showsClock) return nothing;
  const time = html`<span class="clock" role="timer" aria-label=${gettext("Time")}>${runningTime(state.clock)}</span>`;
  if (!pause.isOffered) return time;
  // The button lies over the time, which a screen reader must still be able to reach.
  return html`<span class="pausable">
    ${time} ${iconButton("pause", gettext("Pause"), () => pause.take())}
  </span>`;
}

/** Shows a running time, carried on from Python's last reading. */
const runningTime = directive(
  class extends AsyncDirective {
    /** @type {ReturnType<typeof setInterval> | undefined} */
    #timer;

    /** @param {ClockReading} reading */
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

/** @param {ClockReading} reading */
function timeSince({ elapsed, now, tick, isPaused }) {
  const since = isPaused ? 0 : Math.max(0, Date.now() - now, performance.now() - tick);
  const seconds = Math.floor((elapsed + since) / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (/** @type {number} */ number) => String(number % 60).padStart(2, "0");
  const leading = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${leading}:${twoDigits(seconds)}`;
}
