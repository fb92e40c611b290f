// What one start of Python leaves for the next: the files that micropip wrote, and a snapshot of Python's memory with
// the game imported. Both can be made again, so every failure here is passed over.

import runtime from "virtual:runtime";
import { createStore, get, setMany } from "idb-keyval";
import { hasFaultyWasmGc } from "./webkit.js";

/** @import { Bytes } from "./download.js" */
/** @typedef {Map<string, Bytes>} Installed by path */
/** @typedef {{header: Bytes, starts: number[], pieces: Promise<ArrayBuffer>}} Snapshot Pieces that are all zeros are left out. */
/** @typedef {{installed?: Installed, snapshot?: Snapshot}} Kept */

const PIECE_BYTES = 1 << 19;
const HEADER_LENGTH_AT = 4;
const TIMEOUT_MS = 3000;
// A snapshot's memory points into the wasm-gc modules, so it is of no use once the browser takes the other path.
const MADE_FOR = [...Object.values(runtime).map((file) => file.sha256), hasFaultyWasmGc(navigator.userAgent)].join();

/** @param {string} name */
export function openPythonStore(name) {
  const store = createStore(name, "kept");
  /** @param {Record<string, object | null>} values */
  const write = async (values) => setMany(Object.entries(values), store).then(() => true);

  /** @returns {Promise<Kept>} */
  async function read() {
    const memory = await get("snapshot", store);
    if (memory?.madeFor === MADE_FOR) {
      // The memory is read while the WebAssembly starts.
      const pieces = memory.blob.arrayBuffer();
      pieces.catch(() => {});
      return { installed: memory.installed, snapshot: { ...memory, pieces } };
    }
    const files = await get("installed", store);
    return files?.madeFor === MADE_FOR ? { installed: files.installed } : {};
  }

  /**
   * @param {Bytes} made as Pyodide makes it: a header, then all the memory
   * @param {Installed} installed the files that it still needs
   */
  async function keepSnapshot(made, installed) {
    // Saved games matter more than a quick start.
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage < 4 * made.length) return false;
    const header = made.slice(0, new DataView(made.buffer).getUint32(HEADER_LENGTH_AT, true));
    const pieceAt = (/** @type {number} */ start) => made.subarray(header.length + start).subarray(0, PIECE_BYTES);
    const count = Math.ceil((made.length - header.length) / PIECE_BYTES);
    const starts = Array.from({ length: count }, (_, n) => n * PIECE_BYTES).filter((at) => pieceAt(at).some(Boolean));
    return write({ snapshot: { madeFor: MADE_FOR, installed, header, starts, blob: new Blob(starts.map(pieceAt)) } });
  }

  return {
    /** @returns {Promise<Kept>} */
    read: () => Promise.race([read(), new Promise((done) => setTimeout(done, TIMEOUT_MS, {}))]).catch(() => ({})),
    keepInstalled: (/** @type {Installed} */ installed) =>
      write({ installed: { madeFor: MADE_FOR, installed }, snapshot: null }).catch(() => false),
    /** @type {typeof keepSnapshot} */
    keepSnapshot: (made, installed) => keepSnapshot(made, installed).catch(() => false),
  };
}

/** @type {(memory: Uint8Array, starts: number[], stored: ArrayBuffer) => void} for a Python that has yet to run */
export function restoreMemory(memory, starts, stored) {
  const pieces = new Uint8Array(stored);
  let written = 0;
  for (const [index, start] of starts.entries()) {
    memory.fill(0, written, start);
    memory.set(pieces.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES), start);
    written = start + PIECE_BYTES;
  }
}
