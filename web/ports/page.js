// The page itself: its address, its focus, and the live region that screen readers listen to.

import { topDialog } from "../shell/dialog.js";

const MOST_LINES = 30;
const region = /** @type {HTMLElement} */ (document.getElementById("announcer"));

export const pagePort = {
  /** @param {{address: string, replace: boolean}} details */
  address({ address, replace }) {
    const url = new URL(
      address,
      location.origin === "null" ? location.href.split(/[?#]/)[0] : location.origin + location.pathname,
    );
    if (url.href === location.href) return;
    if (replace) history.replaceState(history.state, "", url);
    else {
      history.replaceState({ scrollY }, "");
      history.pushState(null, "", url);
    }
  },

  /** @param {{text: string}} details */
  announce({ text }) {
    // All outside a dialog is silent while it is open.
    const place = topDialog()?.querySelector("[role=log]") ?? region;
    place.appendChild(document.createElement("p")).textContent = text;
    if (place.childElementCount > MOST_LINES) place.firstElementChild?.remove();
  },

  /** On an installed app's icon. @param {{count: number}} details */
  badge: ({ count }) => navigator.setAppBadge?.(count).catch(() => {}),

  print: () => print(),

  forgetAnnouncements: () => region.replaceChildren(),

  /** @param {{selector: string}} details */
  focus({ selector }) {
    const element = document.querySelector(selector);
    if (element instanceof HTMLElement) element.focus();
  },

  /** @param {{selector: string, block?: ScrollLogicalPosition}} details */
  reveal: ({ selector, block = "nearest" }) => document.querySelector(selector)?.scrollIntoView({ block }),

  /** @param {{text: string}} details */
  report: ({ text }) => console.error(text),
};
