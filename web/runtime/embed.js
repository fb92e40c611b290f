/** As far as this browser says. If it is wrong, the browser delivers no names, since they are addressed to it. */
function parentOrigin() {
  try {
    return parent.location.origin;
  } catch {
    const referrer = document.referrer && new URL(document.referrer).origin;
    return location.ancestorOrigins?.[0] ?? (referrer === location.origin ? "" : referrer);
  }
}

/**
 * Tells the page that embeds this one how a game ended. Any site may embed it, but only some may know who played.
 * @param {{message: object, nameless: object}} result
 */
export function tellParent({ message, nameless }) {
  if (parent === window) return;
  const embedders = document.querySelector('meta[name="cribbage-embedders"]')?.getAttribute("content");
  const origin = parentOrigin();
  const isTrusted = /^https?:/.test(origin) && [location.origin, ...(embedders?.split(" ") ?? [])].includes(origin);
  if (isTrusted) parent.postMessage(message, origin);
  else parent.postMessage(nameless, "*");
}
