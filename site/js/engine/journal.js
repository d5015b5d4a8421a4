/** @import { Request } from "../types.js" */

const PREFIX = "lamplit-unanswered:";
const KEPT = ["shown", "move", "undo", "redo", "restart", "fill"];

/**
 * Keeps the moves that the engine has not answered yet, so that they outlive the tab: a page
 * that is closed while Python loads leaves them for the next one.
 */
export class Journal {
  #key = PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** @type {Request[]} */
  #requests = [];
  #isClaimed = false;

  /** @param {Request} request */
  add(request) {
    if (!KEPT.includes(request.op)) return;
    this.#requests.push(request);
    this.#claim();
    this.#write();
  }

  /** @param {Request} request */
  remove(request) {
    if (!this.#requests.includes(request)) return;
    this.#requests = this.#requests.filter((other) => other !== request);
    this.#write();
  }

  /**
   * Takes over what pages that are gone have left.
   * @returns {Promise<Request[]>}
   */
  async recover() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      if (keys.length === 0) return [];
      const alive = (await navigator.locks?.query())?.held?.map((lock) => lock.name) ?? [];
      return keys.filter((key) => !alive.includes(key)).flatMap(take);
    } catch {
      // Where storage is blocked, nothing was left.
      return [];
    }
  }

  /** Holds a lock, which shows other tabs that this one is alive, for as long as any move waits. */
  #claim() {
    if (this.#isClaimed) return;
    this.#isClaimed = true;
    navigator.locks
      ?.request(this.#key, async () => {
        while (this.#requests.length > 0) await new Promise((done) => setTimeout(done, 500));
        this.#isClaimed = false;
      })
      .catch(() => {});
  }

  #write() {
    try {
      if (this.#requests.length === 0) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, JSON.stringify(this.#requests));
    } catch {
      // The page already says that nothing will be remembered.
    }
  }
}

/**
 * @param {string} key
 * @returns {Request[]}
 */
function take(key) {
  const text = localStorage.getItem(key) ?? "[]";
  localStorage.removeItem(key);
  const left = JSON.parse(text).filter((/** @type {Request} */ each) => KEPT.includes(each.op));
  return left.map((/** @type {Request} */ each) => ({ ...each, recovered: true }));
}
