// Starting Python: its files, a worker, and our wheel. micropip installs that once a release; later starts put back
// the files that it wrote.

import runtime from "virtual:runtime";
import { createStore, get, set } from "idb-keyval";
import { LoadFailure } from "./failure.js";
import { PREFIX } from "./files.js";
import { IS_SINGLE_FILE, readFile } from "./source.js";
import { startThread } from "./thread.js";

/** @typedef {import("./thread.js").Thread} Thread */
/** @typedef {"wasm" | "library" | "micropip" | "wheel"} Part */

const SHARE_OF_FILES = 0.85;
const STORAGE_PATIENCE_MS = 2000;
const INSTALLED_FOR = `${runtime.wheel.sha256} ${runtime.wasm.sha256}`;

const installations = createStore(`${PREFIX}python`, "installed");

/** @returns {Promise<import("./worker.js").Installed | null>} */
async function readInstalled() {
  try {
    const tooSlow = new Promise((resolve) => setTimeout(resolve, STORAGE_PATIENCE_MS));
    const kept = await Promise.race([get("latest", installations), tooSlow]);
    return kept?.madeFor === INSTALLED_FOR ? kept.files : null;
  } catch {
    return null;
  }
}

/** @param {import("./worker.js").Installed | null} files */
async function keepInstalled(files) {
  try {
    await set("latest", { madeFor: INSTALLED_FOR, files }, installations);
  } catch {
    // Without storage, micropip simply runs at every start.
  }
}

/**
 * Gives a reader of Python's files that reports how much of them all has come.
 * @param {(fraction: number) => void} onProgress
 */
function countingReader(onProgress) {
  const sizes = { wasm: 0, library: 0, micropip: 0, wheel: 0 };
  const total = runtime.wasm.size + runtime.library.size + runtime.micropip.size + runtime.wheel.size;
  return (/** @type {Part} */ part) =>
    readFile(runtime[part], (size) => {
      sizes[part] = Math.min(size, runtime[part].size);
      onProgress((SHARE_OF_FILES * Object.values(sizes).reduce((sum, each) => sum + each)) / total);
    });
}

/**
 * @param {Promise<Thread>} starting
 * @param {(fraction: number) => void} onProgress
 * @param {boolean} afresh whether to ignore an earlier installation
 */
async function load(starting, onProgress, afresh) {
  const read = countingReader(onProgress);
  const earlier = afresh ? Promise.resolve(null) : readInstalled();
  const packages = earlier.then((files) => (files ? null : Promise.all([read("micropip"), read("wheel")])));
  const booted = Promise.all([starting, read("wasm"), read("library")]).then(async ([thread, wasm, library]) => {
    await thread.call("boot", { wasm, library }, [wasm.buffer, library.buffer]).catch((error) => {
      throw error instanceof LoadFailure ? error : new LoadFailure("wasm", error.message);
    });
    return thread;
  });
  const [thread, downloaded] = await Promise.all([booted, packages]);
  onProgress(0.93);
  if (downloaded) {
    const [micropip, wheel] = downloaded;
    const wheelName = runtime.wheel.path.replace(/^.*\/|(?<=\.whl).*$/g, "");
    keepInstalled(await thread.call("install", { micropip, wheel, wheelName }));
  } else {
    await thread.call("restore", await earlier);
  }
  onProgress(0.97);
  await thread.call("open");
  onProgress(1);
  return thread;
}

/**
 * A worker that is ready for requests.
 * @param {(fraction: number) => void} onProgress
 * @param {boolean} afresh after a crash, in case the kept installation is what is wrong
 * @returns {Promise<Thread>}
 */
export async function launch(onProgress, afresh) {
  const lacking = ["WebAssembly", "Worker", "DecompressionStream"].filter((name) => !(name in window));
  if (lacking.length) throw new LoadFailure("unsupported", lacking.join(", "));
  if (!IS_SINGLE_FILE && location.protocol === "file:")
    throw new LoadFailure("on-disk", "cribbage build --single-file");
  if (!IS_SINGLE_FILE && window.origin === "null") throw new LoadFailure("sandboxed", "allow-same-origin");
  const starting = startThread();
  try {
    return await load(starting, onProgress, afresh);
  } catch (error) {
    starting.then((thread) => thread.stop()).catch(() => {});
    if (error instanceof LoadFailure) throw error;
    if (afresh) throw new LoadFailure("crashed", error);
    return launch(onProgress, true);
  }
}
