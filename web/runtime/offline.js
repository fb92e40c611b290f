// Offline play and updates. A release that has arrived takes over only when asked, and when no tab is in a game.

import { html } from "lit-html";
import { openDialog } from "../ui/dialog.js";
import { t } from "../ui/i18n.js";
import { PREFIX } from "./files.js";
import { IS_SINGLE_FILE } from "./source.js";

const GAME_LOCK = `${PREFIX}playing`;
const OUTSIDE_A_GAME = ["loading", "menu", "over", "error", "elsewhere"];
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

/** @param {ServiceWorkerRegistration} registration */
function applyUpdate(registration) {
  navigator.locks.request(GAME_LOCK, { ifAvailable: true }, async (lock) => {
    if (!lock) {
      openDialog({ name: "update", title: () => t("update.title"), body: () => html`<p>${t("update.busy")}</p>` });
      return;
    }
    registration.waiting?.postMessage("take-over");
    await new Promise((resolve) => setTimeout(resolve, TAKE_OVER_MS)); // The reload comes first, and frees the lock.
  });
}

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

/** @typedef {{onReady(): void, onUpdate(apply: () => void): void}} Listeners */

/** @param {Listeners} listeners */
async function watch({ onReady, onUpdate }) {
  const { serviceWorker } = navigator;
  holdLockDuringGames().catch(() => {});

  // Registering again would fail offline. The worker of an enclosing folder is not ours.
  const earlier = await serviceWorker.getRegistration();
  const isOurs = earlier?.active && earlier.scope === new URL(".", location.href).href;
  const registration = isOurs ? earlier : await serviceWorker.register("service-worker.js", { updateViaCache: "none" });

  let first = registration.active;
  let saidReady = false;
  async function review() {
    const { active, waiting, installing } = registration;
    for (const worker of [active, waiting, installing]) worker?.addEventListener("statechange", review);
    first ??= active;
    // The old release's files go when another takes over, so every tab that ran it starts again.
    if (active && active !== first) return untilPlayingIs(false).then(() => location.reload());
    if (active && waiting) onUpdate(() => applyUpdate(registration));
    if (active?.state === "activated" && !saidReady && (await isWhole(active)) && !saidReady) {
      saidReady = true;
      onReady();
    }
  }
  registration.addEventListener("updatefound", review);
  addEventListener("online", review);
  setInterval(() => registration.update().catch(() => {}), UPDATE_CHECK_MS);
  await review();
}

/**
 * Where there can be no service worker (plain HTTP, blocked storage), the game plays on and is never called ready.
 * @param {Listeners} listeners
 */
export function watchOffline(listeners) {
  if (!IS_SINGLE_FILE) watch(listeners).catch(() => {});
  else if (location.protocol === "file:") listeners.onReady();
}
