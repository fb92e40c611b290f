// A worker as something to call: one step at a time, each with a time limit.

import runtime from "virtual:runtime";
import { LoadFailure } from "./failure.js";
import { dataUrlOf, IS_SINGLE_FILE, readFile } from "./source.js";

/** @typedef {{call(step: string, argument?: unknown, transfer?: Transferable[]): Promise<any>, stop(): void}} Thread */

const PATIENCE_SECONDS = 120;

/**
 * @param {Worker} worker
 * @returns {Promise<any>}
 */
function nextAnswer(worker) {
  /** @type {number} */
  let clock;
  return new Promise((resolve, reject) => {
    // Counted in ticks, so that time while a phone has the page frozen doesn't count.
    let seconds = 0;
    clock = setInterval(() => ++seconds > PATIENCE_SECONDS && reject(new LoadFailure("stalled", "no answer")), 1000);
    worker.onmessage = ({ data }) => ("failure" in data ? reject(new Error(data.failure)) : resolve(data.result));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? "the worker's script did not load"));
    };
  }).finally(() => clearInterval(clock));
}

/**
 * @param {string} url
 * @returns {Promise<Thread>}
 */
async function startFrom(url) {
  const worker = new Worker(url, { type: "module" });
  await nextAnswer(worker).catch((error) => {
    worker.terminate();
    throw error;
  });
  return {
    call(step, argument, transfer = []) {
      worker.postMessage({ step, argument }, transfer);
      return nextAnswer(worker);
    },
    stop: () => worker.terminate(),
  };
}

export async function startThread() {
  if (!IS_SINGLE_FILE) {
    const thread = await startFrom(runtime.worker.path).catch(() => null);
    if (thread) return thread;
  }
  // From disk, or from a host that gives scripts the wrong type, a worker can only be made from its text.
  // If the file is missing instead, reading it says so.
  const script = new Blob([await readFile(runtime.worker, () => {})], { type: "text/javascript" });
  return startFrom(await dataUrlOf(script)).catch((error) => {
    throw error instanceof LoadFailure ? error : new LoadFailure("worker", error);
  });
}
