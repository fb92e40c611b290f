// Puts the page together: Python, the ports, and the shell between them.

import "./styles/index.css";
import { readNotes } from "./ports/database.js";
import { openPorts } from "./ports/index.js";
import { readLocal } from "./ports/local.js";
import { watchReleases } from "./ports/release.js";
import { DRILLS_KEY, ITEM_START, parseObject } from "./ports/unchecked-export.js";
import { LoadFailure } from "./runtime/failure.js";
import { launch } from "./runtime/launch.js";
import { applyRefusedStyles } from "./runtime/styles.js";
import { keepLastScreen, showFirstScreen, showProgress } from "./shell/before-python.js";
import { createConversation } from "./shell/conversation.js";
import { forwardDialogClosing } from "./shell/dialog.js";
import { dropFocusAfterClicks } from "./shell/focus.js";
import { forwardInput } from "./shell/input.js";
import { guardAgainstStrayInput, setWaiting } from "./shell/input-guard.js";
import { app, forgetScreen } from "./shell/patch.js";
import { listenToTable } from "./table/index.js";

const MOST_RESTARTS = 2;
// Starting a worker takes several turns of the page's own thread, each of which would wait for the first drawing.
const WORKERS_HEAD_START_MS = 30;

/** @type {import("./shell/patch.js").Page | null} */
let shown = null;
/** @type {ReturnType<typeof showFirstScreen> | null} */
let followBeforePython = null;

/** @type {import("./ports/index.js").Signal} */
const signal = (name, value) => conversation.send({ type: "signal", name, value });
const callPort = openPorts(signal);
const conversation = createConversation({
  callPort,
  onShown(page, isNewScreen) {
    [shown, followBeforePython] = [page, null];
    showProgress(null);
    if (!isNewScreen) return;
    scrollTo(0, history.state?.scrollY ?? 0);
    if (!app.querySelector("dialog")) app.querySelector("h1")?.focus({ preventScroll: true });
  },
});

/** @param {import("./shell/input.js").AppEvent} event */
function send(event) {
  conversation.send(event);
  followBeforePython?.(event);
}

async function firstEvent() {
  const notes = await Promise.all([ITEM_START, DRILLS_KEY].map((start) => readNotes({ start }))).then(
    (found) => Object.assign({}, ...found),
    () => null,
  );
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
      user_agent: navigator.userAgent,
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

/** Stored data is the truth, so a Python that stops is simply started again. Rejects when that doesn't help. */
async function runPython() {
  for (let restarts = 0; ; restarts++) {
    void firstEvent(); // This opens the database while Python starts. It is read afresh below.
    const python = await launch(showProgress, restarts === MOST_RESTARTS);
    /** @type {(event: string, file?: Uint8Array) => Promise<string>} */
    async function handle(event, file) {
      const reply = await python.call("handle", { event, file });
      if (event.startsWith('{"type":"press"')) restarts = 0;
      return reply;
    }
    const start = await firstEvent();
    forgetScreen();
    watchReleases(signal);
    await conversation.run(handle, start).catch((error) => {
      python.stop();
      if (restarts === MOST_RESTARTS) throw new LoadFailure("crashed", error);
    });
  }
}

/** In case it is the saved game that stops Python. The player can still download it. @param {string} text */
async function setGameAside(text) {
  const aside = [`aside:${Date.now()}:stopped-page`, parseObject(text)?.save ?? text];
  await callPort("local.write", { changes: [aside, ["game", null]], expect: {} });
  tryAgain();
}

/** @param {unknown} error */
function giveUp(error) {
  const { kind, detail } = error instanceof LoadFailure ? error : new LoadFailure("crashed", error);
  const local = readLocal();
  const { game } = local;
  [shown, followBeforePython] = [null, null];
  showProgress(null);
  setWaiting(false);
  showFailure(kind, {
    detail,
    local,
    // A file that has gone from the host belongs to an older release; only a reload finds the new one.
    retry: kind === "missing" ? undefined : tryAgain,
    setAside: kind === "crashed" && game ? () => setGameAside(game) : undefined,
  });
}

/** Not by reloading, which would lose what a full or blocked storage has left in memory. */
function tryAgain() {
  conversation.forgetEvents();
  followBeforePython = showFirstScreen();
  showProgress(0);
  runPython().catch(giveUp);
}

function start() {
  const running = runPython();
  running.catch(() => {});
  guardAgainstStrayInput();
  dropFocusAfterClicks();
  forwardDialogClosing();
  listenToTable(app, send);
  forwardInput(send, callPort);
  keepLastScreen(() => shown);
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => send({ type: "go", address: location.hash, is_current: true }));
  void applyRefusedStyles();
  showProgress(0);
  setTimeout(() => {
    if (!shown) followBeforePython = showFirstScreen();
    running.catch(giveUp);
  }, WORKERS_HEAD_START_MS);
  document.documentElement.dataset.started = "true";
}

if (!document.documentElement.dataset.tooOld) start();
