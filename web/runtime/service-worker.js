// Serves one release, whole, with or without a network. A new release installs beside it and waits its turn.

import { download, plainHeaders } from "./download.js";
import { CACHE_NAME } from "./files.js";

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = new URL(".", location.href).href;

// Files whose names are the same in every release are kept apart by a query.
const keyOf = (/** @type {string} */ path) => `${FOLDER}${path}${path.includes("/") ? "" : `?release=${RELEASE.id}`}`;
const PATHS = ["index.html", ...RELEASE.files.map((file) => file.path)];

async function downloadIndex() {
  // Some hosts add to a page, so it is known by the release it names, not by a hash.
  const response = await fetch("index.html", { cache: "no-cache" });
  const bytes = await response.arrayBuffer();
  const text = new TextDecoder().decode(bytes);
  if (!response.ok || !text.includes(RELEASE.id) || !text.includes("</html>")) throw new Error("another index.html");
  return { bytes, headers: plainHeaders(response) };
}

/** Fetches whatever the cache lacks, and fails unless the release is then complete. */
async function fill() {
  const cache = await caches.open(CACHE_NAME);
  const cached = new Set((await cache.keys()).map((request) => request.url));
  const lacking = PATHS.filter((path) => !cached.has(keyOf(path)));
  await Promise.all(
    lacking.map(async (path) => {
      const file = RELEASE.files.find((each) => each.path === path);
      const { bytes, headers } = await (file ? download(file, path) : downloadIndex());
      await cache.put(keyOf(path), new Response(bytes, { headers }));
    }),
  );
}

async function dropOtherReleases() {
  if (scope.registration.installing) return; // Its files are arriving; it will tidy up in its turn.
  const cache = await caches.open(CACHE_NAME);
  const ours = new Set(PATHS.map(keyOf));
  const others = (await cache.keys()).filter((request) => !ours.has(request.url));
  await Promise.all(others.map((request) => cache.delete(request)));
}

/**
 * @param {string} path
 * @param {Request} request
 */
async function serve(path, request) {
  const cached = await caches
    .open(CACHE_NAME)
    .then((cache) => cache.match(keyOf(path)))
    .catch(() => null);
  return cached ?? fetch(request);
}

scope.addEventListener("install", (event) => event.waitUntil(fill()));

scope.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases().then(() => scope.clients.claim())));

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  const path = address.slice(FOLDER.length) || "index.html";
  const ours = address.startsWith(FOLDER) && PATHS.includes(path);
  if (ours && request.method === "GET") event.respondWith(serve(path, request));
});

scope.addEventListener("message", (event) => {
  if (event.data === "take-over") event.waitUntil(scope.skipWaiting());
  if (event.data === "repair") {
    const whole = fill().then(
      () => true,
      () => false,
    );
    event.waitUntil(whole.then((answer) => event.ports[0].postMessage(answer)));
  }
});
