// The page's side of Python's worker: starting it, and calling it one step at a time, each with a time limit.

import runtime from "virtual:runtime";
import workerPath from "virtual:worker-path";
import { PREFIX } from "../ports/prefix.js";
import { LoadFailure } from "./failure.js";
import { CACHE_NAME } from "./files.js";
import { addressOf, hasServiceWorker, IS_SINGLE_FILE, readText } from "./source.js";

/** @typedef {{call(step: string, argument?: unknown): Promise<any>, stop(): void}} Python */
/** @typedef {(news: {progress?: number, wantsSnapshot?: boolean}) => void} OnNews */

const TIMEOUT_SECONDS = 120;
const SNAPSHOT_DELAY_MS = 5000;

/** @type {(url: string, name: string, onNews: OnNews) => Python} */
function connect(url, name, onNews) {
  const worker = new Worker(url, { name });
  let silentSeconds = 0;
  /** @type {LoadFailure | null} */
  let ending = null;
  /** @type {{resolve(result: unknown): void, reject(failure: LoadFailure): void} | null} */
  let caller = null;

  /** @param {LoadFailure} failure */
  function end(failure) {
    ending ??= failure;
    worker.terminate();
    caller?.reject(ending);
  }

  worker.onerror = (event) => {
    event.preventDefault();
    end(new LoadFailure("worker", event.message ?? "the worker's script did not load"));
  };
  worker.onmessage = ({ data }) => {
    silentSeconds = 0;
    if (data.lock) navigator.locks.request(data.lock, () => end(new LoadFailure("crashed", "the worker was ended")));
    else if (data.news) onNews(data.news);
    else if (data.failure) end(new LoadFailure(data.failure.kind, data.failure.detail));
    else caller?.resolve(data.result);
  };

  return {
    stop: () => worker.terminate(),
    call(step, argument) {
      if (ending) return Promise.reject(ending);
      // Counted in ticks, so that time while a phone has the page frozen doesn't count.
      const tick = () => ++silentSeconds > TIMEOUT_SECONDS && end(new LoadFailure("stalled", "no answer"));
      const clock = setInterval(tick, 1000);
      worker.postMessage({ step, argument });
      return new Promise((resolve, reject) => (caller = { resolve, reject })).finally(() => clearInterval(clock));
    },
  };
}

/** From disk, or from a host that gives scripts the wrong type, a worker can only be made from its text. */
async function workerFromText() {
  const text = await readText(workerPath).catch((error) => {
    throw new LoadFailure(error instanceof TypeError ? "network" : "missing", error);
  });
  return URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
}

/** @type {(onNews: OnNews, distrustCaches: boolean, fromText?: boolean) => Promise<Python>} */
async function startWorker(onNews, distrustCaches, fromText = IS_SINGLE_FILE) {
  const setup = {
    addresses: Object.fromEntries(Object.entries(runtime).map(([part, { path }]) => [part, addressOf(path)])),
    cacheName: IS_SINGLE_FILE ? null : CACHE_NAME,
    storeName: `${PREFIX}python`,
    isServed: hasServiceWorker(),
    distrustCaches,
  };
  // A message is held back until the page's thread is next free, but a worker knows its name at once.
  const python = fromText
    ? connect(await workerFromText(), "", onNews)
    : connect(workerPath, JSON.stringify(setup), onNews);
  try {
    await python.call("start", setup);
    return python;
  } catch (failure) {
    const { kind } = /** @type {LoadFailure} */ (failure);
    if (kind === "worker" && !fromText) return startWorker(onNews, distrustCaches, true);
    if (["wasm", "crashed"].includes(kind) && !distrustCaches) return startWorker(onNews, true, fromText);
    throw failure;
  }
}

/** Starts Python once more, unseen, so that the player's second visit already has a snapshot. */
async function prepareSnapshot() {
  const python = await startWorker(() => {}, false);
  await python.call("keepSnapshot").finally(python.stop);
}

/**
 * A worker that is ready for events.
 * @param {(fraction: number) => void} onProgress
 * @param {boolean} distrustCaches after a crash, in case a kept file is what is wrong
 */
export async function launch(onProgress, distrustCaches) {
  const lacking = ["WebAssembly", "Worker"].filter((name) => !(name in window));
  if (lacking.length) throw new LoadFailure("unsupported", lacking.join(", "));
  if (!IS_SINGLE_FILE && location.protocol === "file:")
    throw new LoadFailure("on-disk", "cribbage build --single-file");
  if (!IS_SINGLE_FILE && window.origin === "null") throw new LoadFailure("sandboxed", "allow-same-origin");
  const python = await startWorker(({ progress, wantsSnapshot }) => {
    if (progress) onProgress(progress);
    if (wantsSnapshot) setTimeout(() => prepareSnapshot().catch(() => {}), SNAPSHOT_DELAY_MS);
  }, distrustCaches);
  onProgress(1);
  return python;
}
