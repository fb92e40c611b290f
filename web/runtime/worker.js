// The one file that knows Pyodide. The page hands it Python's files, then requests; each message gets one answer.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** @typedef {import("./files.js").Bytes} Bytes */
/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {Map<string, Bytes>} Installed The files that micropip wrote, by path. */

// Never asked of any host: the fetch below answers for it.
const NOWHERE = "https://pyodide.invalid/";

/** @type {Pyodide} */
let pyodide;
/** @type {(request: string) => string} */
let handle;

/** @param {{wasm: Bytes, library: Bytes}} files */
async function boot({ wasm, library }) {
  const module = await WebAssembly.compile(wasm);
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? library : null);
  pyodide = await new Promise((resolve, reject) => {
    // Pyodide would swallow a failure here and never settle.
    WebAssembly.instantiateStreaming = (_, imports) => {
      const instantiated = WebAssembly.instantiate(module, imports);
      instantiated.catch(reject);
      return instantiated.then((instance) => ({ instance, module }));
    };
    const lockFileContents = JSON.stringify({ info, packages: {} });
    const options = { indexURL: NOWHERE, packageBaseUrl: NOWHERE, lockFileContents, createPyodideModule };
    loadPyodide(options).then(resolve, reject);
  });
  self.fetch = () => Promise.reject(new TypeError("Python has no network"));
}

/**
 * @param {string} folder
 * @returns {[string, Bytes][]}
 */
function readTree(folder) {
  const { FS } = pyodide;
  const names = FS.readdir(folder).filter((/** @type {string} */ name) => !name.startsWith("."));
  return names.flatMap((/** @type {string} */ name) => {
    const path = `${folder}/${name}`;
    return FS.isDir(FS.stat(path).mode) ? readTree(path) : [[path, FS.readFile(path)]];
  });
}

/**
 * @param {{micropip: Bytes, wheel: Bytes, wheelName: string}} files
 * @returns {Promise<Installed>}
 */
async function install({ micropip, wheel, wheelName }) {
  pyodide.FS.writeFile("/tmp/micropip.zip", micropip);
  pyodide.FS.writeFile(`/tmp/${wheelName}`, wheel);
  const folder = await pyodide.runPythonAsync(`
    import site, sys
    sys.path.append("/tmp/micropip.zip")
    import micropip
    await micropip.install("emfs:/tmp/${wheelName}", deps=False)
    site.getsitepackages()[0]
  `);
  return new Map(readTree(folder));
}

/** @param {Installed} installed */
function restore(installed) {
  for (const [path, bytes] of installed) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
}

function open() {
  pyodide.pyimport("importlib").invalidate_caches();
  handle = pyodide.pyimport("cribbage.api").handle;
  handle('{"op": "game."}'); // Refused, but only after importing the game, which the first move needn't wait for.
}

/** @type {Record<string, (argument: any) => unknown>} */
const STEPS = { boot, install, restore, open, ask: (request) => handle(request) };

self.addEventListener("message", async ({ data: { step, argument } }) => {
  try {
    self.postMessage({ result: await STEPS[step](argument) });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
});

/** The first message names a lock that is held for as long as this worker lives, or is null if there can be none. */
async function announce() {
  const name = `cribbage:worker:${crypto.randomUUID()}`;
  await navigator.locks.request(name, () => new Promise(() => self.postMessage({ result: name })));
}
announce().catch(() => self.postMessage({ result: null }));
