// sw.js: keeps one whole release for offline play. A newer one installs beside it and waits, so
// a puzzle in play is never interrupted and no page mixes the files of two releases.

import { addRoute, precache } from "workbox-precaching";

/**
 * @typedef {{postMessage: (message: string) => void}} Client
 * @typedef {object} Scope The part of a service worker's scope that is used here.
 * @property {{url: string, revision: string}[]} PRECACHE Written in by the build.
 * @property {{scope: string}} registration
 * @property {() => void} skipWaiting
 * @property {{claim: () => void, matchAll: (options: object) => Promise<(Client & {url: string})[]>}} clients
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

// Workbox names its cache after our scope, so copies under other paths keep their own.
precache(scope.PRECACHE);
addRoute({ ignoreURLParametersMatching: [/./] });

addEventListener("activate", () => scope.clients.claim());

addEventListener("message", async (event) => {
  if (event.data !== "take-over") return;
  const everywhere = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = everywhere.filter((tab) => tab.url.startsWith(scope.registration.scope));
  if (tabs.length <= 1) scope.skipWaiting();
  else event.source?.postMessage("other-tabs");
});
