// In the worker: gets Python's files from the cache or the host, in the order in which they are needed.

import runtime from "virtual:runtime";
import { download, isIntact } from "./download.js";

/** @import { Bytes, Reading } from "./download.js" */
/** @typedef {keyof typeof runtime} Part */

// A file is asked for when the one before it has this much to come, which keeps the connection busy.
const OVERLAP_BYTES = 150_000;

/**
 * @param {import("./worker.js").Setup} setup
 * @param {Promise<boolean>} needsPackages false if the game is already installed
 * @param {(fraction: number) => void} onProgress the share of the bytes that has arrived
 */
export function readPythonFiles({ addresses, cacheName, isServed, distrustCaches }, needsPackages, onProgress) {
  // The cache may be blocked, full or damaged; the game needs none of it.
  const opening = (async () => (cacheName ? caches.open(cacheName) : null))().catch(() => null);
  const total = Object.values(runtime).reduce((sum, file) => sum + file.packedSize, 0);
  const arrived = { library: 0, wasm: 0, micropip: 0, code: 0, data: 0 };
  /** @type {unknown[]} */
  const writing = [];
  /** @type {Map<Part, (value?: unknown) => void>} */
  const onNearlyArrived = new Map();
  /** @param {Part} part */
  const nearlyArrived = (part) => new Promise((resolve) => onNearlyArrived.set(part, resolve));

  /** @type {(part: Part, size: number) => void} */
  function count(part, size) {
    arrived[part] = Math.min(size, runtime[part].packedSize);
    if (size >= runtime[part].packedSize - OVERLAP_BYTES) onNearlyArrived.get(part)?.();
    onProgress(Object.values(arrived).reduce((sum, each) => sum + each) / total);
  }

  /** @type {(part: Part, reading?: Reading, turn?: Promise<unknown>) => Promise<Bytes>} */
  async function read(part, reading, turn) {
    const [file, address, cache] = [runtime[part], addresses[part], await opening];
    const cached = await cache
      ?.match(address)
      .then(async (response) => response && new Uint8Array(await response.arrayBuffer()))
      .catch(() => new Uint8Array());
    if (cached?.length === file.size && (!distrustCaches || (await isIntact(file, cached)))) {
      count(part, Infinity);
      return cached;
    }
    if (cached) await cache?.delete(address).catch(() => {}); // Or the service worker would answer with it.
    await turn;
    const { bytes, headers } = await download(file, address, { ...reading, onBytes: (size) => count(part, size) });
    writing.push(cache?.put(address, new Response(bytes, { headers })).catch(() => {}));
    return bytes;
  }

  async function compileWasm() {
    // A browser keeps the compiled code only of what it has fetched by address.
    if (isServed && !distrustCaches && (await (await opening)?.keys(addresses.wasm))?.length) {
      count("wasm", Infinity);
      return WebAssembly.compileStreaming(fetch(addresses.wasm));
    }
    /** @type {Promise<WebAssembly.Module | null> | undefined} */
    let compiledOnArrival;
    /** @type {Reading["alsoRead"]} */
    const alsoRead = (stream) => {
      const response = new Response(stream, { headers: { "Content-Type": "application/wasm" } });
      compiledOnArrival = WebAssembly.compileStreaming(response).catch(() => null);
    };
    const bytes = await read("wasm", { after: library, alsoRead });
    return (await compiledOnArrival) ?? WebAssembly.compile(bytes);
  }

  /** @type {(part: Part, turn: Promise<unknown>) => Promise<Bytes | null>} */
  const readPackage = async (part, turn) => {
    turn.catch(() => {});
    return (await needsPackages) ? read(part, {}, turn) : null;
  };

  const library = read("library");
  const wasm = compileWasm();
  // The packages arrive while Python starts. Once a file has failed, those that have not begun are left for the retry.
  const afterWasm = Promise.race([nearlyArrived("wasm"), wasm]);
  const [micropip, code] = [readPackage("micropip", afterWasm), readPackage("code", afterWasm)];
  const files = {
    library,
    wasm,
    micropip,
    code,
    data: readPackage("data", Promise.race([nearlyArrived("code"), code])),
  };
  return { ...files, allCached: Promise.allSettled(Object.values(files)).then(() => Promise.all(writing)) };
}
