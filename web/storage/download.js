const LINK_LIFE_MS = 60_000;

/**
 * Offers text as a file.
 * @param {string} fileName
 * @param {string} text
 */
export function download(fileName, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), LINK_LIFE_MS);
}
