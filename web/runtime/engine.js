// Sends the page's requests to Python. A request carries all that it needs, so after a crash it is simply asked again.

import { LoadFailure, Refusal } from "./failure.js";
import { launch } from "./launch.js";

export { LoadFailure, Refusal };

/** @import { Operations } from "../generated/protocol/operations.js" */

/** @typedef {keyof Operations} Op */
/** @typedef {{[Name in Op]: {op: Name} & Operations[Name]["request"]}[Op]} AnyRequest */
/** @typedef {<Name extends Op>(request: {op: Name} & AnyRequest) => Promise<Operations[Name]["reply"]>} Ask */
/** @typedef {{ready: Promise<void>, ask: Ask}} Engine `ask` rejects with a `Refusal` for bad input */

const MOST_RESTARTS = 2;

let reported = 0;
/** @type {(fraction: number) => void} */
let listener = () => {};
/** @type {ReturnType<typeof launch> | null} */
let launchedEarly = null;

/** How far Python has loaded, from 0 to 1. */
export const loadedFraction = () => reported;

function launchWithProgress() {
  reported = 0;
  return launch((fraction) => {
    if (fraction < 1 && fraction < reported + 0.005) return;
    reported = fraction;
    listener(fraction);
  }, false);
}

/** The first `startEngine` takes over what this has begun, and hears of any failure. */
export function startEngineEarly() {
  launchedEarly = launchWithProgress();
  launchedEarly.catch(() => {});
}

/**
 * @param {{onProgress?: (fraction: number) => void}} [listeners]
 * @returns {Engine}
 */
export function startEngine({ onProgress = () => {} } = {}) {
  listener = onProgress;
  /** @type {ReturnType<typeof launch> | null} */
  let running = launchedEarly ?? launchWithProgress();
  launchedEarly = null;
  const ready = running.then(() => {});
  /** @type {Promise<unknown>} */
  let queue = ready.catch(() => {});

  /** @type {(request: string, file?: unknown) => Promise<string>} */
  async function answer(request, file) {
    await ready;
    for (let restarts = 0; ; restarts++) {
      const starting = running ?? launch(() => {}, restarts === MOST_RESTARTS);
      running = null;
      const worker = await starting;
      try {
        const reply = await worker.call("ask", { request, file });
        running = starting;
        return reply;
      } catch (error) {
        worker.stop();
        if (restarts === MOST_RESTARTS) throw new LoadFailure("crashed", error);
      }
    }
  }

  return {
    ready,
    async ask(request) {
      // A file's bytes travel beside the JSON.
      const file = "file" in request && request.file instanceof Uint8Array ? request.file : undefined;
      const text = JSON.stringify(file ? { ...request, file: undefined } : request);
      const answered = queue.then(() => answer(text, file));
      queue = answered.catch(() => {});
      const reply = JSON.parse(await answered);
      if (reply?.error) throw new Refusal(reply.error);
      return reply;
    },
  };
}
