// Downloading the site's files, for the page and the service worker alike. They share one cache, so nothing comes twice.

import { LoadFailure } from "./failure.js";
import { decompress } from "./streams.js";

/**
 * @typedef {object} SiteFile
 * @property {string} path
 * @property {number} size once decompressed
 * @property {string} sha256 likewise
 */
/** @typedef {import("./streams.js").Bytes} Bytes */
/** @typedef {import("./streams.js").Reading} Reading */

/** Begins the names of the cache and locks, so that copies of the game in different folders keep their own files. */
export const PREFIX = `cribbage:${location.protocol === "file:" ? "file" : location.pathname.replace(/[^/]*$/, "")}:`;

const STALL_MS = 30_000;
// As in cribbage/site/page.py, which gives these files plain line feeds.
const TEXT_FILE = /\.(css|js|json|svg|txt)$/;
const [CARRIAGE_RETURN, LINE_FEED] = [13, 10];

export const CACHE_NAME = `${PREFIX}files`;

export async function openCache() {
  return caches.open(CACHE_NAME);
}

/**
 * @param {SiteFile} file
 * @param {Bytes} bytes
 */
export async function isIntact(file, bytes) {
  // A page served over plain HTTP has no crypto.subtle. It has no cache to spoil either.
  if (bytes.length !== file.size || !crypto.subtle) return bytes.length === file.size;
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === file.sha256;
}

/**
 * Git's autocrlf, or an upload by FTP, may have changed a text file's line endings since its hash was taken.
 * @param {SiteFile} file
 * @param {Bytes} bytes
 */
function withLineEndingsAsBuilt(file, bytes) {
  if (bytes.length === file.size || !TEXT_FILE.test(file.path)) return bytes;
  return bytes.filter((byte, index) => byte !== CARRIAGE_RETURN || bytes[index + 1] !== LINE_FEED);
}

/**
 * @param {SiteFile} file
 * @param {RequestCache} cache
 * @param {Reading} reading
 */
async function attempt(file, cache, { onBytes, unpack }) {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), STALL_MS);
  try {
    const response = await fetch(file.path, { cache, signal: stalled.signal });
    if (!response.ok || !response.body) throw new LoadFailure("missing", `${file.path}: HTTP ${response.status}`);
    const arrived = await decompress(response.body, {
      unpack,
      onBytes(size) {
        clearTimeout(timer);
        timer = setTimeout(() => stalled.abort(), STALL_MS);
        onBytes?.(size);
      },
    });
    const bytes = withLineEndingsAsBuilt(file, arrived);
    if (!(await isIntact(file, bytes))) throw new LoadFailure("damaged", file.path);
    const headers = plainHeaders(response);
    if (file.path.includes(".wasm.")) headers.set("Content-Type", "application/wasm");
    return { bytes, headers };
  } catch (error) {
    if (error instanceof LoadFailure) throw error;
    const kind = stalled.signal.aborted ? "stalled" : "network";
    throw new LoadFailure(kind, `${file.path}: ${error}`);
  } finally {
    clearTimeout(timer);
  }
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

/**
 * A file from the host, decompressed and checked.
 * @param {SiteFile} file
 * @param {Reading} reading
 */
export async function download(file, reading) {
  try {
    return await attempt(file, "default", reading);
  } catch (failure) {
    if (failure instanceof LoadFailure && !["network", "missing", "damaged"].includes(failure.kind)) throw failure;
    return attempt(file, "reload", reading); // The browser's own cache may hold a bad or outdated copy.
  }
}
