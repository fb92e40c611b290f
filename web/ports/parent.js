// The page that has this one in a frame.

export const parentPort = {
  /** As far as this browser says. A message that is addressed to a wrong origin is never delivered. */
  origin() {
    try {
      return parent.location.origin;
    } catch {
      const referrer = document.referrer && new URL(document.referrer).origin;
      return location.ancestorOrigins?.[0] ?? (referrer === location.origin ? "" : referrer);
    }
  },

  /** @param {{message: object, origin: string}} details */
  post: ({ message, origin }) => parent.postMessage(message, origin),
};
