import { makeSnapshot } from "../engine/spawn.js";
import { gettext } from "../messages.js";
import { isEmbedded } from "./embedder.js";
import { release } from "./release.js";

export function hasOfflineCopy() {
  // A sandboxed page is refused even the question.
  if (isEmbedded || release.isOneFile || origin === "null") return false;
  return Boolean(navigator.serviceWorker?.controller);
}

/** Installs the offline copy, and knows when a newer release is waiting to replace it. */
export class Updates {
  /** The latest address that would not open. @type {{address: string, cause: string} | undefined} */
  refused;

  /** @type {ServiceWorkerRegistration | undefined} */
  #registration;
  #isStarted = false;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isWaiting() {
    return Boolean(this.#registration?.waiting) && hasOfflineCopy();
  }

  /** @param {boolean} lacksSnapshot */
  async start(lacksSnapshot) {
    if (this.#isStarted || isEmbedded || release.isOneFile) return;
    this.#isStarted = true;
    try {
      const registration = await navigator.serviceWorker.register("sw.js");
      const watch = () => registration.installing?.addEventListener("statechange", this.#onChange);
      registration.addEventListener("updatefound", watch);
      watch();
      // A browser may wipe the caches and yet keep the workers that filled them.
      registration.active?.postMessage("refill");
      registration.waiting?.postMessage("refill");
      this.#registration = registration;
      this.#onChange();
      // By then Python's files are in the copy, and are not downloaded again.
      if (lacksSnapshot) navigator.serviceWorker.ready.then(() => setTimeout(makeSnapshot, 1000));
    } catch {
      // Without a service worker, as over plain http, everything but offline play still works.
    }
  }

  /**
   * It may name a puzzle that was published since this copy was made.
   * @param {string} address
   * @param {string} cause
   */
  noteRefusal(address, cause) {
    this.refused = { address, cause };
    this.#registration?.update().catch(() => {
      // Offline, there is nothing newer to be had.
    });
  }

  /**
   * @param {string} [address] To open in the new release.
   * @returns {Promise<string>} Why not, unless the page reloads first.
   */
  apply(address) {
    const { serviceWorker } = navigator;
    serviceWorker.oncontrollerchange = () => {
      if (address) history.replaceState(null, "", address);
      location.reload();
    };
    this.#registration?.waiting?.postMessage("take-over");
    return new Promise((resolve) => {
      serviceWorker.onmessage = () =>
        resolve(gettext("Close Lamplit’s other tabs first, then update."));
    });
  }
}
