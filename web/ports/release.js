// Offline play and updates. A release that has arrived takes over only when asked, and when no tab is in a game.

import { PREFIX } from "../runtime/files.js";
import { IS_SINGLE_FILE, readText } from "../runtime/source.js";

/** @import { Signal } from "./index.js" */

const READY = "release.readyOffline";
const GAME_LOCK = `${PREFIX}playing`;
const OUTSIDE_A_GAME = ["loading", "menu", "page", "over", "error", "elsewhere"];
const UPDATE_CHECK_MS = 60 * 60 * 1000;
const TAKE_OVER_MS = 10_000;

const isPlaying = () => !OUTSIDE_A_GAME.includes(document.body.dataset.phase ?? "loading");

/** @param {boolean} playing */
function untilPlayingIs(playing) {
  return new Promise((resolve) => {
    const observer = new MutationObserver(check);
    function check() {
      if (isPlaying() !== playing) return;
      observer.disconnect();
      resolve(undefined);
    }
    observer.observe(document.body, { attributeFilter: ["data-phase"] });
    check();
  });
}

/** Every tab shares the lock while it is in a game, and an update needs it alone. */
async function holdLockDuringGames() {
  for (;;) {
    await untilPlayingIs(true);
    await navigator.locks.request(GAME_LOCK, { mode: "shared" }, () => untilPlayingIs(false));
  }
}

/** What Python has been told. One that starts again is told again. @type {Set<string>} */
const news = new Set();
let isWatching = false;

export const releasePort = {
  licences: () => readText("licences.txt"),

  /** Answers false if a tab is in a game. */
  update: () =>
    navigator.locks.request(GAME_LOCK, { ifAvailable: true }, async (lock) => {
      if (!lock) return false;
      (await navigator.serviceWorker.ready).waiting?.postMessage("take-over");
      await new Promise((resolve) => setTimeout(resolve, TAKE_OVER_MS)); // The reload comes first, and frees the lock.
      return true;
    }),
};

/**
 * Whether the cache holds the whole release, after mending it if it was evicted.
 * @param {ServiceWorker} worker
 * @returns {Promise<boolean>}
 */
function isWhole(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("repair", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** @param {(name: string) => void} tell */
async function watch(tell) {
  const { serviceWorker } = navigator;
  holdLockDuringGames().catch(() => {});

  // Registering again would fail offline. The worker of an enclosing folder is not ours.
  const earlier = await serviceWorker.getRegistration();
  const isOurs = earlier?.active && earlier.scope === new URL(".", location.href).href;
  const registration = isOurs ? earlier : await serviceWorker.register("service-worker.js", { updateViaCache: "none" });

  let first = registration.active;
  async function review() {
    const { active, waiting, installing } = registration;
    for (const worker of [active, waiting, installing]) worker?.addEventListener("statechange", review);
    first ??= active;
    // The old release's files go when another takes over, so every tab that ran it starts again.
    if (active && active !== first) return untilPlayingIs(false).then(() => location.reload());
    if (active && waiting) tell("release.waiting");
    if (active?.state === "activated" && !news.has(READY) && (await isWhole(active))) tell(READY);
  }
  registration.addEventListener("updatefound", review);
  addEventListener("online", review);
  setInterval(() => registration.update().catch(() => {}), UPDATE_CHECK_MS);
  await review();
}

/**
 * Where there can be no service worker (plain HTTP, blocked storage), the game plays on and is never called ready.
 * @param {Signal} signal
 */
export function watchReleases(signal) {
  if (IS_SINGLE_FILE && location.protocol === "file:") news.add(READY);
  for (const name of news) signal(name);
  if (IS_SINGLE_FILE || isWatching) return;
  isWatching = true;
  watch((name) => news.has(name) || (news.add(name) && signal(name))).catch(() => {});
}
