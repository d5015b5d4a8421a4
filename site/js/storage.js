/** @import { Write } from "./types.js" */

const PREFIX = "lamplit:";

/** Keeps Python's texts in localStorage, without looking inside them. */
export class Saves {
  /** Whether the browser refuses to keep anything, or is full. */
  isFailing = false;

  /** Writes that the browser has not taken yet, oldest first. @type {Map<string, string | null>} */
  #unsaved = new Map();

  /** @param {string} key */
  read(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** @returns {Record<string, string | null>} Everything stored, or waiting to be. */
  readAll() {
    /** @type {Record<string, string | null>} */
    const entries = {};
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(PREFIX)) entries[key.slice(PREFIX.length)] = localStorage.getItem(key);
      }
    } catch {
      this.isFailing = true;
    }
    return { ...entries, ...Object.fromEntries(this.#unsaved) };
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
        if (text === null) localStorage.removeItem(PREFIX + key);
        else localStorage.setItem(PREFIX + key, text);
        this.#unsaved.delete(key);
      }
      this.isFailing = false;
    } catch {
      this.isFailing = true;
    }
  }

  /** @param {(entries: Record<string, string | null>) => void} listener Hears other tabs' writes. */
  watch(listener) {
    addEventListener("storage", ({ key, newValue }) => {
      if (key?.startsWith(PREFIX)) listener({ [key.slice(PREFIX.length)]: newValue });
    });
  }
}
