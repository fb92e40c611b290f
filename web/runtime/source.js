// The page is either one of a folder of files, or a single file with the others inside it, gzipped.

export const RELEASE = document.querySelector('meta[name="cribbage-release"]')?.getAttribute("content") ?? "";
export const IS_SINGLE_FILE = document.getElementById("licences.txt") !== null;

/**
 * Where `fetch` finds one of the site's files.
 * @param {string} path
 */
export const addressOf = (path) =>
  IS_SINGLE_FILE ? `data:;base64,${document.getElementById(path)?.textContent}` : new URL(path, location.href).href;

/** @param {string} path */
export async function readText(path) {
  const response = await fetch(addressOf(path));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  const inflated = IS_SINGLE_FILE && new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
  return (inflated || response).text();
}

export function hasServiceWorker() {
  try {
    return !IS_SINGLE_FILE && navigator.serviceWorker.controller !== null;
  } catch {
    return false; // The browser has none, or forbids them here.
  }
}
