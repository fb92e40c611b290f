// Downloads and checks one of the site's files, for Python's worker and the service worker alike.

import { XzReadableStream } from "xz-decompress";
import { LoadFailure } from "./failure.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {{path: string, size: number, sha256: string}} SiteFile The size and hash are of the unpacked file. */
/**
 * @typedef {object} Reading
 * @property {(soFar: number) => void} [onBytes] counts the bytes as they arrive, still packed
 * @property {Promise<unknown>} [after] the decoder takes one file at a time, and this one waits for that
 * @property {(unpacked: ReadableStream<Bytes>) => void} [alsoRead] is given the bytes as they are unpacked
 */

const STALL_MS = 30_000;
const FIRST_BYTE = { gzip: 0x1f, xz: 0xfd };
// As in cribbage/site/parts.py, which gives these files plain line feeds.
const TEXT_FILE = /\.(css|js|json|svg|txt)$/;
const [CARRIAGE_RETURN, LINE_FEED] = [13, 10];

/** @type {(stream: ReadableStream<Bytes>, onBytes?: Reading["onBytes"]) => Promise<Bytes>} */
async function readWhole(stream, onBytes) {
  const reader = stream.getReader();
  const chunks = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push({ chunk: next.value, at: size });
    size += next.value.length;
    onBytes?.(size);
  }
  const bytes = new Uint8Array(size);
  for (const { chunk, at } of chunks) bytes.set(chunk, at);
  return bytes;
}

/** @param {ReadableStream<Bytes>} stream */
async function peek(stream) {
  const [peeked, whole] = stream.tee();
  const reader = peeked.getReader();
  const first = (await reader.read()).value?.[0];
  reader.cancel().catch(() => {});
  return { first, whole };
}

/** @type {(packed: ReadableStream<Bytes>, reading: Reading) => Promise<Bytes>} */
async function decodeXz(packed, { after, alsoRead }) {
  await Promise.allSettled([after]);
  const unpacked = /** @type {ReadableStream<Bytes>} */ (new XzReadableStream(packed));
  const [ours, theirs] = alsoRead ? unpacked.tee() : [unpacked];
  if (theirs) alsoRead?.(theirs);
  return readWhole(ours).catch((error) => {
    throw new LoadFailure(error instanceof WebAssembly.CompileError ? "wasm" : "damaged", error);
  });
}

/**
 * A body may be plain, xz, or xz inside gzip. Its name can't tell which, because some hosts inflate a .gz file.
 * @type {(body: ReadableStream<Bytes>, reading: Reading) => Promise<Bytes>}
 */
async function unpack(body, reading) {
  const outer = await peek(body);
  const isGzip = outer.first === FIRST_BYTE.gzip;
  const inner = isGzip ? await peek(outer.whole.pipeThrough(new DecompressionStream("gzip"))) : outer;
  if (inner.first !== FIRST_BYTE.xz) return readWhole(inner.whole, reading.onBytes);
  // The download has a reader of its own, so that it never waits for the decoder, and its failure is the one reported.
  const [arriving, packed] = inner.whole.tee();
  const unpacked = decodeXz(packed, reading);
  unpacked.catch(() => {});
  await readWhole(arriving, reading.onBytes);
  return unpacked;
}

/** @type {(file: SiteFile, bytes: Bytes) => Promise<boolean>} */
export async function isIntact(file, bytes) {
  // A page served over plain HTTP has no crypto.subtle. It has no cache to spoil either.
  if (bytes.length !== file.size || !crypto.subtle) return bytes.length === file.size;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}

/**
 * Git's autocrlf, or an upload by FTP, may have changed a text file's line endings since its hash was taken.
 * @type {(file: SiteFile, bytes: Bytes) => Bytes}
 */
function withLineEndingsAsBuilt(file, bytes) {
  if (bytes.length === file.size || !TEXT_FILE.test(file.path)) return bytes;
  return bytes.filter((byte, index) => byte !== CARRIAGE_RETURN || bytes[index + 1] !== LINE_FEED);
}

/**
 * The host's headers, its security policy among them, less those that describe the transfer.
 * @param {Response} response
 */
export function plainHeaders(response) {
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return headers;
}

/** @type {(file: SiteFile, address: string, reading: Reading, cache: RequestCache) => ReturnType<typeof download>} */
async function attempt(file, address, reading, cache) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL_MS);
  /** @param {number} soFar */
  function onBytes(soFar) {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALL_MS);
    reading.onBytes?.(soFar);
  }
  try {
    const response = await fetch(address, { cache, signal: stalled.signal });
    if (!response.ok || !response.body) throw new LoadFailure("missing", `${file.path}: HTTP ${response.status}`);
    const bytes = withLineEndingsAsBuilt(file, await unpack(response.body, { ...reading, onBytes }));
    if (!(await isIntact(file, bytes))) throw new LoadFailure("damaged", file.path);
    const headers = plainHeaders(response);
    if (file.path.includes(".wasm.")) headers.set("Content-Type", "application/wasm");
    return { bytes, headers };
  } catch (error) {
    if (error instanceof LoadFailure) throw error;
    throw new LoadFailure(stalled.signal.aborted ? "stalled" : "network", `${file.path}: ${error}`);
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(file: SiteFile, address: string, reading?: Reading) => Promise<{bytes: Bytes, headers: Headers}>} */
export async function download(file, address, reading = {}) {
  try {
    return await attempt(file, address, reading, "default");
  } catch (failure) {
    if (failure instanceof LoadFailure && ["stalled", "wasm"].includes(failure.kind)) throw failure;
    return attempt(file, address, reading, "reload"); // The browser's own cache may hold a bad or outdated copy.
  }
}
