// Python's worker. micropip installs our wheels once a release. The next start puts back the files that it wrote and
// takes a snapshot, and every later one begins from the snapshot. Then each message from the page gets one answer.

import runtime from "virtual:runtime";
import { LoadFailure } from "./failure.js";
import { refusedModules } from "./prepare-for-pyodide.js";
import {
  filesNotImported,
  heapSize,
  importMicropip,
  installedFiles,
  installWheel,
  startPyodide,
  takeSnapshot,
} from "./pyodide.js";
import { readPythonFiles } from "./python-files.js";
import { openPythonStore } from "./python-store.js";

/**
 * @typedef {object} Setup
 * @property {Record<keyof typeof runtime, string>} addresses
 * @property {string | null} cacheName
 * @property {string} storeName
 * @property {boolean} isServed whether a service worker answers from the cache
 * @property {boolean} distrustCaches after a crash, in case what an earlier visit kept is what is wrong
 */

// Downloading is most of a first visit. The rest of the bar is for installing and importing the game.
const DOWNLOADS_SHARE = 0.9;
// Modules are never garbage, so the collector needn't walk them: that is a pause at the first table.
const IMPORT_THE_GAME = `
  import gc, importlib, random
  importlib.invalidate_caches()
  gc.disable()
  import cribbage.app.door
  gc.freeze()
  gc.enable()`;
// A snapshot holds the state of `random` too, which must not repeat from one visit to the next.
const THE_DOOR =
  "random.seed() or (lambda event, file: cribbage.app.door.handle(event, None if file is None else file.to_bytes()))";

/** @type {import("pyodide").PyodideAPI} */
let pyodide;
/** @type {(event: string, file?: Uint8Array) => string} */
let handle;
/** @type {Promise<boolean> | null} */
let keepingSnapshot = null;

/** @param {Setup} setup */
async function start(setup) {
  const store = openPythonStore(setup.storeName);
  /** @type {ReturnType<typeof store.read>} */
  const reading = setup.distrustCaches ? Promise.resolve({}) : store.read();
  const needsPackages = reading.then((kept) => !kept.installed);
  const files = readPythonFiles(setup, needsPackages, (share) =>
    postMessage({ news: { progress: DOWNLOADS_SHARE * share } }),
  );
  const kept = await reading;
  try {
    pyodide = await startPyodide(files.wasm, await files.library, kept).catch((error) => {
      throw error instanceof LoadFailure ? error : new LoadFailure("wasm", error);
    });
    const micropip = await files.micropip;
    if (micropip) importMicropip(pyodide, micropip);
    await installWheel(pyodide, runtime.code.path, await files.code);
    if (!kept.snapshot) pyodide.runPython(IMPORT_THE_GAME);
    await installWheel(pyodide, runtime.data.path, await files.data);
    const installed = micropip && installedFiles(pyodide);
    const snapshot = kept.installed && !kept.snapshot && takeSnapshot(pyodide);
    if (snapshot) keepingSnapshot = store.keepSnapshot(snapshot, filesNotImported(pyodide));
    if (installed) store.keepInstalled(installed).then((wantsSnapshot) => postMessage({ news: { wantsSnapshot } }));
  } finally {
    await files.allCached; // Or a retry, or the service worker, might download them again.
  }
  handle = pyodide.runPython(THE_DOOR);
  return { from: kept.snapshot ? "snapshot" : kept.installed ? "installed files" : "wheel", refusedModules };
}

const startedByName = self.name ? start(JSON.parse(self.name)) : null;
startedByName?.catch(() => {}); // The page hears of a failure when it asks.

/** @type {Record<string, (argument: any) => unknown>} */
const STEPS = {
  start: (setup) => startedByName ?? start(setup),
  keepSnapshot: () => keepingSnapshot,
  handle: ({ event, file }) => handle(event, file),
  heapSize: () => heapSize(pyodide),
};

addEventListener("message", async ({ data: { step, argument } }) => {
  try {
    postMessage({ result: await STEPS[step](argument) });
  } catch (error) {
    const { kind, detail } = error instanceof LoadFailure ? error : new LoadFailure("crashed", error);
    postMessage({ failure: { kind, detail } });
  }
});

// A browser that ends a worker tells nobody, but it does free the worker's lock.
const lock = `cribbage:worker:${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => {});
