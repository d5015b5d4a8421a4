/** @import { Write } from "./protocol.js" */

/** @typedef {Record<string, string | null>} Entries */

const PREFIX = "lamplit:";

/** Keeps Python's texts in localStorage, without looking inside them. */
export class Saves {
  /** Why something is not being kept. @type {"blocked" | "full" | null} */
  fault = null;

  /** Writes that the browser has not taken yet, oldest first. @type {Map<string, string | null>} */
  #unsaved = new Map();

  /** Whether nothing has ever been kept here. */
  get isEmpty() {
    try {
      return !Object.keys(localStorage).some((key) => key.startsWith(PREFIX));
    } catch {
      return true;
    }
  }

  /** @param {string} key */
  read(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** @returns {Entries} Everything stored, or waiting to be. */
  readAll() {
    /** @type {Entries} */
    const entries = {};
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(PREFIX)) entries[key.slice(PREFIX.length)] = localStorage.getItem(key);
      }
    } catch {
      this.fault = "blocked";
    }
    return { ...entries, ...Object.fromEntries(this.#unsaved) };
  }

  /** Counts the characters in use. Other pages of this origin share the room, so theirs count too. */
  measure() {
    if (this.fault === "blocked") return 0;
    return Object.entries(localStorage).reduce(
      (sum, [key, text]) => sum + key.length + text.length,
      0,
    );
  }

  /**
   * Writes in order and stops at the first refusal, since a later write may replace
   * something that an earlier one was to copy to safety.
   * @param {Write[]} writes
   */
  write(writes) {
    for (const [key, text] of writes) this.#unsaved.set(key, text);
    try {
      for (const [key, text] of this.#unsaved) {
        put(key, text);
        this.#unsaved.delete(key);
      }
      this.fault = null;
    } catch (error) {
      this.fault = /** @type {Error} */ (error).name === "QuotaExceededError" ? "full" : "blocked";
    }
  }

  /**
   * Makes all of these writes or, without the room, none. Tells which.
   * @param {Write[]} writes
   */
  writeAllOrNone(writes) {
    const isFull = () => this.fault === "full";
    this.write([]);
    if (isFull()) return false;
    const before = writes.map(([key]) => this.read(key) ?? null);
    this.write(writes);
    if (!isFull()) return true;

    // Backwards, so that each text finds the room that it had.
    for (const [index, [key]] of [...writes.entries()].reverse()) {
      if (!this.#unsaved.delete(key)) put(key, before[index]);
    }
    this.fault = null;
    return false;
  }

  /**
   * Makes room, ahead of the writes that wait for it. A text that has changed meanwhile stays.
   * @param {Record<string, string>} texts
   * @returns {Entries} What has been removed.
   */
  discard(texts) {
    const keys = Object.keys(texts).filter((key) => this.read(key) === texts[key]);
    const waiting = [...this.#unsaved].filter(([key, text]) => text !== texts[key]);
    /** @type {Write[]} */
    const removals = keys.map((key) => [key, null]);
    this.#unsaved.clear();
    this.write([...removals, ...waiting]);
    return Object.fromEntries(removals);
  }

  /**
   * @param {(entries: Entries, unsaved: Record<string, string>) => void} listener Hears other
   *   tabs' writes, and what this one still had to write to the same keys.
   */
  watch(listener) {
    addEventListener("pagehide", () => this.write([]));
    addEventListener("storage", ({ key: storedKey, newValue }) => {
      if (!storedKey?.startsWith(PREFIX)) return;
      const key = storedKey.slice(PREFIX.length);
      const ours = this.#unsaved.get(key);
      this.#unsaved.delete(key);
      // The other tab may have made room.
      if (this.fault) this.write([]);
      listener({ [key]: newValue }, ours ? { [key]: ours } : {});
    });
  }
}

/**
 * @param {string} key
 * @param {string | null} text
 */
function put(key, text) {
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}
