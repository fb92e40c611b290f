// Carries events to Python one at a time, and carries out each reply: storing first, then the page, then the rest.

import { setWaiting } from "./input-guard.js";
import { patch } from "./patch.js";

/** @import { AppEvent } from "./input.js" */
/** @import { Page } from "./patch.js" */
/** @typedef {{port: string, arguments: object, number?: number}} Effect */
/** @typedef {{page: Page | null, effects: Effect[], hasWork: boolean}} Reply */

/** These act on what is on the screen, so they wait for it. */
const isForScreen = (/** @type {Effect} */ { port }) => /^(page|table|sound)\./.test(port);
const isPlayers = (/** @type {AppEvent} */ { type }) => type === "press" || type === "go";

/**
 * @param {object} parts
 * @param {(port: string, details: object) => Promise<unknown>} parts.callPort
 * @param {(page: Page, isNewScreen: boolean) => void} parts.onShown
 */
export function createConversation({ callPort, onShown }) {
  /** @type {AppEvent[]} */
  let queue = [];
  /** @type {((event: string, file?: Uint8Array) => Promise<string>) | null} */
  let python = null;
  /** @type {Page | null} the latest, until it is on the screen */
  let unshown = null;
  /** @type {Effect[]} */
  let forScreen = [];
  let isWaiting = false;
  let wake = () => {};

  /** @param {AppEvent} event */
  function send(event) {
    queue.push(event);
    if (isPlayers(event)) setWaiting(false);
    wake();
  }

  /** @param {Effect} effect */
  function carryOut({ port, arguments: details, number }) {
    const asker = python;
    /** @param {object} outcome */
    const answer = (outcome) => number && asker === python && send({ type: "answer", number, ...outcome });
    callPort(port, details).then(
      (value) => answer({ value }),
      (error) => answer({ error: { name: String(error?.name), message: String(error?.message) } }),
    );
  }

  /** @param {Reply} reply */
  function take({ page, effects }) {
    for (const effect of effects) if (!isForScreen(effect)) carryOut(effect);
    forScreen.push(...effects.filter(isForScreen));
    unshown = page ?? unshown;
    // An older page would undo what the player has since typed or picked.
    if (queue.some(isPlayers)) return;
    const [shown, due] = [unshown, forScreen];
    [unshown, forScreen] = [null, []];
    for (const effect of due) if (effect.port === "page.address") carryOut(effect);
    if (shown) onShown(shown, patch(shown));
    for (const effect of due) if (effect.port !== "page.address") carryOut(effect);
    isWaiting = shown?.isWaiting ?? isWaiting;
    setWaiting(isWaiting);
  }

  return {
    send,

    forgetEvents() {
      queue = [];
    },

    /**
     * Talks to a Python that has just started, until it fails. Presses made before then follow the first event.
     * @param {NonNullable<typeof python>} handle
     * @param {AppEvent} start
     * @returns {Promise<never>}
     */
    async run(handle, start) {
      python = handle;
      queue = [start, ...queue.filter(({ type }) => type !== "answer" && type !== "start")];
      for (let hasWork = false; ; ) {
        if (!queue.length && !hasWork) await new Promise((resolve) => (wake = () => resolve(null)));
        // It stays in the queue until it is answered, so that a press outlives a Python that stops.
        const event = queue[0] ?? { type: "work" };
        const file = event.value instanceof Uint8Array ? event.value : undefined;
        const when = { time: Date.now(), zone: -new Date().getTimezoneOffset() };
        /** @type {Reply} */
        const reply = JSON.parse(
          await handle(JSON.stringify({ ...event, ...when, ...(file && { value: null }) }), file),
        );
        if (queue[0] === event) queue.shift();
        take(reply);
        hasWork = reply.hasWork;
      }
    },
  };
}
