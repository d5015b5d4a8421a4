/** @import { App } from "../app.js" */
import { isEmbedded } from "./embedder.js";

/** Asks the browser never to evict the saves. Safari otherwise does, after seven days unvisited. */
export class Persistence {
  /** @type {"unasked" | "asking" | "granted" | "refused"} */
  state = "unasked";
  /** Whether the advice that follows a refusal is on screen. */
  isAdvising = false;
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
  }

  /** Waits for something worth keeping, since Firefox puts the question to the player. */
  async follow() {
    const { play, screen, settings } = this.#app;
    const isOverview = screen?.kind === "home" || screen?.kind === "atlas";
    const hasProgress = play ? play.state.canUndo : isOverview && screen.hasProgress;
    if (isEmbedded || !hasProgress) return;
    if (this.state === "unasked") {
      this.state = "asking";
      const isGranted = await navigator.storage?.persist?.().catch(() => false);
      this.state = isGranted ? "granted" : "refused";
      this.#app.draw();
    } else if (this.state === "refused" && isOverview && !settings.values.knowsOfEviction) {
      this.isAdvising = true;
      // An atlas may be scrolled past it.
      if (screen.kind === "home") settings.change({ knowsOfEviction: true });
    }
  }

  dismissAdvice() {
    this.isAdvising = false;
    this.#app.settings.change({ knowsOfEviction: true });
    this.#app.draw();
  }
}
