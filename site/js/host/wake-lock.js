// Long enough for a hard think, but a phone that was put down still goes to sleep.
const IDLE_MS = 10 * 60_000;

/** Keeps the screen awake during play, where the browser allows. */
export class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  #isWanted = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  constructor() {
    // The browser takes it away whenever the tab is hidden.
    document.addEventListener("visibilitychange", () => {
      this.#release();
      this.follow(this.#isWanted);
    });
    // Safari grants it only just after a touch.
    addEventListener("pointerup", async () => {
      if (!this.#lock || (await this.#lock)?.released === false) return;
      this.#release();
      this.follow(this.#isWanted);
    });
  }

  /** @param {boolean} isWanted Said again at each sign of life. */
  follow(isWanted) {
    this.#isWanted = isWanted;
    clearTimeout(this.#timer);
    if (!isWanted || document.hidden) return this.#release();
    this.#timer = setTimeout(() => this.#release(), IDLE_MS);
    // A low battery or a host's policy may refuse it.
    this.#lock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  }

  #release() {
    this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
