// sw.js: keeps one whole release for offline play. A newer one installs beside it and waits, so
// a puzzle in play is never interrupted and no page mixes the files of two releases.

import { PrecacheController, PrecacheRoute } from "workbox-precaching";

/**
 * @typedef {{postMessage: (message: string) => void}} Client
 * @typedef {{waitUntil: (work: Promise<unknown>) => void}} LastingEvent
 * @typedef {LastingEvent & {request: Request, respondWith: (response: Promise<Response>) => void}} FetchEvent
 * @typedef {LastingEvent & {data: unknown, source: Client | null}} MessageEvent
 * @typedef {{activate: LastingEvent, fetch: FetchEvent, message: MessageEvent}} Events
 * @typedef {object} Scope The part of a service worker's scope that is used here.
 * @property {{url: string, revision: string}[]} PRECACHE Written in by the build.
 * @property {{scope: string}} registration
 * @property {() => void} skipWaiting
 * @property {{claim: () => void, matchAll: (options: object) => Promise<(Client & {url: string})[]>}} clients
 * @property {<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void) => void} addEventListener
 */
const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

// Workbox names its cache after our scope, so copies under other paths keep their own.
// Its own fallback to the network would store the page without the rest, or refuse a newer page.
const copy = new PrecacheController({ fallbackToNetwork: false });
copy.precache(scope.PRECACHE);
const route = new PrecacheRoute(copy, { ignoreURLParametersMatching: [/./] });

scope.addEventListener("activate", () => scope.clients.claim());

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const asked = { event, request, url: new URL(request.url), sameOrigin: true };
  const params = route.match(asked);
  if (!params) return;
  event.respondWith(route.handler.handle({ ...asked, params }).catch(() => fetch(request)));
});

scope.addEventListener("message", (event) => {
  if (event.data === "refill") refill(event);
  if (event.data === "take-over") takeOver(event.source);
});

/**
 * Installs again, which fetches only what the cache has lost.
 * @param {LastingEvent} message
 */
function refill(message) {
  const installing = { type: "install", waitUntil: message.waitUntil.bind(message) };
  copy.install(installing).catch(() => {
    // The host is out of reach, or has a newer release, which installs by itself.
  });
}

/** @param {Client | null} asker */
async function takeOver(asker) {
  const everywhere = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tabs = everywhere.filter((tab) => tab.url.startsWith(scope.registration.scope));
  if (tabs.length <= 1) scope.skipWaiting();
  else asker?.postMessage("other-tabs");
}
