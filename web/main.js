// Puts the page together: Python, the ports, and the shell between them.

import "./styles/index.css";
import { readNotes } from "./ports/database.js";
import { openPorts } from "./ports/index.js";
import { readLocal } from "./ports/local.js";
import { createConversation } from "./shell/conversation.js";
import { forwardDialogClosing } from "./shell/dialog.js";
import { dropFocusAfterClicks } from "./shell/focus.js";
import { forwardInput } from "./shell/input.js";
import { guardAgainstStrayInput } from "./shell/input-guard.js";
import { app, forgetScreen } from "./shell/patch.js";
import { listenToTable } from "./table/index.js";

const callPort = openPorts((name, value) => conversation.send({ type: "signal", name, value }));
const conversation = createConversation({
  callPort,
  onShown(_, isNewScreen) {
    if (!isNewScreen) return;
    scrollTo(0, history.state?.scrollY ?? 0);
    if (!app.querySelector("dialog")) app.querySelector("h1")?.focus({ preventScroll: true });
  },
});

async function firstEvent() {
  const notes = await Promise.all(["feature:", "coach.practice"].map((start) => readNotes({ start }))).then(
    (found) => Object.assign({}, ...found),
    () => null,
  );
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return {
    type: "start",
    query: location.search,
    fragment: location.hash,
    local: readLocal(),
    notes,
    site: JSON.parse(document.querySelector('meta[name="cribbage-site"]')?.getAttribute("content") ?? "{}"),
    browser: {
      page: location.href.split(/[?#]/)[0],
      languages: navigator.languages,
      is_reload: visit?.type === "reload",
      is_frame: window.parent !== window,
      is_installed: matchMedia("(display-mode: standalone)").matches,
      // An iPad calls itself a Mac, but no Mac has a touch screen.
      is_ios: /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1,
      is_secure: isSecureContext,
      is_single_file: location.protocol === "file:",
      can_share: "share" in navigator,
    },
  };
}

guardAgainstStrayInput();
dropFocusAfterClicks();
forwardDialogClosing();
listenToTable(app, conversation.send);
forwardInput(conversation.send, callPort);
history.scrollRestoration = "manual";
addEventListener("popstate", () => conversation.send({ type: "go", address: location.hash, is_current: true }));

/** @param {(event: string, file?: Uint8Array) => Promise<string>} handle */
export async function talkTo(handle) {
  forgetScreen();
  await conversation.run(handle, await firstEvent());
}
