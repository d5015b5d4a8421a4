/** @import { Reply, Request } from "../types.js" */

/**
 * @typedef {"loading" | "ready" | "failed"} EngineState
 * @typedef {{request: Request, resolve: (reply: Reply) => void, crashes: number}} Waiting
 */

/**
 * @typedef {object} EngineListener
 * @property {() => Request} greeting The first request to each new worker.
 * @property {(reply: Reply) => void} onReply Hears every reply before the next request goes out.
 * @property {() => void} onStateChange
 */

const LOAD_TIMEOUT_MS = 120_000;
const REPLY_TIMEOUT_MS = 10_000;
const RETRY_DELAYS_MS = [300, 2_000, 8_000];
const CRASH_ERROR = {
  code: "engine-crashed",
  message: "The puzzle engine could not do that. Everything before it is saved.",
};

/**
 * The page's end of the worker. Requests wait here until they are answered, so a worker that
 * is slow to load, or that dies, loses none of them.
 */
export class Engine {
  /** @type {EngineState} */
  state = "loading";
  /** Why the last worker was lost, until its successor is ready. @type {"load" | "crash" | null} */
  fault = null;

  /** @type {Waiting[]} */
  #queue = [];
  /** @type {Worker | undefined} */
  #worker;
  #isBusy = false;
  #failuresInARow = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #listener;

  /** @param {EngineListener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get isIdle() {
    return this.#queue.length === 0;
  }

  start() {
    this.#worker?.terminate();
    this.#setTimer(() => this.#fail("it did not load in time"), LOAD_TIMEOUT_MS);
    this.#setState("loading");
    try {
      this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
      this.#worker.onmessage = (event) => this.#receive(event.data);
      this.#worker.onerror = (event) => this.#fail(event.message ?? "its script did not load");
    } catch (error) {
      this.#fail(String(error));
    }
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  send(request) {
    return new Promise((resolve) => {
      this.#queue.push({ request, resolve, crashes: 0 });
      this.#sendNext();
    });
  }

  /** @param {{ready?: true, reply?: string, failure?: string}} message */
  #receive(message) {
    clearTimeout(this.#timer);
    if (message.failure !== undefined) {
      this.#fail(message.failure);
      return;
    }
    if (message.reply === undefined) {
      this.#queue.unshift({ request: this.#listener.greeting(), resolve: () => {}, crashes: 1 });
      this.fault = null;
      this.#setState("ready");
    } else {
      const reply = JSON.parse(message.reply);
      this.#failuresInARow = 0;
      this.#listener.onReply(reply);
      this.#queue.shift()?.resolve(reply);
      this.#isBusy = false;
    }
    this.#sendNext();
  }

  #sendNext() {
    const next = this.#queue[0];
    if (this.state !== "ready" || this.#isBusy || !next) return;
    this.#isBusy = true;
    this.#worker?.postMessage(JSON.stringify(next.request));
    // A worker that the browser has killed says nothing at all.
    this.#setTimer(() => this.#fail("it stopped answering"), REPLY_TIMEOUT_MS);
  }

  /** @param {string} reason */
  #fail(reason) {
    if (this.state === "failed") return;
    console.warn(`The engine failed: ${reason}`);
    this.#worker?.terminate();
    this.fault = this.state === "ready" ? "crash" : "load";
    // A request gets one more chance, in case it was not the cause.
    const suspect = this.#isBusy ? this.#queue[0] : undefined;
    if (suspect && ++suspect.crashes > 1) this.#queue.shift()?.resolve({ error: CRASH_ERROR });
    this.#isBusy = false;

    clearTimeout(this.#timer);
    const delay = RETRY_DELAYS_MS[this.#failuresInARow++];
    if (delay !== undefined) this.#setTimer(() => this.start(), delay);
    this.#setState("failed");
  }

  /**
   * @param {() => void} action
   * @param {number} delay
   */
  #setTimer(action, delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** @param {EngineState} state */
  #setState(state) {
    this.state = state;
    this.#listener.onStateChange();
  }
}
