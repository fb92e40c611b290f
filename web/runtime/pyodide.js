// The one file that knows Pyodide's insides.

import "./prepare-for-pyodide.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { restoreMemory } from "./python-store.js";

/** @import { Bytes } from "./download.js" */
/** @import { Installed, Kept, Snapshot } from "./python-store.js" */
/** @import { PyodideAPI } from "pyodide" */

// Never asked of any host: the fetch below answers for it.
const UNUSED_URL = "https://pyodide.invalid/";

/**
 * Pyodide is given only the snapshot's header, since it would copy all the memory, zeros too.
 * @param {Snapshot} snapshot
 */
function startingFrom(snapshot) {
  /** @param {any} settings */
  async function createAndRestore(settings) {
    const python = /** @type {any} */ (await createPyodideModule(settings));
    restoreMemory(python.HEAPU8, snapshot.starts, await snapshot.pieces);
    return python;
  }
  return { _loadSnapshot: snapshot.header, createPyodideModule: createAndRestore };
}

/** @type {(wasm: Promise<WebAssembly.Module>, library: Bytes, kept: Kept) => Promise<PyodideAPI>} */
export async function startPyodide(wasm, library, { installed, snapshot }) {
  const fetchFromSite = self.fetch;
  self.fetch = async (url, options) =>
    String(url).startsWith(UNUSED_URL)
      ? new Response(String(url).endsWith(".zip") ? library : null)
      : fetchFromSite(url, options);
  /** @type {PyodideAPI} */
  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide would swallow a failure here and never settle.
    WebAssembly.instantiateStreaming = (_, imports) =>
      new Promise((onInstance) => {
        wasm
          .then(async (module) => onInstance({ module, instance: await WebAssembly.instantiate(module, imports) }))
          .catch(reject);
      });
    loadPyodide({
      indexURL: UNUSED_URL,
      packageBaseUrl: UNUSED_URL,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      createPyodideModule,
      ...(snapshot ? startingFrom(snapshot) : { _makeSnapshot: Boolean(installed) }),
    }).then(resolve, reject);
  });
  for (const [path, bytes] of installed ?? []) {
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes, { canOwn: true });
  }
  return pyodide;
}

/** @type {(pyodide: PyodideAPI, folder: string) => [string, Bytes][]} */
function readTree(pyodide, folder) {
  const { FS } = pyodide;
  const names = FS.readdir(folder).filter((/** @type {string} */ name) => !name.startsWith("."));
  return names.flatMap((/** @type {string} */ name) => {
    const path = `${folder}/${name}`;
    return FS.isDir(FS.stat(path).mode) ? readTree(pyodide, path) : [[path, FS.readFile(path)]];
  });
}

/** @type {(pyodide: PyodideAPI, micropip: Bytes) => void} */
export function importMicropip(pyodide, micropip) {
  pyodide.FS.writeFile("/tmp/micropip.zip", micropip);
  pyodide.runPython("import site, sys; sys.path.append('/tmp/micropip.zip'); import micropip");
}

/** @type {(pyodide: PyodideAPI, path: string, wheel: Bytes | null) => Promise<void>} `path` is the site's name for it */
export async function installWheel(pyodide, path, wheel) {
  if (!wheel) return;
  const file = `/tmp/${path.replace(/^.*\/|(?<=\.whl).*$/g, "")}`;
  pyodide.FS.writeFile(file, wheel);
  await pyodide.runPythonAsync(`await micropip.install("emfs:${file}", deps=False)`);
}

/** @type {(pyodide: PyodideAPI) => Installed} */
export const installedFiles = (pyodide) =>
  new Map(readTree(pyodide, pyodide.runPython("import site; site.getsitepackages()[0]")));

/** All that a start from the snapshot still needs as files. @type {(pyodide: PyodideAPI) => Installed} */
export function filesNotImported(pyodide) {
  const imported = pyodide.runPython(
    "import sys; ' '.join(str(getattr(module, '__file__', '')) for module in list(sys.modules.values()))",
  );
  const paths = new Set(imported.split(" "));
  return new Map([...installedFiles(pyodide)].filter(([path]) => !paths.has(path)));
}

/** @type {(pyodide: PyodideAPI) => Bytes | null} */
export function takeSnapshot(pyodide) {
  pyodide.runPython("cribbage.app.door.warm_up()");
  try {
    // Pyodide calls snapshots experimental, and leaves them out of its types. Without one, a start is only slower.
    return /** @type {any} */ (pyodide).makeMemorySnapshot();
  } catch {
    return null;
  }
}

/** For the memory benchmark: browsers leave WebAssembly's memory out of what they report. @param {any} pyodide */
export const heapSize = (pyodide) => pyodide._module.HEAP8.length;
