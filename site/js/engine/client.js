/** @import { DraftReply, Envelope, NewsReply, Operations, ReportReply, ScreenReply, Splice, Stamp, Write } from "../protocol.js" */
import { hasOfflineCopy } from "../host/updates.js";
import { gettext } from "../messages.js";
import { Journal } from "./journal.js";
import { spawnWorker } from "./spawn.js";
import { stamped } from "./stamp.js";

/** @typedef {keyof Operations} Op */
/**
 * @template {Op} O
 * @typedef {{op: O} & Operations[O][0]} Request
 */
/**
 * Any field may be missing: a request can be refused, or cancelled.
 * @template {Op} O
 * @typedef {Partial<Operations[O][1] & Envelope>} Reply
 */
/** @typedef {Envelope & NewsReply & ScreenReply & ReportReply & Partial<DraftReply>} AnyReply What can be read without knowing the op. */

/**
 * @typedef {"loading" | "ready" | "failed"} EngineState
 * @typedef {{request: {op: Op} & Stamp, resolve: (reply: AnyReply) => void, crashes: number}} Waiting
 */

/**
 * @typedef {object} EngineListener
 * @property {() => Request<"stored">} greeting The first request to each new worker.
 * @property {(reply: AnyReply, writes: Write[] | undefined) => void} onReply Hears every reply
 *   before the next request goes out.
 * @property {() => void} onChange Of the state or the progress.
 * @property {() => void} onEarlyQuestion One has been asked, and must wait for the start.
 * @property {(path: string) => Promise<string | undefined>} fetchFile One that the library lacks.
 */

const SILENT_LOAD_MS = 60_000;
const SILENT_REPLY_MS = 10_000;
const RETRY_DELAYS_MS = [300, 2_000, 8_000];
/** Unlike a move or an address, these have nothing to show until they are answered. @type {Op[]} */
const QUESTIONS = [
  "explain",
  "why",
  "hint",
  "reveal",
  "checkpoints",
  "describe",
  "result",
  "print",
  "booklet-offer",
  "new",
  "copy-to-editor",
];

/**
 * The page's end of the worker. Requests wait here until they are answered, so a worker that
 * is slow to load, or that dies, loses none of them.
 */
export class Engine {
  /** @type {EngineState} */
  state = "loading";
  /** Why the last worker was lost, until its successor is ready. @type {"load" | "crash" | null} */
  fault = null;
  percentLoaded = 0;
  /** Whether it started from a snapshot. */
  isRestored = false;
  journal = new Journal();

  /** @type {Pick<Envelope, "progress" | "percent">} */
  #work = {};
  /** @type {Waiting[]} */
  #queue = [];
  /** The long request, which the engine works on between the others. @type {Waiting | undefined} */
  #deferred;
  /** @type {Worker | undefined} */
  #worker;
  /** Of the latest write, from which the next may go on. */
  #lastText = "";
  #isBusy = false;
  /** A request that lacks a file. Later ones wait too, since they may be its moves. @type {Waiting | undefined} */
  #held;
  #failuresInARow = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #listener;

  /** @param {EngineListener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** How the long request is getting on, if there is one. Any question is long during the start. */
  get progress() {
    return this.#hasEarlyQuestion ? gettext("Lighting the lamp…") : this.#work.progress;
  }

  /** How much of it is done, once that is known. */
  get percentDone() {
    return this.#hasEarlyQuestion ? this.percentLoaded : this.#work.percent;
  }

  /** @param {Promise<unknown>} [turn] What must come first, before the engine is downloaded. */
  start(turn) {
    this.#worker?.terminate();
    this.#failIfSilentFor(SILENT_LOAD_MS);
    this.#setState("loading");
    try {
      this.#worker = spawnWorker(turn, this.#snapshotPolicy);
      this.#worker.onmessage = (event) => this.#receive(event.data);
      this.#worker.onerror = (event) => this.#fail(event.message ?? "its script did not load");
    } catch (error) {
      this.#fail(String(error));
    }
  }

  /**
   * @template {Op} O
   * @param {Request<O>} request
   * @returns {Promise<Reply<O>>} An empty reply if the request was long, and was cancelled.
   */
  async send(request) {
    if (request.op === "cancel" && this.#hasEarlyQuestion) return this.#withdrawQuestions();
    const sent = stamped(request);
    /** @type {AnyReply} */
    const reply = await new Promise((resolve) => {
      this.#queue.push({ request: sent, resolve, crashes: 0 });
      this.#dropHeldIfLeft();
      this.#sendNext();
      this.journal.add(sent);
      if (this.#hasEarlyQuestion && isQuestion(sent)) this.#listener.onEarlyQuestion();
    });
    this.journal.remove(sent);
    // The engine's own types vouch for the rest.
    return /** @type {Reply<O>} */ (reply);
  }

  get #hasEarlyQuestion() {
    return this.state === "loading" && this.#queue.some(({ request }) => isQuestion(request));
  }

  /** Help that was cancelled must not come later, and cost the run its time. */
  #withdrawQuestions() {
    for (const { request, resolve } of this.#queue) if (isQuestion(request)) resolve({});
    this.#queue = this.#queue.filter(({ request }) => !isQuestion(request));
    this.#listener.onChange();
    return {};
  }

  /** A snapshot is a part of the offline copy, and is under suspicion after any failure. */
  get #snapshotPolicy() {
    if (!hasOfflineCopy()) return undefined;
    return this.fault ? "drop" : "use";
  }

