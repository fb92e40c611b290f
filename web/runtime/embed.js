/**
 * Tells the page that embeds this one how a game ended. Any site may embed it, and the result is no secret.
 * @param {object} result
 */
export function tellParent(result) {
  if (window.parent !== window) window.parent.postMessage({ ...result, type: "cribbage-result", version: 1 }, "*");
}