  /** @param {{percent?: number, ready?: true, isRestored?: boolean, reply?: string, failure?: string}} message */
  #receive({ percent, ready, isRestored, reply, failure }) {
    if (failure !== undefined) this.#fail(failure);
    if (percent !== undefined && this.state === "loading") {
      this.percentLoaded = percent;
      this.#failIfSilentFor(SILENT_LOAD_MS);
      this.#listener.onChange();
    }
    if (ready) {
      clearTimeout(this.#timer);
      this.#queue.unshift(unasked(this.#listener.greeting()));
      this.fault = null;
      this.isRestored = Boolean(isRestored);
      this.#setState("ready");
    }
    if (reply !== undefined) this.#answer(JSON.parse(reply));
    this.#sendNext();
  }

  /** @param {AnyReply} reply */
  #answer(reply) {
    clearTimeout(this.#timer);
    const waiting = this.#queue.shift();
    const isWork = waiting?.request.op === "work";
    if (waiting?.request.op !== "stored") this.#failuresInARow = 0;
    this.#work = { progress: reply.progress, percent: reply.percent };
    const writes = reply.writes?.map((splice) => this.#wholeWrite(splice));
    this.#listener.onReply(reply, writes);
    if (reply.deferred || !reply.progress) {
      this.#settle(this.#deferred, isWork ? reply : {});
      this.#deferred = reply.deferred ? waiting : undefined;
    }
    // A slice of work has nothing of its own to settle.
    if (!reply.deferred && !isWork) this.#settle(waiting, reply);
    // One slice at a time, and only when nothing else waits, so a move is never held up.
    if (reply.working && this.#queue.length === 0) this.#queue.push(unasked({ op: "work" }));
    this.#isBusy = false;
  }

  /**
   * Gives a request its reply or, if that asks for a file, fetches it and tries again.
   * @param {Waiting | undefined} waiting
   * @param {AnyReply} reply
   */
  async #settle(waiting, reply) {
    const path = reply.needs;
    if (!waiting || !path) return waiting?.resolve(reply);
    this.#held = waiting;
    this.#dropHeldIfLeft();
    const text = await this.#listener.fetchFile(path);
    if (this.#held !== waiting) return;
    this.#held = undefined;
    if (text === undefined) waiting.resolve(reply);
    else this.#queue.unshift(unasked({ op: "supply", path, text }), waiting);
    this.#sendNext();
  }

  /** A page that the player has left, and did nothing on, must not hold up the next. */
  #dropHeldIfLeft() {
    const held = this.#held?.request;
    const later = this.#queue.map((each) => each.request);
    if (held?.op !== "open" || !later.some(({ op }) => op === "open")) return;
    if (later.some(({ op }) => op === "move")) return;
    this.#held?.resolve({});
    this.#held = undefined;
  }

  /**
   * @param {Splice} splice
   * @returns {Write}
   */
  #wholeWrite([key, tail, shared]) {
    this.#lastText = tail === null ? "" : this.#lastText.slice(0, shared) + tail;
    return [key, tail === null ? null : this.#lastText];
  }

  #sendNext() {
    const next = this.#queue[0];
    if (this.state !== "ready" || this.#isBusy || this.#held || !next) return;
    this.#isBusy = true;
    this.#worker?.postMessage(JSON.stringify(next.request));
    this.#failIfSilentFor(SILENT_REPLY_MS);
  }

  /** @param {string} reason */
  #fail(reason) {
    if (this.state === "failed") return;
    console.warn(`The engine failed: ${reason}`);
    this.#worker?.terminate();
    this.fault = this.state === "ready" ? "crash" : "load";
    if (this.#isBusy) this.#giveOneMoreChance(this.#queue.shift());
    this.#giveOneMoreChance(this.#held);
    this.#giveOneMoreChance(this.#deferred);
    this.#held = this.#deferred = undefined;
    this.#work = {};
    this.#isBusy = false;

    clearTimeout(this.#timer);
    const delay = RETRY_DELAYS_MS[this.#failuresInARow++];
    if (delay !== undefined) this.#timer = setTimeout(() => this.start(), delay);
    else this.fault = "load";
    this.#setState("failed");
  }

  /** @param {Waiting | undefined} suspect A request that may or may not have caused a crash. */
  #giveOneMoreChance(suspect) {
    if (suspect && ++suspect.crashes === 1) this.#queue.unshift(suspect);
    else suspect?.resolve({ error: crashError() });
  }

  /**
   * A worker that the browser has killed says nothing at all.
   * @param {number} delay
   */
  #failIfSilentFor(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#fail("it stopped answering"), delay);
  }

  /** @param {EngineState} state */
  #setState(state) {
    this.state = state;
    this.#listener.onChange();
  }
}

/**
 * A request of the page's own, which nobody waits for and which is never tried twice.
 * @param {Request<"stored"> | Request<"work"> | Request<"supply">} request
 * @returns {Waiting}
 */
function unasked(request) {
  return { request: stamped(request), resolve: () => {}, crashes: 1 };
}

/** @param {{op: Op}} request */
function isQuestion({ op }) {
  return QUESTIONS.includes(op);
}

function crashError() {
  const message = gettext("The puzzle engine could not do that. Everything before it is saved.");
  return { code: "engine-crashed", message };
}
